"""The main window. Its widgets can be thrown away and built again; the documents live in the workspace."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSize, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QSizePolicy, QStackedLayout, QStatusBar, QTabBar, QWidget

from huun.core.i18n import Words, msg
from huun.drawing.look import BARK_PAPER
from huun.drawing.palette import FOCUS, INK
from huun_desktop.documents.binding import discard
from huun_desktop.documents.library_access import MIME, dropped_files
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.documents.tabs import short_title
from huun_desktop.documents.workspace import Workspace
from huun_desktop.library.actions import LibraryActions
from huun_desktop.library.sidebar import Sidebar
from huun_desktop.settings import TEXT_SIZES, Settings
from huun_desktop.widgets import theme
from huun_desktop.widgets.basics import Label, column, frame, row
from huun_desktop.widgets.fields import finish_typing
from huun_desktop.widgets.language import set_language
from huun_desktop.widgets.latin_shortcuts import LatinShortcuts
from huun_desktop.widgets.overflow import Overflow, reveal, screen_room
from huun_desktop.widgets.screen_reader import announce
from huun_desktop.widgets.surface import icon
from huun_desktop.widgets.tab_order import ReadingOrder
from huun_desktop.window.document_view import DocumentView
from huun_desktop.window.lighting import Lighting
from huun_desktop.window.menus import Menus, ViewActions
from huun_desktop.window.toolbar import Toolbar

if TYPE_CHECKING:
    from huun_desktop.window.place import Place

# The sheet grows smoothly. The menus and panels around it grow in these steps, at these multiples of 1366 × 700.
_ZOOMS = ((2.5, 2.0), (1.8, 1.5), (1.38, 1.2), (0, 1.0))
# With large text the library gives way sooner, to leave the sheet room to grow.
_SIDEBAR_FROM, _SIDEBAR_FROM_LARGE = 1240, 1366
# What the smallest window leaves to a document. Large text scrolls it rather than squeeze it further.
_NARROWEST_PAGES, _USUAL_PAGES = 900, QSize(1052, 478)
# Long enough for the first frame to reach the screen, and for keys typed meanwhile to be taken.
_FILL_IN_MS = 10


class MainWindow(QMainWindow):
    def __init__(self, settings: Settings, language: str | None = None) -> None:
        super().__init__()
        self.workspace = Workspace(self, settings)
        self.library_actions = LibraryActions(self, self.workspace)
        # None leaves it to the window's width.
        self._wants_sidebar: bool | None = None
        # Where the user was in each document whose widgets have yet to be built again, and what it held then.
        self._places: dict[AnyDocument, tuple[Place, object]] = {}
        self.view: DocumentView | None = None
        # The welcome page waits for the event loop: a document may be opened before that, and take its place.
        self._is_up = self._is_painted = False
        QTimer.singleShot(0, self, self._come_up)
        self._rezoom = QTimer(self, singleShot=True, interval=150)
        self._rezoom.timeout.connect(self._fit_zoom)
        self._calm = QTimer(self, singleShot=True, interval=8000)
        self._calm.timeout.connect(self._remark)
        set_language(language or settings.language)
        self.setWindowIcon(icon("icon"))
        self.setAcceptDrops(True)
        self.setMinimumSize(900, 560)
        if not self.restoreGeometry(settings.geometry):
            self.resize(screen_room(self).boundedTo(QSize(1366, 768)))
        self.lighting = Lighting(self, settings)
        theme.apply_theme(*self._zoom())
        self._build()
        self.lighting.changing.connect(self._drop_views_behind)
        self.workspace.rearranged.connect(self._show_current)
        self.workspace.changed.connect(self._show_state)
        self.workspace.remarked.connect(self._remark)
        self.workspace.remarked.connect(announce)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._end_undo_step)
        application.focusChanged.connect(self._reveal_focus)
        ReadingOrder(self)
        LatinShortcuts(self)

    def _end_undo_step(self) -> None:
        """What is typed on coming back to a field is undone by itself."""
        if self.workspace.current:
            self.workspace.current.pause()

    def _reveal_focus(self, _before: QWidget | None, now: QWidget | None) -> None:
        """Qt scrolls only for Tab, and large text puts much out of sight. Nothing may move under a click."""
        if now and theme.text_scale() > 1 and not QApplication.mouseButtons() and now.visibleRegion().isEmpty():
            reveal(now)

    def _build(self) -> None:
        theme.wear(BARK_PAPER)
        self._views: dict[AnyDocument, DocumentView] = {}
        self._welcome: QWidget | None = None
        actions = ViewActions(
            self.search_library,
            self.toggle_library,
            self.switch_language,
            self.lighting.choose,
            self.resize_text,
            self.find_anything,
        )
        self.menus = Menus(self, self.workspace, self.library_actions, actions)
        self.setMenuBar(self.menus)
        self._stack, self._sidebar = QStackedLayout(), Sidebar(self.workspace, self.library_actions)
        body = row(self._sidebar, (self._documents(), 1), gap=0)
        self.setCentralWidget(
            frame(column(Toolbar(self.menus, self.workspace, self.switch_language), (body, 1), gap=0))
        )
        self._saved, self._message, self._verdict = (Label(size=13) for _ in range(3))
        self._saved.setFixedWidth(theme.px(180))
        self._message.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        status = QStatusBar()
        status.setSizeGripEnabled(False)
        status.setFixedHeight(theme.px(23))
        status.addPermanentWidget(frame(row(self._saved, (self._message, 1), self._verdict, margin=(10, 0))), 1)
        self.setStatusBar(status)
        self._place_sidebar()
        if self._is_painted:
            self._sidebar.fill()
        if self._is_up:
            self._show_current()

    def _documents(self) -> QWidget | QStackedLayout:
        if theme.text_scale() <= 1:
            return self._stack
        pages = frame(self._stack)
        pages.setMinimumWidth(theme.px(_NARROWEST_PAGES))
        return Overflow(pages, _USUAL_PAGES * theme.zoom())

    def _come_up(self) -> None:
        self._is_up = True
        if self.view:
            (self.view.empty_name or self.view).setFocus()
        else:
            self._show_current()

    def _rebuild(self) -> None:
        for old in filter(None, (self.centralWidget(), self.menus)):
            discard(old)
        self._build()
        # Now, and not when the event loop next runs, so that the new controls can take the focus.
        for new in filter(None, (self.centralWidget(), self.menus)):
            new.show()
        self.workspace.rearranged.emit()

    def switch_language(self, language: str) -> None:
        self.workspace.settings.language = language
        set_language(language)
        self._rebuild()

    def _place_sidebar(self) -> None:
        fits = self.width() >= theme.px(_SIDEBAR_FROM_LARGE if theme.text_scale() > 1 else _SIDEBAR_FROM)
        self._sidebar.setVisible(fits if self._wants_sidebar is None else self._wants_sidebar)

    def toggle_library(self) -> None:
        self._wants_sidebar = self._sidebar.isHidden()
        self._place_sidebar()

    def search_library(self) -> None:
        if self._sidebar.isHidden():
            self.toggle_library()
        self._sidebar.fill()
        self._sidebar.search.setFocus()
        self._sidebar.search.selectAll()

    def find_anything(self) -> None:
        """Opens the list, or closes it if it is open."""
        from huun_desktop.window.finder import targets
        from huun_desktop.window.finder.overlay import Finder

        if shown := [each for each in self.findChildren(Finder) if each.isVisible()]:
            shown[0].dismiss()
            return
        self.activateWindow()
        workspace = self.workspace
        finder = Finder(self, targets.at_hand(workspace, self.menus), targets.further(workspace, self.library_actions))
        # A shortcut may close a tab or build the menus anew, and the list would lead to what is gone.
        workspace.rearranged.connect(finder.dismiss)

    def resize_text(self, step: int) -> None:
        """To the next size up or down, or with 0 to the usual one."""
        settings = self.workspace.settings
        index = min(max(TEXT_SIZES.index(settings.text_size) + step, 0), len(TEXT_SIZES) - 1)
        settings.text_size = TEXT_SIZES[index] if step else 100
        self._fit_zoom()
        self.workspace.remarked.emit(msg("Text size {n}%. Ctrl+0 brings back the usual one.", n=settings.text_size))

    def _zoom(self) -> tuple[float, float]:
        """For the window's size, and for the user's eyes."""
        room = min(self.width() / 1366, self.height() / 700)
        return next(zoom for threshold, zoom in _ZOOMS if room >= threshold), self.workspace.settings.text_size / 100

    def _fit_zoom(self) -> None:
        screen, text = self._zoom()
        if QApplication.activeModalWidget():
            self._rezoom.start()
        elif (screen * text, text) != (theme.zoom(), theme.text_scale()):
            from huun_desktop.window.place import Place

            library = Place(self._sidebar)
            self._drop_views_behind()
            if self.view:
                self._drop(self.view)
                self.view = None
            theme.apply_theme(screen, text)
            self._rebuild()
            library.restore(self._sidebar)

    def _drop(self, view: DocumentView) -> None:
        """At once, or Qt would still restyle its controls. It is built again when it comes to the front."""
        from huun_desktop.window.place import Place

        self._places[view.document] = Place(view), view.document.data
        discard(self._views.pop(view.document))
        QApplication.sendPostedEvents(view, QEvent.Type.DeferredDelete)

    def _drop_views_behind(self) -> None:
        # A dialog may belong to one of them.
        if not QApplication.activeModalWidget():
            for view in [view for view in self._views.values() if view is not self.view]:
                self._drop(view)

    def _show_current(self) -> None:
        workspace, current = self.workspace, self.workspace.front
        theme.wear(current.kind.look if current else BARK_PAPER)
        is_new, before = current not in self._views, self._stack.currentWidget()
        if current and is_new:
            self._views[current] = DocumentView(workspace, current, self.centralWidget(), bare=not self._is_painted)
            self._stack.addWidget(self._views[current])
            if current.whole:
                current.changed.connect(self._show_state)
        self.view = self._views[current] if current else None
        if not self.view and not self._welcome and self._is_up:
            from huun_desktop.window.welcome import welcome

            self._welcome = welcome(workspace)
            self._stack.addWidget(self._welcome)
        if (front := self.view or self._welcome) and front is not before:
            self._stack.setCurrentWidget(front)
            # Or a document out of sight would decide how much room this one needs.
            for widget, policy in ((before, QSizePolicy.Policy.Ignored), (front, QSizePolicy.Policy.Preferred)):
                if widget and theme.text_scale() > 1:
                    widget.setSizePolicy(policy, policy)
            if isinstance(before, DocumentView):
                before.go_behind()
            # Tabs and the library are walked with the arrows, but a nameless new document waits for its name.
            name = self.view.empty_name if self.view else None
            if (is_new and name) or not self._is_walking():
                (name or front).setFocus()
        if self.view:
            self.view.refresh()
        self.menus.follow(self.view)
        kept = [each for document in workspace.documents for each in (document, document.inner)]
        for closed in [document for document in self._views if document not in kept]:
            discard(self._views.pop(closed))
        # If the document has changed since, the controls' old values would undo that.
        self._places = {each: was for each, was in self._places.items() if each in kept and each.data is was[1]}
        if self.view and self.view.isVisible() and (was := self._places.pop(self.view.document, None)):
            was[0].restore(self.view)
        self._remark()
        self._show_state()

    def _is_walking(self) -> bool:
        focus = self.focusWidget()
        return focus is not None and (isinstance(focus, QTabBar) or focus.inherits("QListView"))

    def _show_state(self) -> None:
        document = self.workspace.current
        self.menus.name_steps(document)
        if document is None or self.view is None:
            self.setWindowTitle("Huun")
            self._saved.clear()
            self._verdict.clear()
            return
        # Qt takes `[*]` in a title for its own mark, and a doubled one for the text itself.
        self.setWindowTitle(f"{short_title(document, 200).replace('[*]', '[*][*]')}[*] — Huun")
        if self.isWindowModified() != document.modified:  # Or Qt sends the title to the window system again.
            self.setWindowModified(document.modified)
        if not self._calm.isActive():
            self._message.shows(self.view.hint)
        self._saved.shows(
            msg("Unsaved changes") if document.modified else msg("Saved") if document.path else msg("Not saved yet")
        )
        verdict, colour = self.view.verdict
        self._verdict.shows(verdict)
        self._verdict.tint(colour)

    def _remark(self, words: Words = "") -> None:
        self._message.shows(words or (self.view.hint if self.view else ""))
        # Not red: most remarks are good news.
        self._message.tint(FOCUS if words else INK)
        if words:
            self._calm.start()
        else:
            self._calm.stop()

    def paintEvent(self, _event: QPaintEvent) -> None:
        if not self._is_painted:
            self._is_painted = True
            QTimer.singleShot(_FILL_IN_MS, self, self._fill_in)

    def _fill_in(self) -> None:
        """The sheet is shown first. What stands beside it follows a moment later."""
        for view in self._views.values():
            view.fill_panel()
        self._sidebar.fill()
        self.workspace.library.start()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._place_sidebar()
        self._rezoom.start()

    def closeEvent(self, event: QCloseEvent) -> None:
        finish_typing()
        event.setAccepted(self.workspace.may_quit())
        self.workspace.settings.geometry = self.saveGeometry()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        current, mime = self.workspace.current, event.mimeData()
        is_for_party = mime.hasFormat(MIME) and current is not None and current.kind.role == "campaign"
        event.setAccepted(is_for_party or bool(dropped_files(mime)))

    def _is_over_library(self, event: QDropEvent) -> bool:
        return self._sidebar.rect().contains(self._sidebar.mapFrom(self, event.position().toPoint()))

    def dropEvent(self, event: QDropEvent) -> None:
        from huun_desktop.exchange.commands import take_dragged, take_dropped

        if not event.mimeData().hasFormat(MIME):
            take_dropped(self, self.workspace, dropped_files(event.mimeData()))
        elif not self._is_over_library(event):
            take_dragged(self, self.workspace, event.mimeData())
