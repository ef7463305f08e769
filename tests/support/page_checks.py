"""What must hold on any screen: a page, a running fight or a dialog."""

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QTextDocument, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLabel,
    QPushButton,
    QScrollArea,
    QTabBar,
    QWidget,
)

from huun.drawing.surface import Surface
from huun_desktop.widgets.drawn import Steps

MARKUP = "A&B <b> урон<3"


def visible(within, *kinds):
    return [widget for kind in kinds for widget in within.findChildren(kind) if widget.isVisible()]


def cut_texts(monkeypatch):
    """A list that gains each text that is drawn shortened from now on."""
    cut, fitted = [], Surface.fitted

    def spy(*arguments):
        text, style, whole = fitted(*arguments)
        cut.extend([] if whole else [text])
        return text, style, whole

    monkeypatch.setattr(Surface, "fitted", spy)
    return cut


def assert_fits(screen, where=""):
    screen.grab()
    for area in visible(screen, QScrollArea):
        assert area.widget().width() <= area.viewport().width(), where
    for widget in visible(screen, QPushButton, QLabel, QTabBar):
        if not (isinstance(widget, QLabel) and widget.wordWrap()):
            name = widget.accessibleName() or widget.property("text")
            assert widget.width() >= widget.sizeHint().width() - 2, (where, name)


def assert_ignores_the_wheel(app, screen):
    """Returns the number of controls tried."""
    before = app.data
    controls = [each for each in visible(screen, QAbstractSpinBox, QComboBox, Steps) if each.isEnabled()]
    spot, keys, phase = QPointF(5, 5), Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
    for widget in controls:
        widget.setFocus()
        for delta in (120, -120):
            event = QWheelEvent(spot, spot, QPoint(), QPoint(0, delta), Qt.MouseButton.NoButton, keys, phase, False)
            QApplication.sendEvent(widget, event)
            # An ignored event goes on to the page.
            assert not event.isAccepted() and app.data == before, widget.accessibleName()
    return len(controls)


def assert_no_markup(screen):
    """Returns the number of tips that quote MARKUP."""
    assert [label.text() for label in visible(screen, QLabel) if label.textFormat() != Qt.TextFormat.PlainText] == []
    tips = [widget.toolTip() for widget in visible(screen, QWidget) if "A&" in widget.toolTip()]
    for tip in tips:
        text = QTextDocument()
        text.setHtml(tip)
        assert MARKUP in text.toPlainText()
    return len(tips)


def named_controls(screen, where=""):
    """Those that Tab should reach. Qt stops once in a group of exclusive buttons; the arrows reach the others."""
    controls = {
        widget
        for widget in visible(screen, QWidget)
        if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and widget.isEnabled() and not widget.focusProxy()
    }
    assert [widget for widget in controls if not widget.accessibleName()] == [], where
    return {widget for widget in controls if widget.property("role") != "segment"}


def missed_by(app, keys, controls):
    """Those of the controls that none of these keys gives the focus to."""
    screen, missed = app.front, set(controls)
    # Painting each step would take most of the time.
    screen.setUpdatesEnabled(False)
    for key in keys:
        if missed:
            app.press(key)
            missed.discard(screen.focusWidget())
    screen.setUpdatesEnabled(True)
    return missed
