"""What follows a hero's first page."""

from collections.abc import Iterator, Sequence

from huun.core.i18n import Words, figure, joined, msg, signed
from huun.games.hunger.pdf.hero.battle import worn_piece
from huun.games.hunger.pdf.hero.front import Front
from huun.games.hunger.pdf.hero.sorcery import house_rules_section, sorcery_sections
from huun.games.hunger.pdf.hero.tables import gods_row, ledger
from huun.games.hunger.rules.carrying import Carried
from huun.games.hunger.rules.patronage import lives_words, worth
from huun.games.hunger.rules.ratings import RatedSkill
from huun.games.hunger.tables import GODS, SLOTS, WORN_SLOTS
from huun.games.hunger.text.stat_block import tactics_lines
from huun.games.hunger.text.wording import arm_numbers, item_numbers, victim_words
from huun.pdf.flow import NAMED, SMALL, Column, Strip, in_full, prose, section, story_and_notes, tabled


def continuation(front: Front, skills: Sequence[RatedSkill], gear_shown: set[int]) -> Iterator[Strip]:
    pen, hero = front.pen, front.hero
    yield from in_full(pen, front.cut)
    yield from _skills(front, skills)
    yield from _gear(front, gear_shown)
    yield from sorcery_sections(front)
    yield from _sacrifices(front)
    for line in tactics_lines(hero):
        yield from section(pen, line.title, prose(pen, line.words))
    yield from house_rules_section(front)
    yield from story_and_notes(pen, hero.story, hero.notes)


def _skills(front: Front, skills: Sequence[RatedSkill]) -> list[Strip]:
    columns = (Column(msg("Skill"), 4), Column(msg("God"), 2, SMALL), Column(msg("Rank"), 1), Column(msg("Rating"), 1))
    rows = ((r.skill.name, GODS[r.skill.god].name, signed(r.rank), figure(r.rating.value)) for r in skills)
    return tabled(front.pen, msg("More skills"), rows, *columns)


def _gear(front: Front, shown: set[int]) -> list[Strip]:
    view = front.view
    shown = shown | {piece.index for slot in WORN_SLOTS if (piece := worn_piece(view, slot))}

    def numbers(thing: Carried) -> Words:
        left = msg("durability left: {n}", n=thing.durability_left) if thing.item.durability and thing.gear.wear else ""
        return joined((arm_numbers(arm) if (arm := view.arm_of(thing)) else item_numbers(thing.item), left), " · ")

    columns = (Column(msg("Item"), 4, NAMED), Column(msg("Place"), 1.5, SMALL), Column(msg("Numbers"), 7, SMALL))
    rows = ((thing.name, SLOTS[thing.slot].name, numbers(thing)) for thing in view.load if thing.index not in shown)
    return tabled(front.pen, msg("More gear"), rows, *columns)


def _sacrifices(front: Front) -> list[Strip]:
    rows = (
        gods_row(s.god, joined((GODS[s.god].name, victim_words(s)), ": "), s.note, lives_words(worth(s)))
        for s in front.hero.sacrifices
    )
    totals = joined(
        (joined((GODS[god].name, lives_words(p.lives)), ": ") for god, p in front.view.patrons.items() if p.lives),
        " · ",
    )
    return ledger(front.pen, msg("Sacrifices"), (msg("Victims"), msg("Note"), msg("Worth")), rows, totals)
