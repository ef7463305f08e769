"""A campaign of Karma as stored."""

from typing import Annotated

from pydantic import Field

from huun.core.model import Id, Line, Model, Rows, within
from huun.games.karma.model.character import Character, Count, Gear
from huun.games.karma.model.encounter import Encounter, Fighter
from huun.games.karma.model.house_rules import HouseRules
from huun.games.karma.tables import DIFFICULTIES
from huun.games.shared.campaign import model as shared
from huun.games.shared.campaign.fights import model as fights


class SceneCheck(Model):
    always_saved = ("skill",)

    # A listed skill, or an attribute.
    skill: Id = "running"
    # What the roll must meet.
    difficulty: Annotated[int, within(0, 99)] = DIFFICULTIES["normal"].value
    # What it is for, and what follows from it. For the GM's eyes only.
    note: Line = ""


class Rewards(fights.Rewards):
    karma: Count = 0
    gold: Count = 0
    loot: Rows[Gear] = ()


class Scene(fights.Scene):
    encounter: Encounter | None = None
    party_rows: Rows[Fighter] = ()
    checks: Rows[SceneCheck] = ()
    rewards: Rewards = Rewards()


class Evening(shared.Evening):
    scenes: Rows[Scene] = ()


class Campaign(fights.Campaign):
    kind: str = "karma-campaign"
    house_rules: HouseRules = HouseRules()
    party: Annotated[tuple[Character, ...], Field(max_length=shared.MAX_PARTY, fail_fast=True)] = ()
    evenings: Rows[Evening] = ()
    sent: Rows[Character] = ()
