"""The registry of editors. A new game is one package and one line here."""

from typing import Any

from huun_desktop.games.editor import Editor
from huun_desktop.games.hunger.editors import HERO_EDITOR, RULES_EDITOR
from huun_desktop.games.hunger.encounter.editor import ENCOUNTER_EDITOR
from huun_desktop.games.hunger.foe.editor import FOE_EDITOR
from huun_desktop.games.karma import editors as karma
from huun_desktop.games.repute.editors import REPUTE_EDITORS

EDITORS: dict[str, Editor[Any, Any]] = {
    editor.kind.id: editor
    for editor in (
        HERO_EDITOR,
        FOE_EDITOR,
        ENCOUNTER_EDITOR,
        karma.CHARACTER_EDITOR,
        RULES_EDITOR,
        karma.RULES_EDITOR,
        *REPUTE_EDITORS,
    )
}
