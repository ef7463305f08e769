"""A campaign of Insatiable Hunger as stored."""

from typing import Annotated, Self

from pydantic import Field

from huun.core.model import Id, Line, Model, Rows, within
from huun.games.hunger.model.encounter import Encounter, Fight, Fighter
from huun.games.hunger.model.hero import Gear, Hero
from huun.games.hunger.model.house_rules import Amount, HouseRules
from huun.games.shared.campaign import model as shared


class SceneCheck(Model):
    always_saved = ("skill",)

    skill: Id = "awareness"
    # Added to the rating, so a hard one is below 0.
    difficulty: Amount = 0
    # What it is for, and what follows from it. For the GM's eyes only.
    note: Line = ""


class Rewards(Model):
    # For each hero.
    points: Annotated[int, within(0, 99)] = 0
    glory: Amount = 0
    # To share out.
    loot: Rows[Gear] = ()

    @property
    def any(self) -> bool:
        return bool(self.points or self.glory or self.loot)


class Scene(shared.Scene):
    # Its fighters are only foes and allies.
    encounter: Encounter | None = None
    # The set-up's rows for those of the party who come late, lead or the like. A sheet here holds only an id.
    party_rows: Rows[Fighter] = ()
    checks: Rows[SceneCheck] = ()
    rewards: Rewards = Rewards()
    rewarded: bool = False

    @property
    def fight(self) -> Fight | None:
        return self.encounter.fight if self.encounter else None

    def unplayed(self) -> Self:
        encounter = self.encounter.changed(fight=None) if self.encounter else None
        return super().unplayed().changed(rewarded=False, encounter=encounter)


class Evening(shared.Evening):
    scenes: Rows[Scene] = ()


class Campaign(shared.Campaign):
    kind: str = "hunger-campaign"
    house_rules: HouseRules = HouseRules()
    party: Annotated[tuple[Hero, ...], Field(max_length=shared.MAX_PARTY, fail_fast=True)] = ()
    evenings: Rows[Evening] = ()
    sent: Rows[Hero] = ()
    # The ids of those of the party who were taken. They miss every scene until they are freed.
    captives: Rows[Line] = ()
