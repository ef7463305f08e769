"""What the shared parts of an encounter's window ask of a game."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from msgspec import Struct
from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words
from huun.core.model import Document
from huun.drawing.palette import Tones
from huun.drawing.shapes import Box, Shape
from huun.games.kind import AnyKind
from huun.games.shared.encounter.model import Fighter
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.widgets.drawn import Painting

SET_UP_PAGE, GRID_PAGE, FORECAST_PAGE, FIGHT_PAGE, AFTERMATH_PAGE = range(5)


class Inventor(NamedTuple):
    """The picker's row for making somebody up."""

    fields: Sequence[QWidget]
    make: Callable[[], Document]


class Kit(Struct, frozen=True, kw_only=True):
    hero: AnyKind
    foe: AnyKind
    # Takes a document, a count, and a side or None for its usual one. Raises HuunError for another kind.
    as_fighter: Callable[[Document, int, str | None], Fighter]
    is_alive: Callable[[Any], bool]
    # Opens an editor for a copy of a sheet, and hands the changed sheet on.
    edit_copy: Callable[[QWidget, Any, Callable[[Any], object]], object]
    inventor: Callable[[AnyDocument], Inventor]
    open_fight: Callable[[Any], object]
    # In the picker's empty search field.
    search_hint: Words
    frieze: Painting
    # Of the picker's marked line.
    marked: str
    side_outline: Callable[[Box], Shape]
    # By side: its tones, and the picture and the advice that stand in it while it is empty.
    tones: Mapping[str, Tones]
    invitations: Mapping[str, tuple[str, Words]]
    design_foes: Callable[[AnyDocument, QWidget], object] | None = None


def party_of(document: AnyDocument) -> tuple[Any, ...]:
    """Of the campaign whose scene this is. A lone encounter has none."""
    return document.whole.view.members if document.whole else ()
