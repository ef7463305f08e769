"""Real widgets that paint themselves with the shared motifs, in units that grow with the window."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QEvent, QRect, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QHideEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QAbstractButton, QSlider, QWidget

from huun.core.i18n import Words
from huun.drawing.palette import FOCUS, HOVER, PAPER
from huun.drawing.shapes import Box, rounded
from huun.drawing.surface import Face, Surface
from huun_desktop.widgets import theme
from huun_desktop.widgets.language import say
from huun_desktop.widgets.surface import QtSurface

Painting = Callable[[Surface, Box], object]


class Drawn(QWidget):
    """Paints `draw`, and repaints only when the state it is shown differs from the last."""

    def __init__(self, parent: QWidget | None = None, painting: Painting | None = None) -> None:
        super().__init__(parent)
        self.scale, self.look = theme.zoom(), theme.look()
        self._painting = painting
        self._state: object = None

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width() / self.scale, self.height() / self.scale)

    def sized(self, width: float | None, height: float) -> "Drawn":
        """For use in an ordinary layout."""
        self.setFixedHeight(theme.px(height))
        if width is not None:
            self.setFixedWidth(theme.px(width))
        return self

    def shows(self, *state: object) -> bool:
        """Whether anything changed."""
        if state == self._state:
            return False
        self._state = state
        self.redraw()
        return True

    def redraw(self) -> None:
        self.update()

    def draw(self, surface: Surface) -> None:
        if self._painting:
            self._painting(surface, self.box)

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.draw(QtSurface(painter, self.scale, self.look))


class Board(Drawn):
    """Lays its children out as on a printed sheet. Its own art is painted once and kept."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._art: QPixmap | None = None
        self._arranged_for: QSize | None = None

    def arrange(self) -> None:
        """Places the children."""

    def place(self, child: QWidget, box: Box, face: Face | None = None, size: float = 0) -> None:
        left, top, right, bottom = (round(edge * self.scale) for edge in (box.x, box.y, box.right, box.bottom))
        if face:
            face, size = self.look.type(face, size)
            child.setFont(theme.exact_font(face, round(size * self.scale)))
        if isinstance(child, Drawn | DrawnButton | Steps):
            child.scale = self.scale
        child.setGeometry(QRect(left, top, right - left, bottom - top))
        if isinstance(child, Board):
            child.rearrange()

    def rearrange(self) -> None:
        self._arranged_for = self.size()
        self.arrange()
        self.redraw()

    def redraw(self) -> None:
        self._art = None
        self.update()

    def hideEvent(self, _event: QHideEvent) -> None:
        """A sheet's art takes megabytes, and only one sheet is in sight."""
        self._art = None

    def resizeEvent(self, _event: QResizeEvent) -> None:
        # A hidden board hears of its size only when shown, by which time its parent has arranged it.
        if self.size() != self._arranged_for:
            self.rearrange()

    def paintEvent(self, _event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._art is None or self._art.devicePixelRatio() != ratio:
            self._art = QPixmap(self.size() * ratio)
            self._art.setDevicePixelRatio(ratio)
            # A picture with nothing to see through is copied instead of blended.
            solid = self.testAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
            self._art.fill(theme.shade(self.look, PAPER, "fill") if solid else Qt.GlobalColor.transparent)
            with QPainter(self._art) as painter:
                self.draw(QtSurface(painter, self.scale, self.look))
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._art)


def _by_keyboard(event: QFocusEvent, before: bool) -> bool:
    if event.reason() in (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason):
        return before
    return event.reason() != Qt.FocusReason.MouseFocusReason


def focus_ring(surface: Surface, box: Box) -> None:
    surface.shape(rounded(box.inset(1), 7), None, FOCUS, 2)


def _move_focus(widget: QWidget, key: int) -> bool:
    """Arrow keys go to the nearest control that way, as the eye would."""
    ways = {Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1), Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0)}
    dx, dy = next((way for arrow, way in ways.items() if arrow == key), (0, 0))
    if not (dx or dy):
        return False
    here = widget.mapToGlobal(widget.rect().center())
    distances = {}
    for other in widget.window().findChildren(QWidget):
        if isinstance(other, DrawnButton | Steps) and other.isVisible() and other.isEnabled():
            offset = other.mapToGlobal(other.rect().center()) - here
            along, across = offset.x() * dx + offset.y() * dy, abs(offset.x() * dy + offset.y() * dx)
            if along > 4:
                distances[other] = along + across * 3
    if distances:
        min(distances, key=distances.__getitem__).setFocus(Qt.FocusReason.TabFocusReason)
    return True


