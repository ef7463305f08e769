"""What follows the first page."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from huun.core.house_settings import changed_settings
from huun.core.i18n import Words, figure, joined, msg, msg_in, signed
from huun.drawing.surface import Face
from huun.games.karma.model.house_rules import HouseRules
from huun.games.karma.pdf import lists
from huun.games.karma.pdf.front import Front
from huun.games.karma.rules.carrying import Carried
from huun.games.karma.rules.ratings import Attack
from huun.games.karma.rules.skills import KnownSkill
from huun.games.karma.rules.units import pounds
from huun.games.karma.rules.view import CharacterView, TakenTrait
from huun.games.karma.tables import SETTINGS
from huun.games.karma.text import wording
from huun.pdf.flow import BODY, NAMED, SMALL, Column, Strip, in_full, listed, section, story_and_notes, tabled
from huun.pdf.layouts import more_ticks
from huun.pdf.pen import Pen

_BOLD = BODY._replace(face=Face.BOLD)


class Overflow(NamedTuple):
    skills: Sequence[KnownSkill]
    traits: Sequence[TakenTrait]
    attacks: Sequence[Attack]
    gear: Sequence[Carried]


def continuation(front: Front, rest: Overflow) -> list[Strip]:
    pen, character, ledger = front.pen, front.character, front.view.ledger
    changes = changed_settings(SETTINGS, HouseRules(), character.house_rules)
    numbers = front.view.numbers
    adjustments = (
        (row.label, numbers[row.target].title if row.target in numbers else "", signed(row.amount))
        for row in character.adjustments
    )
    columns = (Column("", 5, NAMED), Column("", 4, SMALL), Column("", 1, _BOLD))
    lead = [
        *in_full(pen, front.cut),
        *section(pen, more_ticks.TITLE, more_ticks.strips(pen, more_ticks.unplaced(pen), pen.area.w)),
        *_overflow(front, rest),
        *tabled(pen, msg("Adjustments"), adjustments, *columns),
        *listed(pen, msg("House rules"), changes),
    ]
    tail = story_and_notes(pen, character.story, character.notes)
    # The first page has the totals. Purchases alone are not worth a second sheet of paper.
    bought = any(part.terms for part in ledger.sections.values())
    return [*lead, *(_ledger(pen, front.view) if character.awards or (bought and (lead or tail)) else ()), *tail]


def _overflow(front: Front, rest: Overflow) -> Iterator[Strip]:
    pen, rolls = front.pen, front.view.rolls

    more = partial(tabled, pen)

    def roll(skill: KnownSkill) -> Words:
        rated = rolls[skill.key]
        return joined((wording.roll_words(rated), wording.per_round_words(rated) if rated.use == "defence" else ""))

    def state(thing: Carried) -> Words:
        left = msg("durability left: {n}", n=thing.durability_left) if thing.item.durability and thing.gear.wear else ""
        return joined((wording.item_numbers(thing.item), left), " · ")

    yield from more(
        msg("More skills"),
        [(s.name, figure(s.tier), roll(s), wording.progress_words(s)) for s in rest.skills],
        *(Column(msg("Skill"), 6, NAMED), Column(lists.TIER, 1), Column(lists.ROLL, 2, _BOLD)),
        Column(lists.PROGRESS, 2),
    )
    yield from more(
        msg("More traits"),
        [(t.name, joined((t.text, lists.missing_words(t)), " "), figure(t.price)) for t in rest.traits],
        *(Column(msg_in("karma", "Trait"), 4, NAMED), Column(msg("Effect"), 7, SMALL)),
        Column(msg_in("karma", "Price"), 1),
    )
    yield from more(
        msg("More attacks"),
        [
            (
                joined((a.thing.name, lists.attack_notes(a))),
                *(wording.roll_words(a.hit), wording.damage_words(a), wording.item_numbers(a.thing.item)),
            )
            for a in rest.attacks
        ],
        *(Column(msg("Item"), 5, NAMED), Column(lists.TO_HIT, 1.4, _BOLD), Column(msg("Damage"), 1.6, _BOLD)),
        Column(msg("Numbers"), 4, SMALL),
    )
    yield from more(
        msg("More gear"),
        [(joined((t.name, lists.count_words(t)), " "), state(t), pounds(t.weight)) for t in rest.gear],
        *(Column(msg("Item"), 5, NAMED), Column(msg("Numbers"), 6, SMALL), Column(msg_in("karma", "Weight"), 1.2)),
    )


def _ledger(pen: Pen, view: CharacterView) -> list[Strip]:
    ledger, balance = view.ledger, 0
    rows: list[tuple[Words, ...]] = []
    for account in (ledger.earned, *ledger.sections.values()):
        for n, term in enumerate(account.terms):
            change = term.value if account is ledger.earned else -term.value
            balance += change
            rows.append(("" if n else account.title, term.label, signed(change), figure(balance)))
    columns = (
        Column("", 3.4, SMALL),
        Column(msg_in("karma", "For what"), 6),
        Column(msg_in("karma", "Change"), 1.3, _BOLD),
        Column(msg_in("karma", "Balance"), 1.3, SMALL),
    )
    return tabled(pen, msg("Where the karma went"), rows, *columns)
