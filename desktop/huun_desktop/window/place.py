"""What only the widgets know: the cursor, the scrolling, and what is typed or chosen outside any document."""

from collections import defaultdict
from collections.abc import Iterator

from PySide6.QtWidgets import QAbstractButton, QComboBox, QLineEdit, QPlainTextEdit, QScrollBar, QSpinBox, QWidget

from huun_desktop.widgets.overflow import lay_out, reveal

# A control's class and name, which of its namesakes it is, and how many they are.
_Key = tuple[type, str, int, int]


def _controls(root: QWidget) -> dict[_Key, QWidget]:
    namesakes = defaultdict(list)
    for widget in root.findChildren(QWidget):
        holder = widget.parentWidget()
        # A scroll bar comes and goes with the size, and is two levels inside its area.
        area = holder.parentWidget() if holder and isinstance(widget, QScrollBar) else None
        if area and area.isVisibleTo(root):
            namesakes[type(area), f"{area.accessibleName()} {holder and holder.objectName()}"].append(widget)
        elif widget.accessibleName() and widget.isVisibleTo(root):
            namesakes[type(widget), widget.accessibleName()].append(widget)
    return {(*name, n, len(same)): widget for name, same in namesakes.items() for n, widget in enumerate(same)}


def _held(widget: QWidget) -> str | int | None:
    if isinstance(widget, QLineEdit):
        return widget.text()
    if isinstance(widget, QSpinBox):
        return widget.value()
    if isinstance(widget, QComboBox):
        return widget.currentIndex()
    return widget.isChecked() if isinstance(widget, QAbstractButton) and widget.isCheckable() else None


def _enter(widget: QWidget, held: str | int) -> None:
    """As the user did, so that whatever follows the control follows it again."""
    if isinstance(widget, QLineEdit):
        widget.setText(str(held))
    elif isinstance(widget, QSpinBox):
        widget.setValue(int(held))
    elif isinstance(widget, QComboBox) and 0 <= int(held) < widget.count():
        widget.setCurrentIndex(int(held))
        widget.activated.emit(held)
    elif isinstance(widget, QAbstractButton) and (held or not widget.group()):
        widget.click()


def _selection(widget: QWidget | None) -> tuple[int, int]:
    """Its anchor, and the cursor."""
    if isinstance(widget, QPlainTextEdit):
        return widget.textCursor().anchor(), widget.textCursor().position()
    if not isinstance(widget, QLineEdit):
        return 0, 0
    cursor = widget.cursorPosition()
    return widget.selectionStart() + widget.selectionEnd() - cursor if widget.hasSelectedText() else cursor, cursor


def _select(widget: QWidget, anchor: int, position: int) -> None:
    if isinstance(widget, QPlainTextEdit):
        cursor = widget.textCursor()
        cursor.setPosition(anchor)
        cursor.setPosition(position, cursor.MoveMode.KeepAnchor)
        widget.setTextCursor(cursor)
    elif isinstance(widget, QLineEdit):
        widget.setCursorPosition(anchor)
        widget.cursorForward(True, position - anchor)


class Place:
    """Noted before a part of the window is built anew at another size, and restored in the new one."""

    def __init__(self, root: QWidget) -> None:
        controls, focus = _controls(root), root.window().focusWidget()
        self._held = {key: held for key, widget in controls.items() if (held := _held(widget)) is not None}
        self._focus = next((key for key, widget in controls.items() if widget is focus), None)
        self._selection = _selection(focus)
        self._scrolled = {
            key: bar.value() / (bar.maximum() + bar.pageStep())
            for key, bar in controls.items()
            if isinstance(bar, QScrollBar) and bar.value()
        }

    def _differing(self, root: QWidget) -> Iterator[tuple[QWidget, str | int]]:
        controls = _controls(root)
        for key, held in self._held.items():
            if key in controls and _held(controls[key]) != held:
                yield controls[key], held
                # One choice may bring up other controls.
                controls = _controls(root)

    def restore(self, root: QWidget) -> None:
        for widget, held in self._differing(root):
            _enter(widget, held)
        lay_out()
        controls = _controls(root)
        for key, share in self._scrolled.items():
            if isinstance(bar := controls.get(key), QScrollBar):
                bar.setValue(round(share * (bar.maximum() + bar.pageStep())))
        if self._focus in controls:
            controls[self._focus].setFocus()
            _select(controls[self._focus], *self._selection)
            reveal(controls[self._focus])
