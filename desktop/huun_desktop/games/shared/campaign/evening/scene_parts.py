"""What a game brings to the Evening page."""

from collections.abc import Callable
from typing import Any, Generic

from msgspec import Struct
from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words
from huun.games.kind import V
from huun.games.shared.campaign.evenings import Place
from huun.games.shared.campaign.model import K
from huun_desktop.documents.open_document import OpenDocument
from huun_desktop.games.shared.campaign.evening.chosen import SceneBinder
from huun_desktop.widgets.drawn import Painting


class SceneParts(Struct, Generic[K, V], frozen=True, kw_only=True):
    frieze: Painting
    # What a scene holds, in a few words for the list.
    contents: Callable[[Any], Words]
    # The name of what comes next in a scene that is not done, and the doing of it.
    step_name: Callable[[K, Place], Words]
    take_step: Callable[[OpenDocument[K, V], Place], object]
    finish: Callable[[K, Place], K]
    # Beside the days of rest.
    rest: Callable[[SceneBinder[K, V]], QWidget]
    # Under the text to read and the notes.
    sections: Callable[[SceneBinder[K, V]], QWidget]
    # Above them, for what must be in sight while the scene runs.
    lead: Callable[[SceneBinder[K, V]], QWidget] | None = None
