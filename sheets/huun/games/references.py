"""The registry of rules references. Each is built when it is first asked for, so that it costs nothing at start."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec import Struct

from huun.core.lazy import late
from huun.core.text import Words, msg, msg_in

if TYPE_CHECKING:
    from huun.art.reference import Reference


class Game(Struct, frozen=True):
    title: Words
    reference: Callable[[], "Reference"]


REFERENCES: dict[str, Game] = {
    "hunger": Game(msg("Insatiable Hunger"), late("huun.games.hunger.reference:reference")),
    "karma": Game(msg_in("game", "Karma"), late("huun.games.karma.reference:reference")),
    "repute": Game(msg("Health and Reputation"), late("huun.games.repute.reference:reference")),
}


def game_of(kind: str) -> str:
    """The game that a kind of document belongs to; the first one if that has no reference."""
    game = kind.partition("-")[0]
    return game if game in REFERENCES else next(iter(REFERENCES))
