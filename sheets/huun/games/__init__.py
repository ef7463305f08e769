"""The registry of document kinds. A new game is one package, and a line here for each of its kinds."""

from typing import TYPE_CHECKING, Any

from huun.core.lazy import Registry

if TYPE_CHECKING:
    from huun.games.kind import Kind

KINDS: Registry["Kind[Any, Any]"] = Registry(
    {
        "hunger": "huun.games.hunger.kinds:HERO",
        "hunger-foe": "huun.games.hunger.kinds:FOE",
        "hunger-encounter": "huun.games.hunger.combat.kind:ENCOUNTER",
        "hunger-rules": "huun.games.hunger.kinds:RULES",
        "karma": "huun.games.karma.kinds:CHARACTER",
        "karma-rules": "huun.games.karma.kinds:RULES",
        "repute": "huun.games.repute.kinds:CHARACTER",
        "repute-dangers": "huun.games.repute.kinds:DANGERS",
        "repute-rules": "huun.games.repute.kinds:RULES",
    }
)
