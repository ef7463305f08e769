"""The registry of editors, by kind. A new game is one package, and a line here for each of its kinds."""

from typing import Any

from huun.core.lazy import Registry
from huun_desktop.games.editor import Editor

EDITORS: Registry[Editor[Any, Any]] = Registry(
    {
        "hunger": "huun_desktop.games.hunger.editors:HERO_EDITOR",
        "hunger-foe": "huun_desktop.games.hunger.foe.editor:FOE_EDITOR",
        "hunger-encounter": "huun_desktop.games.hunger.encounter.editor:ENCOUNTER_EDITOR",
        "karma": "huun_desktop.games.karma.editors:CHARACTER_EDITOR",
        "hunger-rules": "huun_desktop.games.hunger.rules_pages:RULES_EDITOR",
        "karma-rules": "huun_desktop.games.karma.rules_pages:RULES_EDITOR",
        "repute": "huun_desktop.games.repute.editors:CHARACTER_EDITOR",
        "repute-dangers": "huun_desktop.games.repute.dangers_page:DANGERS_EDITOR",
        "repute-rules": "huun_desktop.games.repute.rules_page:RULES_EDITOR",
    }
)
