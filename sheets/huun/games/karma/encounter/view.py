"""Everything derived from an encounter. The costly parts wait until they are asked for."""

from collections.abc import Iterator
from functools import cached_property

from msgspec import Struct

from huun.core.errors import Notice
from huun.core.i18n import Words, joined
from huun.core.unknown import unknown_keys
from huun.games.karma.encounter import start
from huun.games.karma.encounter.matchups import Grid, grid
from huun.games.karma.model.encounter import Encounter, Fight, Fighter
from huun.games.karma.rules.profile import Profile, for_a_fight, profile_of
from huun.games.karma.rules.tactics import InForce, in_force
from huun.games.karma.rules.view import CharacterView, derive
from huun.games.karma.tables import SETTINGS
from huun.games.shared.encounter.model import SIDES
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
    def view(self) -> CharacterView:
        """With the wounds that they start with."""
        return derive(self.profile.sheet) if self.profile.sheet.damage else self.profile.view

    @property
    def name(self) -> Words:
        return numbered(self.fighter.sheet.name, 0)

    @property
    def title(self) -> Words:
        """`Bandit 1–6`."""
        return joined((self.name, span(self.numbers)), " ")


class EncounterView:
    def __init__(self, encounter: Encounter) -> None:
        self.encounter = encounter

    @cached_property
    def rows(self) -> tuple[Row, ...]:
        fighters, rules, plan = self.encounter.fighters, self.encounter.house_rules, self.encounter.forecast
        return tuple(
            Row(index, row, numbers, profile_of(for_a_fight(row.sheet, rules)), in_force(row.sheet, plan.of(row.side)))
            for index, (row, numbers) in enumerate(zip(fighters, copy_numbers(fighters), strict=True))
        )

    def side(self, side: str) -> list[Row]:
        return [row for row in self.rows if row.fighter.side == side]

    @cached_property
    def lined_up(self) -> Fight:
        return start.line_up(self.encounter)

    @cached_property
    def grids(self) -> tuple[Grid, ...]:
        """The heroes' blows, then the foes'."""
        return tuple(grid(self.lined_up, side, self.encounter.forecast) for side in SIDES)

    def _of_row(self, row: Row) -> Iterator[Notice]:
        place, own, rules = f"fighter.{row.index}", row.fighter.sheet.house_rules, self.encounter.house_rules
        yield from named_notices(row.name, row.profile.view.notices, place)
        yield from other_rules(row.name, own, rules, SETTINGS, place)

    @cached_property
    def notices(self) -> tuple[Notice, ...]:
        return (*unknown_keys(self.encounter), *(notice for row in self.rows for notice in self._of_row(row)))
