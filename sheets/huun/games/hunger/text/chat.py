"""A stat block as titled lines, for a chat."""

from collections.abc import Iterator

from huun.core.i18n import Words, figure, joined, msg
from huun.games.hunger.rules.view import HeroView
from huun.games.hunger.text.stat_block import stat_block


def in_brief(view: HeroView) -> Iterator[tuple[Words, Words]]:
    block = stat_block(view.hero)
    yield "", block.subtitle
    yield msg("Initiative"), figure(view.initiative.value)
    yield view.dash.title, figure(view.dash.value)
    yield msg("Armour"), joined(joined(line, " ") for line in block.figures[2:])
    for attack in block.attacks:
        yield attack.name, joined((figure(attack.rating), msg("damage {n}", n=attack.damage), attack.notes))
    yield from block.lines
