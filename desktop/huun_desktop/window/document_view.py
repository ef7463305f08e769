"""One document in the window: its pages under their tabs, and its side panel."""

from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QStyleOptionToolButton, QToolButton, QWidget

from huun.core.i18n import Words, joined, msg, msg_n
from huun.drawing.palette import CAUTION, DANGER, GOOD
from huun_desktop.documents.binding import Binder
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.documents.workspace import Workspace
from huun_desktop.games.registry import editor_of
from huun_desktop.games.shared.editor import Command, Guidance, Guided, Page
from huun_desktop.games.shared.new_rulings import is_offered, offer_strip
from huun_desktop.games.shared.pager import Pager
from huun_desktop.widgets import theme
from huun_desktop.widgets.basics import as_tip, column, frame, hint, no_mnemonic, page, row, scrolled, show_if
from huun_desktop.widgets.surface import icon
from huun_desktop.widgets.theme import px

if TYPE_CHECKING:
    from huun_desktop.games.shared.guide.panel import GuidePanel


class _ToolButton(QToolButton):
    def initStyleOption(self, option: QStyleOptionToolButton) -> None:
        """Qt sets the label right against the icon, and leaves the spare room after it."""
        super().initStyleOption(option)
        option.text = f" {option.text}"


def tool_button(action: QAction, *, labelled: bool = True) -> QToolButton:
    button = _ToolButton()
    button.setDefaultAction(action)
    button.setAccessibleName(action.iconText())
    button.setIconSize(QSize(px(18), px(18)))
    if labelled:
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    else:
        # Undo is renamed on every edit, which would lay the window out again.
        button.setFixedSize(button.sizeHint())
    return button


