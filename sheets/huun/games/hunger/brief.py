"""A stat block as titled lines, for a chat."""

from collections.abc import Iterator

from huun.core.text import Words, figure, joined, msg
from huun.games.hunger.stat_block import charm_lines, stat_block
from huun.games.hunger.view import HeroView


def in_brief(view: HeroView) -> Iterator[tuple[Words, Words]]:
    block = stat_block(view.hero)
    yield "", block.subtitle
    yield msg("Initiative"), figure(view.initiative.value)
    yield view.dash.title, figure(view.dash.value)
    yield msg("Armour"), joined(joined(line, " ") for line in block.figures[2:])
    for attack in block.attacks:
        yield attack.name, joined((figure(attack.rating), msg("damage {n}", n=attack.damage), attack.notes))
    yield from block.lines
    yield from charm_lines(view.hero)
