"""Who is in the pack. A handout loses its secrets here, so that no page can let one slip."""

from collections import Counter
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from huun.core.i18n import Words, joined
from huun.games.hunger.combat.names import copy_numbers, numbered
from huun.games.hunger.model.encounter import Encounter, Fight
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.rules.profile import embodied, profile_of, under_rules
from huun.games.hunger.rules.view import HeroView, at_rest
from huun.pdf.options import PrintOptions


class Group(Struct, frozen=True):
    """Copies that are alike in everything, wounds included."""

    side: str
    hidden: bool
    # What is marked on the page, and what the ratings are worked out from.
    sheet: Hero
    rated: Hero
    numbers: tuple[int, ...]
    squad: str = ""

    @property
    def view(self) -> HeroView:
        return profile_of(self.rated).view

    @property
    def name(self) -> Words:
        return numbered(self.sheet.name, 0)

    @property
    def span(self) -> str:
        """`1–3, 5`; empty for one who has no namesake."""
        runs = ([n for _, n in run] for _, run in groupby(enumerate(self.numbers), lambda pair: pair[1] - pair[0]))
        return ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs if run[0])

    @property
    def title(self) -> Words:
        return joined((self.name, self.span), " ")


class Cast(Struct, frozen=True):
    encounter: Encounter
    groups: tuple[Group, ...]
    # Set when the pack shows a fight under way.
    fight: Fight | None = None

    def side(self, side: str) -> list[Group]:
        return [group for group in self.groups if group.side == side]


def _set_up(encounter: Encounter, as_it_stands: bool) -> list[Group]:
    groups = []
    for fighter, numbers in zip(encounter.fighters, copy_numbers(encounter.fighters), strict=True):
        sheet = under_rules(fighter.sheet, encounter.house_rules)
        rated = sheet if as_it_stands else at_rest(sheet)
        groups.append(Group(fighter.side, fighter.hidden, sheet, rated, tuple(numbers), fighter.squad.strip()))
    return groups


def _fighting(encounter: Encounter, fight: Fight) -> list[Group]:
    alike: dict[object, Group] = {}
    for state in (state for state in fight.combatants if not state.gone):
        key = (state.sheet, state.side, state.hidden, state.body)
        if key not in alike:
            sheet = embodied(fight.sheets[state.sheet], state.body)
            squad = ""
            # A fight's copy has no portrait, prose or squad's name.
            for row in encounter.fighters[state.sheet : state.sheet + 1]:
                if row.sheet.name == sheet.name:
                    sheet = sheet.changed(portrait=row.sheet.portrait, story=row.sheet.story, notes=row.sheet.notes)
                    squad = row.squad.strip()
            alike[key] = Group(state.side, state.hidden, sheet, sheet, (), squad)
        alike[key] = replace(alike[key], numbers=(*alike[key].numbers, state.number))
    return list(alike.values())


def _public(groups: list[Group]) -> list[Group]:
    """Numbered as if the hidden had never been there. An ally's notes are the GM's, and a hero's their own."""
    seen = [group for group in groups if not group.hidden]
    copies = sorted(
        (group.sheet.name.strip(), number, row, copy)
        for row, group in enumerate(seen)
        for copy, number in enumerate(group.numbers)
    )
    totals, taken = Counter(name for name, *_ in copies), Counter[str]()
    numbers: list[list[int]] = [[] for _ in seen]
    for name, _, row, _ in copies:
        taken[name] += 1
        numbers[row].append(taken[name] if totals[name] > 1 else 0)
    return [
        replace(group, numbers=tuple(own), sheet=_discreet(group.sheet), rated=_discreet(group.rated))
        for group, own in zip(seen, numbers, strict=True)
    ]


def _discreet(sheet: Hero) -> Hero:
    return sheet.changed(notes="", story="") if sheet.is_foe else sheet


def cast_of(encounter: Encounter, options: PrintOptions) -> Cast:
    fight = encounter.fight if options.as_it_stands else None
    groups = _fighting(encounter, fight) if fight else _set_up(encounter, options.as_it_stands)
    if options.handout:
        return Cast(Encounter(name=encounter.name), tuple(_public(groups)))
    return Cast(encounter, tuple(groups), fight)
