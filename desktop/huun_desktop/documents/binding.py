"""Ties widgets to a document: they show what it holds, and what the user does to them becomes a named edit."""

from collections.abc import Callable
from copy import copy
from functools import partial
from typing import Any, Concatenate, Generic, ParamSpec, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QWidget

from huun.core.i18n import Words, joined, msg
from huun.core.model import MAX_LINE, KeyPath
from huun.drawing.palette import DANGER, INK
from huun.drawing.shapes import Box
from huun.drawing.surface import Surface
from huun.games.kind import D, V
from huun_desktop.documents.open_document import OpenDocument
from huun_desktop.documents.refused_edit import too_long
from huun_desktop.widgets.basics import Label, button, column, frame, icon_button, picture, row, show_if
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.fields import (
    CheckField,
    ChoiceField,
    LineField,
    NumberField,
    OptionalNumber,
    Options,
    ProseField,
    Segments,
    Switch,
)
from huun_desktop.widgets.language import say

W = TypeVar("W", bound=QWidget)
S = TypeVar("S")
P = ParamSpec("P")
F = TypeVar("F", bound=ChoiceField | Segments)
R = TypeVar("R", bound=Struct)
Key = str | KeyPath
_Row = tuple["Binder[Any, Any]", QWidget]


class Binder(Generic[D, V]):
    """Keys are relative to `path`, so one function can build any row of a list."""

    def __init__(self, document: OpenDocument[D, V], path: KeyPath = ()) -> None:
        self.document, self.path = document, path
        self._watchers: list[Callable[[], object]] = []
        self._lists: dict[KeyPath, list[_Row]] = {}

    @property
    def data(self) -> D:
        return self.document.data

    @property
    def view(self) -> V:
        return self.document.view

    @property
    def index(self) -> int:
        """Of the row that this binder is for."""
        return int(self.path[-1])

    def _at(self, key: Key) -> KeyPath:
        return (*self.path, key) if isinstance(key, str) else (*self.path, *key)

    def get(self, key: Key = ()) -> Any:
        return self.data.at(self._at(key))

    def edit(self, name: Words, change: Callable[Concatenate[D, P], D], /, *args: P.args, **kwargs: P.kwargs) -> bool:
        return self.document.edit(name, lambda data: change(data, *args, **kwargs))

    def put(self, key: Key, name: Words, value: object, *, typing: bool = False) -> None:
        path = self._at(key)
        self.document.edit(name, lambda data: data.put(path, value), path if typing else None)

    def append(self, key: Key, name: Words, entry: object) -> None:
        """The cursor goes to the new row, if this binder shows the list."""
        self.document.edit(name, lambda data: data.append(self._at(key), entry))
        for _, widget in self._lists.get(self._at(key), [])[-1:]:
            # A row is shown only when the event loop next runs.
            QTimer.singleShot(0, widget, partial(_enter, widget))

    def adder(self, key: Key, name: Words, entry: Callable[[], object]) -> QWidget:
        return button(name, lambda: self.append(key, name, entry()), "add")

    def watch(self, show: Callable[[], object]) -> None:
        self._watchers.append(show)

    def refresh(self) -> None:
        for show in self._watchers:
            show()

    def when(self, wanted: Callable[[], object], widget: W) -> W:
        self.watch(lambda: show_if(widget, wanted()))
        return widget

    def on_demand(self, wanted: Callable[[], object], build: Callable[[Self], QWidget]) -> QWidget:
        """Like `when`, for a part that costs nothing until it is wanted."""
        layout, inner = column(), copy(self)
        holder, inner._watchers = frame(layout), []

        def show() -> None:
            if needed := wanted():
                if not layout.count():
                    layout.addWidget(build(inner))
                inner.refresh()
            show_if(holder, needed)

        self.watch(show)
        return holder

    def label(self, words: Callable[[], Words], label: Label | None = None) -> Label:
        """A line that follows the document, and takes no room when it is empty."""
        widget = label or Label(wrap=True)

        def show() -> None:
            widget.shows(words())
            show_if(widget, widget.text())

        self.watch(show)
        return widget

    def drawn(
        self,
        state: Callable[[], S],
        draw: Callable[[Surface, Box, S], object],
        *,
        kept: bool = False,
        spoken: Callable[[S], Words] | None = None,
    ) -> Drawn:
        """Art that is painted again when its `state` changes. What is `kept` is painted once for each state."""

        def paint(surface: Surface, box: Box) -> None:
            now = state()
            if kept:
                surface.recurring(now, box, lambda own: draw(own, box, now))
            else:
                draw(surface, box, now)

        def show() -> None:
            if widget.shows(now := state()) and spoken:
                widget.setAccessibleDescription(say(spoken(now)))

        widget = Drawn(painting=paint)
        self.watch(show)
        return widget

    def picture(self, name: Callable[[], str], size: float, colour: str = INK) -> Drawn:
        return self.drawn(name, lambda surface, box, now: surface.picture(now, box, colour)).sized(size, size)

    def tie(self, field: F, value: Callable[[], object], choose: Callable[[Any], object]) -> F:
        """For a choice that is not simply one key of the document."""
        field.chosen.connect(choose)
        self.watch(lambda: field.shows(value()))
        return field

    def line(self, key: Key, name: Words, placeholder: Words = "", parent: QWidget | None = None) -> LineField:
        return self.tied_line(LineField(name, placeholder, parent), key, name)

    def tied_line(self, field: LineField, key: Key, name: Words) -> LineField:
        field.textEdited.connect(lambda text: self.put(key, name, text, typing=True))
        field.inputRejected.connect(lambda: self.document.remarked.emit(joined((name, too_long(MAX_LINE)), ": ")))
        field.editingFinished.connect(self.document.pause)
        self.watch(lambda: field.shows(self.get(key)))
        return field

    def item_name(self, name: Words, usual: Callable[[], Words]) -> LineField:
        """A carried thing goes by its `usual` name until it is given one."""
        field = self.line("name", name)
        field.setProperty("role", "named")
        self.watch(lambda: field.setPlaceholderText(say(usual())))
        return field

    def prose(self, key: Key, name: Words, placeholder: Words = "") -> ProseField:
        field = ProseField(name, placeholder)

        def edited(text: str) -> None:
            self.put(key, name, text, typing=True)
            # Or one undo would take back a whole evening's writing.
            if text[field.textCursor().position() - 1 :][:1] in ("\n", ".", "!", "?"):
                self.document.pause()

        field.edited.connect(edited)
        self.watch(lambda: field.shows(self.get(key)))
        return field

    def number(
        self, key: Key, name: Words, low: int, high: int, parent: QWidget | None = None, *, sign: bool = False
    ) -> NumberField:
        field = NumberField(name, low, high, parent, sign=sign)
        field.valueChanged.connect(lambda value: self.put(key, name, value, typing=True))
        field.editingFinished.connect(self.document.pause)
        self.watch(lambda: field.shows(self.get(key)))
        return field

    def optional(self, key: Key, name: Words, low: int, high: int, nothing: Words = "–") -> OptionalNumber:
        field = OptionalNumber(name, low, high, nothing)
        field.valueChanged.connect(lambda _: self.put(key, name, field.given, typing=True))
        field.editingFinished.connect(self.document.pause)
        self.watch(lambda: field.shows(self.get(key)))
        return field

    def choice(self, key: Key, name: Words, options: Options | Callable[[], Options]) -> ChoiceField:
        field = ChoiceField(name)
        self.watch(lambda: field.offer(options() if callable(options) else options))
        return self.tie(field, partial(self.get, key), partial(self.put, key, name))

    def segments(self, key: Key, name: Words, options: Options) -> Segments:
        return self.tie(Segments(name, options), partial(self.get, key), partial(self.put, key, name))

    def check(self, key: Key, name: Words, look: type[CheckField | Switch] = CheckField) -> CheckField | Switch:
        field = look(name)
        field.clicked.connect(lambda checked: self.put(key, name, checked))
        self.watch(lambda: field.setChecked(self.get(key)))
        return field

    def remover(self, what: Callable[[], Words]) -> QWidget:
        """The button that takes this row out of its list."""

        def remove() -> None:
            self.document.edit(msg("Remove: {what}", what=what()), lambda data: data.remove(self._at(())))

        return icon_button(msg("Remove"), "close", remove)

    def rows(self, key: Key, build: Callable[["Binder[D, V]"], QWidget], gap: float = 6) -> QWidget:
        """A widget for each row of a list. Widgets stay by position, so typing never loses the cursor."""
        built = self._lists[self._at(key)] = []

        def make(index: int) -> _Row:
            binder = Binder(self.document, (*self._at(key), index))
            return binder, build(binder)

        return self.when(lambda: built, self._repeated(built, lambda: len(self.get(key)), make, gap))

    def derived_rows(self, count: Callable[[], int], build: Callable[["Binder[D, V]", int], QWidget]) -> QWidget:
        """Like `rows`, for a list that is derived and not stored."""
        return self._repeated([], count, lambda index: (own := Binder(self.document), build(own, index)), 2)

    def _repeated(
        self, built: list[_Row], count: Callable[[], int], make: Callable[[int], _Row], gap: float
    ) -> QWidget:
        layout = column(gap=gap)

        def show() -> None:
            wanted = count()
            while len(built) > wanted:
                discard(built.pop()[1])
            while len(built) < wanted:
                built.append(make(len(built)))
                layout.addWidget(built[-1][1])
            for binder, _ in built:
                binder.refresh()

        self.watch(show)
        return frame(layout)

    def warnings(self, wanted: Callable[[str], bool], most: int = 4) -> QFrame:
        """The warnings whose place is `wanted`, shown right there."""
        label = Label(size=13, colour=DANGER.dark, wrap=True)
        widget = frame(row(picture("actions/warning", 16, DANGER.dark), (label, 1), margin=(8, 5)), "notice")

        def show() -> None:
            lines = [notice.words for notice in self.view.notices if wanted(notice.place)]
            label.shows(joined((*lines[:most], msg("and {n} more", n=len(lines) - most) if lines[most:] else ""), "\n"))
            show_if(widget, lines)

        self.watch(show)
        return widget


class DraftBinder(Binder[D, V], Generic[D, V, R]):
    """Binds to the fields of a frozen record that is neither saved nor undone, such as the choices for a roll."""

    def __init__(self, document: OpenDocument[D, V], record: type[R], slot: Callable[[], str] = str) -> None:
        super().__init__(document)
        self._record, self._slot = record, slot

    @property
    def draft(self) -> R:
        return self.document.session.of(self._record, self._slot())

    @draft.setter
    def draft(self, draft: R) -> None:
        self.document.session.keep(draft, self._slot())
        self.document.changed.emit()

    def get(self, key: Key = ()) -> Any:
        return getattr(self.draft, str(key))

    def put(self, key: Key, name: Words, value: object, *, typing: bool = False) -> None:
        self.draft = replace(self.draft, **{str(key): value})


def _enter(widget: QWidget) -> None:
    if field := next((each for each in widget.findChildren(LineField) if each.isVisible()), None):
        field.setFocus()
        field.selectAll()


def discard(widget: QWidget) -> None:
    """Its fields must not report a last change as they lose the focus."""
    for child in widget.findChildren(QWidget):
        child.blockSignals(True)
    widget.hide()
    widget.deleteLater()
