"""A campaign of Health and Reputation as stored."""

from typing import Annotated, Literal, Self

from pydantic import Field

from huun.core.model import ANY_CASE, Line, Model, Rows, within
from huun.games.repute.model import Character, Danger, HouseRules
from huun.games.repute.tables import POINTS
from huun.games.shared.campaign import model as shared

Points = Annotated[int, within(0, POINTS)]
# The luck roll's outcomes, in their order.
Result = Literal["full", "partial", "miss"]
RESULTS: tuple[Result, ...] = ("full", "partial", "miss")


class Faced(Model):
    """How a danger went for one character."""

    always_saved = ("who", "result")

    # An id.
    who: Line = ""
    total: shared.Figure = 0
    result: Annotated[Result | Literal["unrolled"], ANY_CASE] = "unrolled"
    # The points for which a condition is still to be picked.
    health: Points = 0
    reputation: Points = 0


class SceneDanger(Danger):
    # Ids or names. With none, it is against everyone in the scene.
    against: Rows[Line] = ()
    # The two whom it is against face each other.
    opposed: bool = False
    faced: Rows[Faced] = ()

    def faced_by(self, identity: str) -> Faced | None:
        return next((each for each in self.faced if each.who == identity), None)


class Scene(shared.Scene):
    dangers: Rows[SceneDanger] = ()

    def unplayed(self) -> Self:
        return super().unplayed().changed(dangers=[each.changed(faced=()) for each in self.dangers])


class Evening(shared.Evening):
    scenes: Rows[Scene] = ()


class Campaign(shared.Campaign):
    kind: str = "repute-campaign"
    house_rules: HouseRules = HouseRules()
    party: Annotated[tuple[Character, ...], Field(max_length=shared.MAX_PARTY, fail_fast=True)] = ()
    evenings: Rows[Evening] = ()
    sent: Rows[Character] = ()
