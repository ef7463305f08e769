"""Everything derived from an encounter. The costly parts wait until they are asked for."""

from functools import cached_property

from msgspec import Struct

from huun.core.caches import document_cache
from huun.core.errors import Notice
from huun.core.i18n import Words, joined
from huun.core.unknown import unknown_keys
from huun.games.hunger.encounter import start, validation
from huun.games.hunger.encounter.matchups import Grid, grid
from huun.games.hunger.encounter.placing import placed, placing_of, waves_of
from huun.games.hunger.model.encounter import Conditions, Encounter, Fight, Fighter
from huun.games.hunger.model.house_rules import HouseRules
from huun.games.hunger.model.tactics import Plan
from huun.games.hunger.rules.profile import Profile, profile_of
from huun.games.hunger.rules.tactics import InForce, in_force
from huun.games.hunger.tables import SETTINGS
from huun.games.shared.encounter.model import SIDES, Side
from huun.games.shared.encounter.names import copy_numbers, numbered, span
from huun.games.shared.encounter.report import named_notices, other_rules


class Row(Struct, frozen=True):
    """A row of the set-up, under the encounter's house rules."""

    index: int
    fighter: Fighter
    # Of its copies; a single 0 if it has no namesake.
    numbers: list[int]
    profile: Profile
    tactics: InForce

    @property
    def placing(self) -> dict[str, Words]:
        return placing_of(self.fighter, self.profile)

    @property
    def name(self) -> Words:
        return numbered(self.fighter.sheet.name, 0)

    @property
    def title(self) -> Words:
        """`Raider 1–6`."""
        return joined((self.name, span(self.numbers)), " ")


@document_cache(8)
def _grids(
    rows: tuple[tuple[Profile, Side, str, bool], ...],
    distance: int | None,
    conditions: Conditions,
    rules: HouseRules,
    plan: Plan,
) -> tuple[Grid, ...]:
    fighters = [
        Fighter(side=side, sheet=own.sheet, cover=cover, cornered=cornered) for own, side, cover, cornered in rows
    ]
    fight = start.line_up(Encounter(fighters=fighters, distance=distance, conditions=conditions, house_rules=rules))
    return tuple(grid(fight, side, plan) for side in SIDES)


def _named_notices(profile: Profile, place: str) -> list[Notice]:
    return named_notices(numbered(profile.sheet.name, 0), profile.view.notices, place)


class EncounterView:
    def __init__(self, encounter: Encounter) -> None:
        self.encounter = encounter

    @cached_property
    def rows(self) -> tuple[Row, ...]:
        fighters, rules, plan = self.encounter.fighters, self.encounter.house_rules, self.encounter.forecast
        return tuple(
            Row(index, fighter, numbers, placed(fighter, rules), in_force(fighter.sheet, plan.of(fighter.side)))
            for index, (fighter, numbers) in enumerate(zip(fighters, copy_numbers(fighters), strict=True))
        )

    def side(self, side: str) -> list[Row]:
        return [row for row in self.rows if row.fighter.side == side]

    @property
    def waves(self) -> dict[int, Words]:
        return waves_of((row.fighter.arrives, row.title) for row in self.rows)

    @cached_property
    def lined_up(self) -> Fight:
        return start.line_up(self.encounter)

    @cached_property
    def grids(self) -> tuple[Grid, ...]:
        encounter = self.encounter
        # A profile outlives an edit that leaves its sheet alone, so typing a name or changing a count costs nothing.
        rows = tuple((row.profile, row.fighter.side, row.fighter.cover, row.fighter.cornered) for row in self.rows)
        return _grids(rows, encounter.distance, encounter.conditions, encounter.house_rules, encounter.forecast)

    @cached_property
    def notices(self) -> tuple[Notice, ...]:
        notices = [*unknown_keys(self.encounter), *validation.doubts(self.encounter)]
        for row in self.rows:
            place, own = f"fighter.{row.index}", row.profile.sheet.house_rules
            notices += _named_notices(row.profile, place)
            notices += other_rules(row.name, own, self.encounter.house_rules, SETTINGS, place)
        if fight := self.encounter.fight:
            # Reinforcements have no row.
            listed = {row.fighter.sheet.name for row in self.rows}
            for sheet in (sheet for sheet in fight.sheets if sheet.name not in listed):
                notices += _named_notices(profile_of(sheet, rules=fight.house_rules), "")
        return tuple(notices)
