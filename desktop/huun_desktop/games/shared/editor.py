"""What the window needs in order to edit a kind of document."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Generic

from msgspec import Struct
from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words
from huun.core.model import Document
from huun.games.kind import AnyKind, D, Kind, V
from huun_desktop.documents.binding import Binder
from huun_desktop.documents.open_document import AnyDocument, OpenDocument

if TYPE_CHECKING:
    from huun.games.shared.guide.steps import Guide


class Page(Struct, Generic[D, V], frozen=True):
    title: Words
    # Called when the page is first shown.
    build: Callable[[Binder[D, V]], QWidget]
    # For the status bar, in place of the editor's.
    hint: Words = ""


class Command(Struct, Generic[D, V], frozen=True):
    title: Words
    run: Callable[[OpenDocument[D, V], QWidget], object]
    shortcut: str = ""
    tip: Words = ""
    # With an icon it also has a button beside the page tabs.
    sign: str = ""
    # Its menu item is disabled while this is false.
    available: Callable[[D], bool] = lambda _: True


class Intake(Struct, frozen=True):
    """How a campaign takes in other documents."""

    # What `take` is given when such files are dropped on the window, in place of opening them.
    kind: AnyKind
    take: Callable[[AnyDocument, QWidget, Sequence[Document]], object]
    from_library: Callable[[AnyDocument, QWidget], object]


class Guided(Struct, Generic[D, V], frozen=True, kw_only=True):
    """How a new character is led through the steps."""

    # Imports it, so that a finished character's start does not.
    guide: Callable[[], "Guide[D, V]"]
    missing: Callable[[V], Mapping[str, Words]]
    # The page to turn to, for each step that is not taken on the first.
    pages: Mapping[str, int]
    random_title: Words


class Guidance(Struct):
    """Whether a document's steps are in sight, and which of them is open."""

    open: bool = False
    step: int = 0


def _nothing(_: object) -> Words:
    return ""


class Editor(Struct, Generic[D, V], frozen=True, kw_only=True):
    kind: Kind[D, V]
    pages: Sequence[Page[D, V]]
    panel: Callable[[Binder[D, V]], QWidget]
    menu_title: Words = ""
    commands: Sequence[Command[D, V]] = ()
    intake: Intake | None = None
    guided: Guided[D, V] | None = None
    # For the status bar: a standing tip, and a line on the document.
    hint: Words = ""
    status: Callable[[V], Words] = _nothing
    # For a campaign: shows its next scene running.
    run: Callable[[OpenDocument[D, V]], object] = _nothing
    # What printing would have to wait for just now, if anything. The document says `changed` when the wait is over.
    awaited: Callable[[OpenDocument[D, V]], Words] = _nothing
