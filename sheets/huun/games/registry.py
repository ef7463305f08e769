"""The games that Huun has. The first is the one that it starts with."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import TYPE_CHECKING

from huun.core.i18n import msg
from huun.games.game import Command, Game
from huun.games.hunger.game import HUNGER
from huun.games.karma.game import KARMA
from huun.games.repute.game import REPUTE
from huun.games.shared.design.cli import design_command
from huun.games.shared.forecast.cli import forecast_command

if TYPE_CHECKING:
    from huun.games.kind import AnyKind

GAMES = {game.id: game for game in (HUNGER, KARMA, REPUTE)}
MAIN_GAME = HUNGER
ABOUT = msg(
    "Character sheets and encounters for Insatiable Hunger, Karma, and Health and Reputation.\n"
    "With no command, opens the window with these files in it."
)
_OWNERS = {kind: game for game in GAMES.values() for kind in game.kinds}


def game_of(kind: str) -> Game:
    """Raises KeyError for a kind that no game has."""
    return _OWNERS[kind]


def variants(command: str) -> dict[str, Command]:
    """By the id of each game that has this command. The first is the default."""
    return {game.id: game.commands[command] for game in GAMES.values() if command in game.commands}


GAME_COMMANDS = {
    **{name: next(iter(variants(name).values())) for game in GAMES.values() for name in game.commands},
    "design": design_command(game_of),
    "forecast": forecast_command(game_of),
}


@cache
def _loaded(kind: str) -> "AnyKind":
    return game_of(kind).load_kind(kind)


class _Kinds(Mapping[str, "AnyKind"]):
    """Its keys cost nothing, and a value loads that game's rules."""

    def __getitem__(self, key: str) -> "AnyKind":
        return _loaded(key)

    def __contains__(self, key: object) -> bool:
        return key in _OWNERS

    def __iter__(self) -> Iterator[str]:
        return iter(_OWNERS)

    def __len__(self) -> int:
        return len(_OWNERS)


KINDS: Mapping[str, "AnyKind"] = _Kinds()
