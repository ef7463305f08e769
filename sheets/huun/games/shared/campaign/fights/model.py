"""A campaign whose scenes have fights, checks and rewards, as stored. Each game narrows them."""

from typing import Any, Self, TypeVar

from huun.core.model import Line, Model, Rows
from huun.games.shared.campaign import model as shared
from huun.games.shared.encounter.model import Encounter, Fighter


class Rewards(Model):
    """So much to each, and `loot` to share out."""

    @property
    def any(self) -> bool:
        return any(self.__dict__.values())


class Scene(shared.Scene):
    # Its fighters are only foes and allies.
    encounter: Encounter | None = None
    # The set-up's rows for those of the party who come late, lead or the like. A sheet here holds only an id.
    party_rows: Rows[Fighter] = ()
    # Each has a `skill`, a `difficulty` and a `note`.
    checks: Rows[Model] = ()
    rewards: Rewards = Rewards()
    rewarded: bool = False

    @property
    def fight(self) -> Any:
        return self.encounter.at(("fight",)) if self.encounter else None

    @property
    def is_written(self) -> bool:
        """Whether the party already bears what its fight did."""
        return (fight := self.fight) is not None and any(state.written_back for state in fight.combatants)

    def unplayed(self) -> Self:
        encounter = self.encounter.changed(fight=None) if self.encounter else None
        return super().unplayed().changed(rewarded=False, encounter=encounter)


class Campaign(shared.Campaign):
    # The ids of those of the party who were taken. They miss every scene until they are freed.
    captives: Rows[Line] = ()


K = TypeVar("K", bound=Campaign)
