"""Karma as the registry knows it. Its rules load when they are first asked for."""

from typing import TYPE_CHECKING

from huun.games.game import Game
from huun.games.karma import GAME, cli

if TYPE_CHECKING:
    from huun.core.house_settings import Rules
    from huun.drawing.reference import Reference
    from huun.games.kind import AnyKind


def _kind(key: str) -> "AnyKind":
    if key == "karma-encounter":
        from huun.games.karma.encounter_kind import ENCOUNTER

        return ENCOUNTER
    if key == "karma-campaign":
        from huun.games.karma.campaign_kind import CAMPAIGN

        return CAMPAIGN
    from huun.games.karma.kinds import KINDS

    return next(kind for kind in KINDS if kind.id == key)


def _reference(rules: "Rules | None" = None) -> "Reference":
    from huun.games.karma.reference import reference

    return reference(rules)


def _designs() -> object:
    from huun.games.karma.forecast.design import DESIGNS

    return DESIGNS


KARMA = Game(
    id="karma",
    title=GAME,
    kinds=("karma", "karma-foe", "karma-encounter", "karma-campaign", "karma-rules"),
    load_kind=_kind,
    reference=_reference,
    commands=cli.COMMANDS,
    forecast=cli.forecast,
    designs=_designs,
)
