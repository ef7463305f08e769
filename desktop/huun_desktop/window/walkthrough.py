"""The player's and the GM's walk-throughs: a window of its own, which stays open while the reader follows it."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QScrollArea, QWidget

from huun.core.i18n import msg
from huun.core.walkthrough import read_walkthrough
from huun.drawing import ornament
from huun.drawing.look import BARK_PAPER
from huun.drawing.palette import SIDEBAR_LABEL
from huun.drawing.surface import Face
from huun_desktop.documents.binding import discard
from huun_desktop.widgets.basics import button, column, frame, no_mnemonic, row
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.fields import ChoiceField
from huun_desktop.widgets.language import say, translator
from huun_desktop.widgets.overflow import screen_room
from huun_desktop.widgets.theme import font, px, wearing
from huun_desktop.window.chapter_list import ChapterList
from huun_desktop.window.walkthrough_page import section_page

_TITLES = {"player": msg("Player’s walk-through"), "gm": msg("GM’s walk-through")}
# One for each section, in order.
_PICTURES = {
    "player": ("tepeu", "actions/print", "actions/die", "gear/pack", "actions/search"),
    "gm": ("foes/owl", "gear/pamitli", "actions/edit", "hurakan", "actions/print", "kukumatz", "gear/macuahuitl"),
}


class WalkthroughWindow(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self._reader = "player"
        self._places = dict.fromkeys(_TITLES, 0)
        self._body: QWidget | None = None
        self._layout = column()
        self.setLayout(self._layout)
        self.setObjectName("walkthrough-window")
        self.resize(screen_room(self).boundedTo(QSize(px(900), px(620))))
        for keys in ("Esc", "Ctrl+W"):
            QShortcut(QKeySequence(keys), self).activated.connect(self.close)

    def open(self, reader: str) -> None:
        self._reader = reader
        self.rebuild()
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self.raise_()
        self.activateWindow()

    def rebuild(self) -> None:
        """In the present language and zoom, at the same section."""
        if self._body:
            discard(self._body)
        self.setMinimumSize(screen_room(self).boundedTo(QSize(px(620), px(360))))
        self.setWindowTitle(say(_TITLES[self._reader]))
        self._sections = read_walkthrough(self._reader, translator().language)
        with wearing(BARK_PAPER):
            self._page = QScrollArea(widgetResizable=True)
            self._page.setAccessibleName(self.windowTitle())
            self._next = button("", self._go_on, main=True)
            foot = frame(row(None, self._next, margin=(14, 5)), "pagebar")
            self._body = frame(row(self._sidebar(), (column((self._page, 1), foot, gap=0), 1), gap=0))
        self._layout.addWidget(self._body)
        self._turn_to(self._places[self._reader])
        self._body.show()
        self._chapters.setFocus()

    def _sidebar(self) -> QWidget:
        switch = ChoiceField(msg("Walk-through"), list(_TITLES.items())).narrow()
        switch.setFont(font(Face.DISPLAY, px(16)))
        switch.shows(self._reader)
        switch.chosen.connect(self.open)
        frieze = Drawn(painting=lambda surface, box: ornament.fret(surface, box, SIDEBAR_LABEL)).sized(None, 13)
        self._chapters: ChapterList = ChapterList()
        titles = (section.title for section in self._sections)
        self._chapters.shows(zip(titles, _PICTURES[self._reader], strict=True), self._places[self._reader])
        self._chapters.currentRowChanged.connect(self._turn_to)
        sidebar = frame(column(switch, frieze, (self._chapters, 1), margin=12), "dark-panel")
        sidebar.setFixedWidth(px(240))
        return sidebar

    def _turn_to(self, index: int) -> None:
        self._places[self._reader] = index
        with wearing(BARK_PAPER):
            self._page.setWidget(section_page(self._sections[index], _PICTURES[self._reader][index]))
        following = self._sections[index + 1 :]
        onward = msg("Next: {section}", section=following[0].title) if following else msg("Close")
        self._next.setText(no_mnemonic(onward))
        self._next.setAccessibleName(say(onward))

    def _go_on(self) -> None:
        following = self._chapters.currentRow() + 1
        if following < len(self._sections):
            self._chapters.setCurrentRow(following)
        else:
            self.close()


def show_walkthrough(parent: QWidget, reader: str) -> None:
    (parent.findChild(WalkthroughWindow) or WalkthroughWindow(parent)).open(reader)


def rebuild_walkthrough(parent: QWidget) -> None:
    if window := parent.findChild(WalkthroughWindow):
        window.rebuild()