class DocumentView(QFrame):
    def __init__(self, workspace: Workspace, document: AnyDocument, parent: QWidget | None, *, bare: bool) -> None:
        """A `bare` one leaves its side panel empty until `fill_panel`."""
        # Given a parent later, every control would be styled a second time.
        super().__init__(parent)
        self.document, self.editor = document, editor_of(document.kind.id)
        theme.dress(self, document.kind.look)
        self._workspace, guided = workspace, self.editor.guided
        self._guidance = document.session.find(Guidance) or document.session.keep(Guidance(self._is_new()))
        self._guide: GuidePanel | None = None
        self._commands = [*(self._guide_commands(guided) if guided else ()), *self.editor.commands]
        self.commands = [self._action(command) for command in self._commands]
        if guided:
            self.commands[0].setCheckable(True)
            # Before the side panel hears of it, which is about to roll.
            document.activated.connect(self._fold_guide)
        printing = msg("This is what will be printed. Ctrl+E exports a PDF, and Ctrl+P prints.")
        preview: Page[Any, Any] = Page(msg("Print preview"), lambda bind: self._preview(bind, workspace), printing)
        self._pages = [*self.editor.pages, preview]
        buttons = (tool_button(action) for action in self.commands if not action.icon().isNull())
        self._pager = Pager(document, self._pages, *buttons, before=self._way_back())
        self.tabs = self._pager.tabs
        self._panel = Binder(document)
        self._side = scrolled(frame(column(), "panel"))
        self._side.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._side.setFixedWidth(px(260))
        settings = workspace.settings
        offer = self._panel.on_demand(
            lambda: is_offered(document, settings), lambda _: offer_strip(document, settings, self)
        )
        self._row = row((column(offer, (self._pager, 1), gap=0), 1), self._side, gap=0)
        self.setLayout(self._row)
        self._has_panel = False
        if bare:
            self.refresh()
        else:
            self.fill_panel()
        document.changed.connect(self.refresh)

    def _is_new(self) -> bool:
        """As New makes a character: with an id, and neither a name nor a file."""
        document = self.document
        return bool(self.editor.guided and document.data.id) and not (
            document.data.name or document.path or document.whole
        )

    def _guide_commands(self, guided: Guided[Any, Any]) -> list[Command[Any, Any]]:
        def fill(document: AnyDocument, _parent: QWidget) -> None:
            from huun_desktop.window.guided import fill_at_random

            fill_at_random(self._workspace, document, guided)

        def toggle(_document: AnyDocument, _parent: QWidget) -> None:
            if self._guidance.open:
                self._fold_guide()
            else:
                self._guide_panel().take_up()

        steps = msg("Shows the steps to a finished sheet, in the side panel’s place.")
        random = msg("Fills in whatever is still empty. If the sheet is finished, makes another in a new tab.")
        return [
            Command(msg("Steps"), toggle, "Ctrl+G", steps, "edit"),
            Command(guided.random_title, fill, tip=random, sign="die"),
        ]

    def _guide_panel(self) -> "GuidePanel":
        from huun_desktop.window.guided import guide_panel

        if self._guide is None:
            assert self.editor.guided
            with theme.wearing(self.document.kind.look):
                self._guide = guide_panel(
                    self, self._workspace, self.document, self.editor.guided, len(self._pages) - 1
                )
            self._guide.setFixedWidth(self._side.width())
            self._row.addWidget(self._guide)
        return self._guide

    def _fold_guide(self) -> None:
        if self._guide and self._guidance.open:
            self._guide.fold()

    def _refresh_side(self) -> None:
        """Whichever of the two is out of sight catches up when it is shown."""
        guiding = self._guidance.open and self._has_panel
        if self.editor.guided:
            self.commands[0].setChecked(guiding)
        if guiding:
            self._side.hide()
            self._guide_panel().refresh()
        else:
            self._panel.refresh()
        if self._guide:
            show_if(self._guide, guiding)
            show_if(self._side, not guiding)

    def _way_back(self) -> QWidget | None:
        if (whole := self.document.whole) is None:
            return None
        tip = msg("Back to “{name}”. Changes made here are already in it.", name=whole.title)
        back = self._action(Command(msg("Campaign"), lambda *_: whole.enter(None), "Alt+Left", tip, "back"))
        return tool_button(back)

    @property
    def empty_name(self) -> QWidget | None:
        """The field that a nameless document starts with the cursor in, if it is on the page in front."""
        name = None if self.document.data.name else self.findChild(QWidget, "name")
        return name if name and name.isVisibleTo(self) else None

    def fill_panel(self) -> None:
        if self._has_panel:
            return
        self._has_panel = True
        with theme.wearing(self.document.kind.look):
            content = self.editor.panel(self._panel)
            content.setObjectName("panel")
            self._side.setWidget(content)
        self.refresh()

    def _preview(self, bind: Binder[Any, Any], workspace: Workspace) -> QWidget:
        """Work that goes on in the background is not done again here, where it would freeze the window."""
        from huun_desktop.printing.preview import preview_page

        def awaited() -> Words:
            return self.editor.awaited(self.document)

        waiting = bind.on_demand(awaited, lambda inner: page(inner.label(awaited, hint())))
        return frame(
            column(waiting, bind.on_demand(lambda: not awaited(), lambda inner: preview_page(inner, workspace)), gap=0)
        )

    def _action(self, command: Command[Any, Any]) -> QAction:
        action = QAction(no_mnemonic(command.title), self)
        action.setData(command.title)
        action.setShortcut(command.shortcut)
        action.setToolTip(as_tip(command.tip))
        if command.sign:
            action.setIcon(icon(f"actions/{command.sign}"))
        action.triggered.connect(lambda: command.run(self.document, self))
        return action

    @property
    def hint(self) -> Words:
        return self._pages[self.document.page].hint or self.editor.hint

    @property
    def verdict(self) -> tuple[Words, str]:
        """For the status bar, with its colour."""
        view, guided = self.document.view, self.editor.guided
        lacks = joined(guided.missing(view).values()) if guided else ""
        unfinished = msg("unfinished: {what}", what=lacks) if lacks else ""
        warnings = msg_n("{n} warning", "{n} warnings", len(view.notices)) if view.notices else ""
        # What is left to spend is in the list already.
        status = "" if lacks else self.editor.status(view)
        words = joined((status, joined((unfinished, warnings), " · ") or msg("within the rules")), " · ")
        return words, DANGER.dark if warnings else CAUTION.dark if lacks else GOOD.dark

    def go_behind(self) -> None:
        self._pager.shed()

    def refresh(self) -> None:
        # It catches up when it is in front again. One that has been left has nothing to follow.
        if self.document.inner or (self.document.whole and self.document.whole.inner is not self.document):
            return
        for action, command in zip(self.commands, self._commands, strict=True):
            action.setEnabled(command.available(self.document.data))
        # A document out of sight may be changed too.
        with theme.wearing(self.document.kind.look):
            self._refresh_side()
            self._pager.refresh()
