"""Editing house rules, for any game: in their own file, and in a dialog over a document that holds some."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLayout, QWidget

from huun.core.errors import HuunError
from huun.core.house_settings import Setting, changed_numbers
from huun.core.i18n import Words, joined, msg
from huun.core.model import Document
from huun.core.numbers import SOURCES, Number
from huun.drawing.palette import DANGER, LABEL
from huun.drawing.surface import Face
from huun.games.kind import D, Kind
from huun.games.shared.house_rules import R, RulesView
from huun.storage import files
from huun.storage.atomic_write import file_name
from huun_desktop.documents.binding import Binder
from huun_desktop.documents.open_document import OpenDocument
from huun_desktop.games.shared.editor import Editor, Page
from huun_desktop.games.shared.pager import Pager
from huun_desktop.games.shared.titled_panel import titled_panel
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.basics import Label, button, caption, card, column, frame, grid, hint, page, row, scrolled
from huun_desktop.widgets.language import say
from huun_desktop.widgets.progress import aside
from huun_desktop.widgets.theme import px

_TITLE = msg("House rules")
_OPEN_POINTS = msg("Each is a point that the book leaves open: “ours” fills a gap, and “our reading” picks a meaning.")
_HOW = msg("Save this file and send it to the players. Each takes it on with Character → House rules → Load.")


def _setting_card(bind: Binder[Any, Any], setting: Setting) -> QWidget:
    key = ("house_rules", setting.id)
    tag = Label("", Face.ITALIC, 12, LABEL)

    def source() -> Words:
        origin = setting.source_of(bind.get(key))
        tag.tint(DANGER.dark if origin == "house" else LABEL)
        return SOURCES[origin]

    field: QWidget
    if setting.options:
        field = bind.choice(key, setting.name, setting.options).narrow()
    else:
        field = bind.number(key, setting.name, setting.low, setting.high)
    title = row((Label(setting.name, Face.BOLD, 14, wrap=True), 1), bind.label(source, tag))
    return card(column(title, (hint(setting.text), 1), field, gap=3))


def setting_cards(bind: Binder[Any, Any], settings: Iterable[Setting]) -> QLayout:
    return grid((_setting_card(bind, setting) for setting in settings), 3)


def settings_page(title: Words, settings: Sequence[Setting], note: Words = _OPEN_POINTS) -> Page[R, RulesView[R]]:
    return Page(title, lambda bind: page(hint(note), setting_cards(bind, settings)))


def rules_editor(
    kind: Kind[R, RulesView[R]], *pages: Page[R, RulesView[R]], how: Words = _HOW
) -> Editor[R, RulesView[R]]:
    return Editor(kind=kind, pages=pages, panel=lambda bind: titled_panel(bind, _TITLE, how, None))


def _with_rules(data: D, rules: object) -> D:
    return data.changed(house_rules=rules)


class HouseRulesDialog(dialogs.Dialog):
    """It edits a copy, says what would change, and applies it as one step.

    `differences` tells old rules from new, `numbers` are those of a view that the rules may move, and `adopt` puts
    rules into the document's data.
    """

    def __init__(
        self,
        editor: Editor[Any, Any],
        differences: Callable[[Any, Any], Iterable[Words]],
        document: OpenDocument[Any, Any],
        parent: QWidget,
        numbers: Callable[[Any], Mapping[str, Number]] = lambda _: {},
        adopt: Callable[[Any, Any], Document] = _with_rules,
    ) -> None:
        super().__init__(parent, _TITLE)
        self._document, self._differences, self._numbers, self._adopt = document, differences, numbers, adopt
        kind = editor.kind
        self._copy = OpenDocument(kind, kind.model(house_rules=document.data.house_rules))
        self._copy.setParent(self)
        self._pager, self._summary = Pager(self._copy, editor.pages), Label(size=13, wrap=True)
        self._copy.changed.connect(self._refresh)
        QShortcut(QKeySequence.StandardKey.Undo, self, self._copy.history.undo)
        QShortcut(QKeySequence.StandardKey.Redo, self, self._copy.history.redo)
        summary = scrolled(frame(column(self._summary, None), "ground"))
        summary.setFixedHeight(px(56))
        buttons = row(
            button(msg("Load…"), self._load, "open"),
            button(msg("Save for the group…"), self._save, "save"),
            button(msg("Back to the defaults"), lambda: self._take(kind.model().house_rules)),
            None,
            button(dialogs.CANCEL, self.reject),
            button(msg("Apply"), self._apply, main=True),
        )
        foot = column(caption(msg("What will change")), summary, buttons, gap=4, margin=(14, 8))
        self._refresh()
        self.present(column((self._pager, 1), foot, gap=0), 920, 620)

    def _adopted(self) -> Any:
        return self._adopt(self._document.data, self._copy.data.house_rules)

    def _changes(self) -> list[Words]:
        document, adopted = self._document, self._adopted()
        moved = changed_numbers(self._numbers(document.view), self._numbers(document.kind.derive(adopted)))
        return [*self._differences(document.data.house_rules, adopted.house_rules), *moved]

    def _refresh(self) -> None:
        self._pager.refresh()
        self._summary.shows(joined(self._changes(), "  ·  ") or msg("Nothing yet."))

    def _take(self, rules: object) -> None:
        self._copy.edit(_TITLE, lambda data: _with_rules(data, rules))

    def _load(self) -> None:
        """From the group's file, or from any character of the same game."""
        if (path := dialogs.pick_file(self, _TITLE, self._document.folder, msg("Huun files"), ["huun"])) is None:
            return
        try:
            rules = getattr(self._document.library.reader.load(path), "house_rules", None)
        except HuunError as error:
            dialogs.tell(self, error.words)
            return
        if isinstance(rules, type(self._copy.data.house_rules)):
            self._take(rules)
        else:
            dialogs.tell(self, msg("{file} holds no house rules for this game.", file=path.name))

    def _check_destination(self, path: Path) -> None:
        """The system's question about replacing a file does not say that a character is in it."""
        if self._document.library.is_open(path):
            raise HuunError(msg("{file} is open in another tab. Close it, or choose another name.", file=path.name))
        try:
            replaceable = not path.exists() or files.load(path).kind == self._copy.kind.id
        except HuunError:
            replaceable = False
        if not replaceable:
            raise HuunError(msg("{file} holds something other than house rules. Choose another name.", file=path.name))

    def _save(self) -> None:
        suggested = self._document.folder / file_name(say(_TITLE), "rules", files.SUFFIX)
        if path := dialogs.pick_destination(self, _TITLE, suggested, msg("Huun files")):
            try:
                self._check_destination(path)
                self._document.library.save(self._copy.data.changed(name=path.stem), path)
            except HuunError as error:
                dialogs.tell(self, error.words)
            else:
                self._document.remarked.emit(msg("The house rules are saved in {file}.", file=path.name))

    def _apply(self) -> None:
        differences, adopted = self._changes(), self._adopted()
        # Every sheet of a large encounter is worked out anew. The edit then finds that done.
        if aside(self, _TITLE, lambda: self._document.kind.derive(adopted).notices) is None:
            return
        if self._document.edit(joined((_TITLE, *differences[:1]), " · "), lambda _: adopted):
            self._document.remarked.emit(joined(differences[:20], " · "))
        self.accept()
