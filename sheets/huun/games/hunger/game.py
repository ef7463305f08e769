"""Insatiable Hunger as the registry knows it. Its rules load when they are first asked for."""

from typing import TYPE_CHECKING

from huun.games.game import Game
from huun.games.hunger import GAME, cli

if TYPE_CHECKING:
    from huun.core.house_settings import Rules
    from huun.drawing.reference import Reference
    from huun.games.kind import AnyKind


def _kind(key: str) -> "AnyKind":
    if key == "hunger-encounter":
        from huun.games.hunger.encounter_kind import ENCOUNTER

        return ENCOUNTER
    if key == "hunger-campaign":
        from huun.games.hunger.campaign_kind import CAMPAIGN

        return CAMPAIGN
    from huun.games.hunger.kinds import KINDS

    return next(kind for kind in KINDS if kind.id == key)


def _reference(rules: "Rules | None" = None) -> "Reference":
    from huun.games.hunger.reference import reference

    return reference(rules)


def _designs() -> object:
    from huun.games.hunger.forecast.design import DESIGNS

    return DESIGNS


HUNGER = Game(
    id="hunger",
    title=GAME,
    kinds=("hunger", "hunger-foe", "hunger-encounter", "hunger-campaign", "hunger-rules"),
    load_kind=_kind,
    reference=_reference,
    commands=cli.COMMANDS,
    forecast=cli.forecast,
    designs=_designs,
)
