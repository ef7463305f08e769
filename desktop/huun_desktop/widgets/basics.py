"""Labels, buttons and layouts in Huun's style. Users' text is never read as markup."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from PySide6 import QtWidgets
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from huun.core.i18n import Words
from huun.drawing import ornament
from huun.drawing.palette import INK, LABEL, ORNAMENT, PAPER
from huun.drawing.surface import Face
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.language import say
from huun_desktop.widgets.surface import icon, spaced_icon
from huun_desktop.widgets.theme import TEXT_SIZE, font, look, px, shade

_AS_MARKUP = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "\n": "<br>"})
W = TypeVar("W", bound=QWidget)
# A part of a layout: a widget or layout, one with its share of the spare room, or None for empty stretch.
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | None


def no_mnemonic(words: Words) -> str:
    """For buttons, tabs and menus, where `&` would underline a letter."""
    return " ".join(say(words).split()).replace("&", "&&")


def as_tip(words: Words) -> str:
    text = say(words)[:2000].translate(_AS_MARKUP)
    return f"<qt>{text}</qt>" if text else ""


class Label(QLabel):
    def __init__(
        self,
        words: Words = "",
        face: Face = Face.TEXT,
        size: float = TEXT_SIZE,
        colour: str = INK,
        *,
        wrap: bool = False,
    ) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setFont(font(face, px(size)))
        self.setWordWrap(wrap)
        if wrap:
            # Or one very long word would widen the whole window.
            self.setMinimumWidth(px(40))
        self._look = look()
        self.tint(colour)
        self.shows(words)

    def tint(self, colour: str) -> None:
        self.role = colour
        palette, colour = self.palette(), shade(self._look, colour, "text")
        if palette.color(QPalette.ColorRole.WindowText) != QColor(colour):
            palette.setColor(QPalette.ColorRole.WindowText, QColor(colour))
            self.setPalette(palette)

    def shows(self, words: Words) -> None:
        if (text := say(words)) != self.text():
            self.setText(text)


def caption(words: Words) -> Label:
    return Label(words, Face.BOLD, 12, LABEL)


def hint(words: Words = "") -> Label:
    return Label(words, Face.ITALIC, 13, LABEL, wrap=True)


def heading(title: Words, note: Words = "") -> Drawn:
    widget = Drawn(painting=lambda surface, box: ornament.heading(surface, box, title, 16, note, 12)).sized(None, 26)
    widget.setAccessibleName(say(title))
    return widget


def picture(name: str, size: float, colour: str = INK) -> Drawn:
    return Drawn(painting=lambda surface, box: surface.picture(name, box, colour)).sized(size, size)


class _Button(QPushButton):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter presses the button that has the focus, as it does a drawn one."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


def button(words: Words, act: Callable[[], object], sign: str = "", *, main: bool = False) -> QPushButton:
    widget = _Button(no_mnemonic(words))
    widget.setAccessibleName(say(words))
    widget.setAutoDefault(False)
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    if sign:
        widget.setIcon(spaced_icon(f"actions/{sign}", PAPER if main else ORNAMENT))
        widget.setIconSize(QSize(px(20), px(16)))
    if main:
        widget.setProperty("role", "main")
    widget.clicked.connect(lambda: act())
    return widget


def icon_button(name: Words, sign: str, act: Callable[[], object], parent: QWidget | None = None) -> QToolButton:
    widget = QToolButton(parent)
    widget.setIcon(icon(f"actions/{sign}"))
    widget.setIconSize(QSize(px(18), px(18)))
    widget.setAccessibleName(say(name))
    widget.setToolTip(as_tip(name))
    widget.clicked.connect(lambda: act())
    return widget


def _filled(layout: QBoxLayout, parts: tuple[Part, ...], gap: float, margin: float | tuple[float, float]) -> None:
    across, down = margin if isinstance(margin, tuple) else (margin, margin)
    layout.setContentsMargins(px(across), px(down), px(across), px(down))
    layout.setSpacing(px(gap))
    for part in parts:
        item, stretch = part if isinstance(part, tuple) else (part, 0)
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item, stretch)
        else:
            layout.addWidget(item, stretch)


def row(*parts: Part, gap: float = 8, margin: float | tuple[float, float] = 0) -> QHBoxLayout:
    layout = QHBoxLayout()
    _filled(layout, parts, gap, margin)
    return layout


def column(*parts: Part, gap: float = 8, margin: float | tuple[float, float] = 0) -> QVBoxLayout:
    layout = QVBoxLayout()
    _filled(layout, parts, gap, margin)
    return layout


def captioned(words: Words, widget: QWidget) -> QVBoxLayout:
    return column(caption(words), widget, gap=2)


def labelled(words: Words, widget: QWidget, width: float = 0) -> QHBoxLayout:
    """A caption and its field on one line. With a `width` for the caption, the field takes the rest."""
    label = Label(words, size=13, colour=LABEL, wrap=bool(width))
    if width:
        label.setFixedWidth(px(width))
    return row(label, (widget, int(bool(width))), gap=5)


def grid(parts: Iterable[QWidget], across: int, gap: float = 6) -> QGridLayout:
    layout = QGridLayout()
    layout.setSpacing(px(gap))
    for index, widget in enumerate(parts):
        layout.addWidget(widget, *divmod(index, across))
    for index in range(across):
        layout.setColumnStretch(index, 1)
    return layout


def tipped(widget: W, words: Words) -> W:
    widget.setToolTip(as_tip(words))
    return widget


class _Ground(QFrame):
    """A solid background. Qt is told so, and then paints nothing that lies beneath it."""

    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def paintEvent(self, _event: QPaintEvent) -> None:
        option = QtWidgets.QStyleOption()
        option.initFrom(self)
        with QPainter(self) as painter:
            self.style().drawPrimitive(QtWidgets.QStyle.PrimitiveElement.PE_Widget, option, painter, self)
            if self.frameWidth():
                self.drawFrame(painter)


def frame(layout: QLayout, look: str = "") -> QFrame:
    """`look` names a background in the style sheet: paper, card, panel…"""
    widget = _Ground() if look in ("paper", "ground") else QFrame()
    widget.setObjectName(look)
    widget.setLayout(layout)
    return widget


def card(layout: QLayout) -> QFrame:
    layout.setContentsMargins(px(10), px(8), px(10), px(8))
    return frame(layout, "card")


def scrolled(content: QWidget) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    return area


def page(*parts: Part) -> QScrollArea:
    """A white page of sections, one under another."""
    return scrolled(frame(column(*parts, None, margin=(14, 10)), "paper"))


def split_panel(fixed: QLayout, moving: QLayout) -> QFrame:
    """A side panel whose top stays in view while the rest scrolls."""
    fixed.setContentsMargins(px(13), px(8), px(13), 0)
    moving.setContentsMargins(px(12), 0, px(3), px(8))
    content = frame(moving, "ground")
    content.setFixedWidth(px(248))
    area = scrolled(content)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setMinimumHeight(px(120))
    area.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
    return frame(column(fixed, (row(area, margin=(1, 0)), 1), gap=6))


def show_if(widget: QWidget, wanted: object) -> None:
    if not wanted:
        widget.hide()
    # One with no parent yet would flash up as a window of its own.
    elif widget.isHidden() and widget.parentWidget():
        widget.show()
