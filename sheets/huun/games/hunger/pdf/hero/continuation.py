"""The later pages' sections that only some heroes need."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from huun.core.i18n import Words, figure, joined, msg, signed
from huun.games.hunger.pdf.hero.battle import worn_piece
from huun.games.hunger.pdf.hero.entries import Section
from huun.games.hunger.pdf.hero.front import Front
from huun.games.hunger.pdf.hero.sorcery import sorcery_sections
from huun.games.hunger.rules.carrying import Carried
from huun.games.hunger.rules.ratings import RatedSkill
from huun.games.hunger.tables import GODS, SLOTS, WORN_SLOTS
from huun.games.hunger.text.house_rules import differences
from huun.games.hunger.text.stat_block import tactics_lines
from huun.games.hunger.text.wording import arm_numbers, item_numbers
from huun.pdf.flow import NAMED, SMALL, Column, table
from huun.pdf.layouts import more_ticks


def continuation(front: Front, skills: Sequence[RatedSkill], gear_shown: set[int]) -> Iterator[Section]:
    rules = front.hero.house_rules
    yield _table(front, msg("In full"), front.cut, Column("", 1, SMALL), Column("", 5, NAMED))
    yield _skills(front, skills)
    yield _gear(front, gear_shown)
    yield from sorcery_sections(front)
    if rows := more_ticks.unplaced(front.pen):
        yield Section(more_ticks.TITLE, [partial(more_ticks.strips, front.pen, rows)])
    for line in tactics_lines(front.hero):
        yield _table(front, line.title, [(line.words,)], Column("", 1))
    yield _table(front, msg("House rules"), ((line,) for line in differences(rules.defaults, rules)), Column("", 1))


def _table(front: Front, title: Words, rows: Iterable[Sequence[Words]], *columns: Column) -> Section:
    """It goes on the back page whole or not at all."""
    cells = list(rows)
    return Section(title, [lambda width: list(table(front.pen, columns, cells, width))] if cells else [])


def _skills(front: Front, skills: Sequence[RatedSkill]) -> Section:
    columns = (Column(msg("Skill"), 4), Column(msg("God"), 2, SMALL), Column(msg("Rank"), 1), Column(msg("Rating"), 1))
    rows = ((r.skill.name, GODS[r.skill.god].name, signed(r.rank), figure(r.rating.value)) for r in skills)
    return _table(front, msg("More skills"), rows, *columns)


def _gear(front: Front, shown: set[int]) -> Section:
    view = front.view
    shown = shown | {piece.index for slot in WORN_SLOTS if (piece := worn_piece(view, slot))}

    def numbers(thing: Carried) -> Words:
        left = msg("durability left: {n}", n=thing.durability_left) if thing.item.durability and thing.gear.wear else ""
        return joined((arm_numbers(arm) if (arm := view.arm_of(thing)) else item_numbers(thing.item), left), " · ")

    columns = (Column(msg("Item"), 4, NAMED), Column(msg("Place"), 2, SMALL), Column(msg("Numbers"), 7, SMALL))
    rows = ((thing.name, SLOTS[thing.slot].name, numbers(thing)) for thing in view.load if thing.index not in shown)
    return _table(front, msg("More gear"), rows, *columns)
