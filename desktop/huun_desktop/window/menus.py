"""The menu bar and its actions."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from msgspec import Struct
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from huun.core.i18n import LANGUAGES, Words, joined, msg
from huun.games.registry import KINDS
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.documents.workspace import Workspace
from huun_desktop.library.actions import LibraryActions
from huun_desktop.widgets.basics import as_tip, no_mnemonic
from huun_desktop.widgets.fields import finish_typing
from huun_desktop.widgets.language import say, translator
from huun_desktop.widgets.surface import icon
from huun_desktop.window.document_view import DocumentView
from huun_desktop.window.new_menu import NewMenu

if TYPE_CHECKING:
    from huun_desktop.window.menu_dialogs import MenuDialogs

Key = QKeySequence.StandardKey
_THEMES = {"day": msg("Day theme"), "night": msg("Night theme"), "system": msg("Theme as in the system")}
# Plus shares its key with the equals sign, and needs no Shift here.
_SIZES = (
    (msg("Larger text"), 1, ["Ctrl++", "Ctrl+="]),
    (msg("Smaller text"), -1, ["Ctrl+-"]),
    (msg("Usual text size"), 0, ["Ctrl+0"]),
)


class ViewActions(Struct, frozen=True):
    """What the View menu asks of the window."""

    search_library: Callable[[], None]
    toggle_library: Callable[[], None]
    switch_language: Callable[[str], None]
    choose_theme: Callable[[str], None]
    resize_text: Callable[[int], None]
    find: Callable[[], None]


class Menus(QMenuBar):
    def __init__(self, window: QWidget, workspace: Workspace, library: LibraryActions, actions: ViewActions) -> None:
        super().__init__()
        self._window, self._workspace = window, workspace
        self._view: DocumentView | None = None
        self._need_document: list[QAction] = []
        self._file_menu(self.addMenu(say(msg("&File"))), library)
        edit = self.addMenu(say(msg("&Edit")))
        self.undo = self._on_document(edit, msg("Undo"), lambda d: d.history.undo(), [Key.Undo], "undo")
        self.redo = self._on_document(
            edit, msg("Redo"), lambda d: d.history.redo(), [Key.Redo, "Ctrl+Y", "Ctrl+Shift+Z"], "redo"
        )
        self.game = self.addMenu("")
        self._view_menu(self.addMenu(say(msg("&View"))), actions)
        self._help_menu(self.addMenu(say(msg("&Help"))))
        # The menus are built anew for each language and zoom, and the open reading windows go with them.
        if window.findChild(QWidget, "reference-window"):
            self._dialogs().rebuild_reference()
        if window.findChild(QWidget, "walkthrough-window"):
            self._dialogs().rebuild_walkthrough()

    def _dialogs(self) -> "MenuDialogs":
        from huun_desktop.window.menu_dialogs import MenuDialogs

        return MenuDialogs(self._window, self._workspace)

    def _add(
        self, menu: QMenu, title: Words, run: Callable[[], object], keys: Sequence[Key | str] = (), sign: str = ""
    ) -> QAction:
        action = menu.addAction(no_mnemonic(title))
        action.setIconText(say(title).rstrip("…"))
        # For the finder, which reads it in every language.
        action.setData(title)
        found = (QKeySequence.keyBindings(key) if isinstance(key, Key) else [QKeySequence(key)] for key in keys)
        action.setShortcuts(list({key.toString(): key for bindings in found for key in bindings}.values()))
        if sign:
            action.setIcon(icon(f"actions/{sign}"))
        action.triggered.connect(finish_typing)
        action.triggered.connect(lambda: run())
        return action

    def _on_document(
        self,
        menu: QMenu,
        title: Words,
        run: Callable[[AnyDocument], object],
        keys: Sequence[Key | str] = (),
        sign: str = "",
        *,
        shown: bool = False,
    ) -> QAction:
        """`shown` is for what acts on a campaign's hero or fight, while that is in front."""

        def act() -> None:
            if document := self._workspace.front if shown else self._workspace.current:
                run(document)

        action = self._add(menu, title, act, keys, sign)
        self._need_document.append(action)
        return action

    def _file_menu(self, menu: QMenu, library: LibraryActions) -> None:
        workspace, window = self._workspace, self._window
        self.new = self._add(menu, "", lambda: workspace.new(workspace.game.kinds[0]), [Key.New], "new")
        self.kinds = NewMenu(menu, workspace)
        menu.addMenu(self.kinds)
        self.open = self._add(menu, msg("Open…"), workspace.ask_to_open, [Key.Open], "open")
        self._recent = menu.addMenu(say(msg("Open recent")))
        self._recent.aboutToShow.connect(self._list_recent)
        for offer in library.offers(None):
            self._add(menu, offer.title, offer.run)
        menu.addSeparator()
        self.save = self._on_document(menu, msg("Save"), workspace.save, [Key.Save], "save")
        self._on_document(menu, msg("Save as…"), partial(workspace.save, elsewhere=True), [Key.SaveAs, "Ctrl+Shift+S"])
        self._on_document(menu, msg("Saved versions…"), lambda d: self._dialogs().versions(d))
        self._add(menu, msg("Restore unsaved work…"), lambda: self._dialogs().recovery())
        menu.addSeparator()
        self.export = self._on_document(
            menu, msg("Export PDF…"), lambda d: self._dialogs().export_pdf(d), ["Ctrl+E"], "pdf", shown=True
        )
        self.print = self._on_document(
            menu, msg("Print…"), lambda d: self._dialogs().print_document(d), [Key.Print], "print", shown=True
        )
        self._add(menu, msg("Party summary…"), lambda: self._dialogs().party())
        self._exchange_items(menu)
        menu.addSeparator()
        self._on_document(menu, msg("Close"), workspace.close, ["Ctrl+W", Key.Close])
        self._add(menu, msg("Quit"), window.close, [Key.Quit, "Ctrl+Q"]).setMenuRole(QAction.MenuRole.QuitRole)

    def _exchange_items(self, menu: QMenu) -> None:
        menu.addSeparator()
        self._add(menu, msg("Import a roster…"), lambda: self._dialogs().import_roster())
        self._add(menu, msg("Export a roster…"), lambda: self._dialogs().export_roster())
        self._on_document(menu, msg("Export a page as PNG…"), lambda d: self._dialogs().export_picture(d), shown=True)
        self._on_document(
            menu,
            msg("Copy the stat block for chat"),
            lambda d: self._dialogs().copy_stat_block(d),
            sign="copy",
            shown=True,
        )

    def _list_recent(self) -> None:
        self._recent.clear()
        recent = self._workspace.settings.recent
        for path in recent:
            self._add(self._recent, f"{path.name} — {path.parent}", partial(self._workspace.open, [path]))
        self._recent.addSeparator()
        self._add(self._recent, msg("Clear the list"), self._workspace.forget_recent).setEnabled(bool(recent))

    def _view_menu(self, menu: QMenu, actions: ViewActions) -> None:
        self.pages = [self._add(menu, "", partial(self._turn_to, n), [f"Ctrl+{n + 1}"]) for n in range(9)]
        menu.addSeparator()
        self.finder = self._add(menu, msg("Find anything…"), actions.find, ["Ctrl+K"], "search")
        self.finder.setToolTip(as_tip(msg("Find a command, a document or a rule (Ctrl+K)")))
        self.finder.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)
        self._add(menu, msg("Search the library"), actions.search_library, ["Ctrl+L"])
        self._add(menu, msg("Show or hide the library"), actions.toggle_library, ["F9"])
        menu.addSeparator()
        self._on_document(
            menu, msg("Next document"), lambda _: self._workspace.cycle(1), [Key.NextChild, "Ctrl+PgDown"]
        )
        self._on_document(
            menu, msg("Previous document"), lambda _: self._workspace.cycle(-1), [Key.PreviousChild, "Ctrl+PgUp"]
        )
        menu.addSeparator()
        themes = QActionGroup(menu)
        for key, title in _THEMES.items():
            action = themes.addAction(self._add(menu, title, partial(actions.choose_theme, key)))
            action.setCheckable(True)
            action.setChecked(key == self._workspace.settings.theme)
        menu.addSeparator()
        for title, step, keys in _SIZES:
            action = self._add(menu, title, partial(actions.resize_text, step), keys)
            # The reference is a window of its own.
            action.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)
        menu.addSeparator()
        for code, name in LANGUAGES.items():
            action = self._add(menu, name, partial(actions.switch_language, code))
            action.setCheckable(True)
            action.setChecked(code == translator().language)

    def _help_menu(self, menu: QMenu) -> None:
        self._add(menu, msg("Player’s walk-through"), lambda: self._dialogs().walkthrough("player"))
        self._add(menu, msg("GM’s walk-through"), lambda: self._dialogs().walkthrough("gm"))
        menu.addSeparator()
        self._add(menu, msg("Rules reference"), lambda: self._dialogs().reference(), ["F1"])
        self._add(menu, msg("Export the GM screen…"), lambda: self._dialogs().export_gm_screen(), sign="pdf")
        self._add(menu, msg("Print the GM screen…"), lambda: self._dialogs().print_gm_screen(), sign="print")
        menu.addSeparator()
        about = self._add(menu, msg("About Huun"), lambda: self._dialogs().about())
        about.setMenuRole(QAction.MenuRole.AboutRole)

    def _turn_to(self, page: int) -> None:
        if self._view:
            self._view.tabs.setCurrentIndex(page)

    def follow(self, view: DocumentView | None) -> None:
        """Offers what the document now in front can do."""
        self._view = view
        self.new.setText(no_mnemonic(KINDS[self._workspace.game.kinds[0]].new_title))
        for action in self._need_document:
            action.setEnabled(view is not None)
        for action in self.game.actions():
            self.game.removeAction(action)
        self.game.menuAction().setVisible(bool(view and view.commands))
        pages = [page.title for page in view.editor.pages] if view else []
        titles = {no_mnemonic(title): title for title in (*pages, msg("Print preview"))}
        for index, action in enumerate(self.pages):
            action.setVisible(view is not None and index < view.tabs.count())
            action.setText(view.tabs.tabText(index) if view else "")
            action.setData(titles.get(action.text(), action.text()))
        if view:
            self.game.setTitle(self._with_free_letter(say(view.editor.menu_title)))
            self.game.addActions(view.commands)

    def _with_free_letter(self, title: str) -> str:
        """Underlines a letter that no other menu has, or Alt would only step between the two."""
        others = (action.text() for action in self.actions() if action is not self.game.menuAction())
        taken = {text.partition("&")[2][:1].lower() for text in others}
        at = next((n for n, letter in enumerate(title.lower()) if letter.isalpha() and letter not in taken), 0)
        return f"{title[:at]}&{title[at:]}"

    def name_steps(self, document: AnyDocument | None) -> None:
        for action, offset, title in ((self.undo, -1, msg("Undo")), (self.redo, 0, msg("Redo"))):
            step = say(document.step_name(offset))[:60] if document else ""
            named = joined((title, step), ": ")
            action.setEnabled(bool(step))
            action.setText(no_mnemonic(named))
            action.setToolTip(as_tip(named))