class DrawnButton(QAbstractButton):
    def __init__(self, parent: QWidget | None = None, name: Words = "", painting: Painting | None = None) -> None:
        super().__init__(parent)
        self.scale, self.look = theme.zoom(), theme.look()
        self.ringed = False
        self._painting = painting
        self.setAccessibleName(say(name))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width() / self.scale, self.height() / self.scale)

    def draw(self, surface: Surface) -> None:
        if self._painting:
            self._painting(surface, self.box)

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            surface = QtSurface(painter, self.scale, self.look)
            self.draw(surface)
            if self.underMouse() and self.isEnabled():
                surface.shape(rounded(self.box.inset(1), 8), HOVER)
            if self.ringed and self.hasFocus():
                focus_ring(surface, self.box)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.ringed = _by_keyboard(event, self.ringed)
        super().focusInEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        elif not _move_focus(self, event.key()):
            super().keyPressEvent(event)


class Steps(QSlider):
    """A row of pips or boxes that holds one number. It is a slider to a screen reader.

    A click marks up to a step, and a click on the last marked step clears it. Digits and side arrows do the same.
    """

    chosen = Signal(int)

    def __init__(
        self,
        parent: QWidget | None,
        name: Words,
        places: Callable[[Box], Mapping[int, Box]],
        draw_step: Callable[[Surface, Box, int], object],
        limits: tuple[int, int],
    ) -> None:
        super().__init__(Qt.Orientation.Horizontal, parent)
        self.scale, self.look = theme.zoom(), theme.look()
        self.places, self._draw_step = places, draw_step
        self._ringed = False
        self._hovered: int | None = None
        # Given all that decides how a step looks, only the steps that change are painted again.
        self.look_of: Callable[[int], object] | None = None
        self._looks: dict[int, object] = {}
        self._state: object = None
        self.setRange(*limits)
        self.setAccessibleName(say(name))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        # Only assistive tools change the value directly.
        self.valueChanged.connect(self.chosen)

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width() / self.scale, self.height() / self.scale)

    def shows(self, value: int, *state: object) -> None:
        if (value, state) != self._state:
            self._state = (value, state)
            with QSignalBlocker(self):
                self.setValue(value)
            self._update_changed()

    def sliderChange(self, change: QSlider.SliderChange) -> None:
        # Qt's own would repaint every step.
        if self.look_of is None or change != QSlider.SliderChange.SliderValueChange or not self.signalsBlocked():
            super().sliderChange(change)

    def _update_changed(self) -> None:
        if self.look_of is None:
            self.update()
            return
        for step, place in self.places(self.box).items():
            if (look := self.look_of(step)) != self._looks.get(step):
                self._looks[step] = look
                self.update(self._reach(place))

    def _reach(self, place: Box) -> QRect:
        """A step's art may hang over its edge."""
        return QRect(int((place.x - 7) * self.scale), 0, int((place.w + 15) * self.scale), self.height())

    def _step_at(self, event: QMouseEvent) -> int | None:
        x, y = event.position().x() / self.scale, event.position().y() / self.scale
        near = {
            step: abs(x - place.cx)
            for step, place in self.places(self.box).items()
            if abs(x - place.cx) <= place.w / 2 + 6 and abs(y - place.cy) <= place.h / 2 + 12
        }
        return min(near, key=near.__getitem__, default=None)

    def after_click(self, step: int) -> int:
        return step - 1 if step == self.value() else step

    def paintEvent(self, event: QPaintEvent) -> None:
        stale = event.region()
        with QPainter(self) as painter:
            surface = QtSurface(painter, self.scale, self.look)
            for step, place in self.places(self.box).items():
                if self.look_of and not stale.intersects(self._reach(place)):
                    continue
                self._draw_step(surface, place, step)
                if step == self._hovered:
                    surface.shape(rounded(place.inset(-2), min(place.w, place.h) / 2.5), HOVER)
            if self._ringed and self.hasFocus():
                focus_ring(surface, self.box)

    def _hover(self, step: int | None) -> None:
        if step != self._hovered:
            self._hovered = step
            self.setCursor(Qt.CursorShape.ArrowCursor if step is None else Qt.CursorShape.PointingHandCursor)
            self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self._step_at(event))

    def leaveEvent(self, _event: QEvent) -> None:
        self._hover(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (step := self._step_at(event)) is not None:
            self.chosen.emit(self.after_click(step))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._ringed = _by_keyboard(event, self._ringed)
        super().focusInEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        rightwards = -1 if self.invertedAppearance() else 1
        keys = {Qt.Key.Key_Right: rightwards, Qt.Key.Key_Left: -rightwards, Qt.Key.Key_Plus: 1, Qt.Key.Key_Minus: -1}
        change = next((change for key, change in keys.items() if key == event.key()), 0)
        if change or event.text().isdecimal():
            value = self.value() + change if change else int(event.text())
            if self.minimum() <= value <= self.maximum():
                self.chosen.emit(value)
        elif not _move_focus(self, event.key()):
            event.ignore()
