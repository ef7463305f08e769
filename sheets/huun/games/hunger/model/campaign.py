"""A campaign of Insatiable Hunger as stored."""

from typing import Annotated

from pydantic import Field

from huun.core.model import Id, Line, Model, Rows, within
from huun.games.hunger.model.encounter import Encounter, Fighter
from huun.games.hunger.model.hero import Gear, Hero
from huun.games.hunger.model.house_rules import Amount, HouseRules
from huun.games.shared.campaign import model as shared
from huun.games.shared.campaign.fights import model as fights


class SceneCheck(Model):
    always_saved = ("skill",)

    skill: Id = "awareness"
    # Added to the rating, so a hard one is below 0.
    difficulty: Amount = 0
    # What it is for, and what follows from it. For the GM's eyes only.
    note: Line = ""


class Rewards(fights.Rewards):
    # For each hero.
    points: Annotated[int, within(0, 99)] = 0
    glory: Amount = 0
    # To share out.
    loot: Rows[Gear] = ()


class Scene(fights.Scene):
    encounter: Encounter | None = None
    party_rows: Rows[Fighter] = ()
    checks: Rows[SceneCheck] = ()
    rewards: Rewards = Rewards()


class Evening(shared.Evening):
    scenes: Rows[Scene] = ()


class Campaign(fights.Campaign):
    kind: str = "hunger-campaign"
    house_rules: HouseRules = HouseRules()
    party: Annotated[tuple[Hero, ...], Field(max_length=shared.MAX_PARTY, fail_fast=True)] = ()
    evenings: Rows[Evening] = ()
    sent: Rows[Hero] = ()
