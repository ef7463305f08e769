"""Health and Reputation as the registry knows it. Its rules load when they are first asked for."""

from typing import TYPE_CHECKING

from huun.games.game import Game
from huun.games.repute import GAME, cli

if TYPE_CHECKING:
    from huun.core.house_settings import Rules
    from huun.drawing.reference import Reference
    from huun.games.kind import AnyKind


def _kind(key: str) -> "AnyKind":
    if key == "repute-campaign":
        from huun.games.repute.campaign_kind import CAMPAIGN

        return CAMPAIGN
    from huun.games.repute.kinds import KINDS

    return next(kind for kind in KINDS if kind.id == key)


def _reference(rules: "Rules | None" = None) -> "Reference":
    from huun.games.repute.reference import reference

    return reference(rules)


REPUTE = Game(
    id="repute",
    title=GAME,
    kinds=("repute", "repute-dangers", "repute-campaign", "repute-rules"),
    load_kind=_kind,
    reference=_reference,
    commands=cli.COMMANDS,
    forecast=cli.forecast,
)
