"""How the window edits a foe."""

from dataclasses import replace
from typing import Any

from huun.core.text import msg
from huun.games.hunger.kinds import FOE
from huun_desktop.games.editor import Editor
from huun_desktop.games.hunger.editors import HERO_EDITOR

_BASE: Editor[Any, Any] = HERO_EDITOR
FOE_EDITOR = replace(_BASE, kind=FOE, new_title=msg("New foe"), section=msg("Foes"))
