"""How a fighter or a side fights when the app plays for it, as stored. All of it is ours."""

from typing import Annotated, Any, Literal

from huun.core.model import ANY_CASE, Model, within

MOST_SEED = 999_999_999
Seed = Annotated[int, within(0, MOST_SEED)]


class Tactics(Model):
    """None is no choice. So one that was made is saved, even where it equals the default."""

    targets: Annotated[Literal["spread", "focus"], ANY_CASE] | None = None
    react: Annotated[Literal["wisely", "always", "never"], ANY_CASE] | None = None
    morale: Annotated[Literal["stand", "flee", "break"], ANY_CASE] | None = None
    stance: Annotated[Literal["normal", "aggressive", "cautious"], ANY_CASE] | None = None
    captives: bool | None = None


def choices(*given: Tactics) -> dict[str, Any]:
    """Key by key, the last that was made."""
    return {key: value for each in given for key, value in each.__dict__.items() if value is not None}
