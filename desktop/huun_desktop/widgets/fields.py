"""Input fields that behave on a live sheet.

They report each of the user's keystrokes at once, so that the document never lags behind the screen. They take a new
value only if it differs, leave the wheel to the page, and leave undo to the document.
"""

from collections.abc import Mapping, Sequence
from typing import Self

from PySide6 import QtGui, QtWidgets
from PySide6.QtCore import QEvent, QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import (
    QAction,
    QContextMenuEvent,
    QFocusEvent,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QShowEvent,
    QValidator,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QLabel,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QPushButton,
    QSizePolicy,
    QSpinBox,
    QWidget,
)

from huun.core.i18n import Words, figure, folded, joined, signed
from huun.core.model import MAX_LINE, clean_text
from huun.core.rule_tables import Entry
from huun.drawing.surface import Face
from huun_desktop.widgets.basics import no_mnemonic, row
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import font, px

Options = Sequence[tuple[object, Words]]
_MOST_LINES = 22


def named(table: Mapping[str, Entry]) -> Options:
    return [(key, entry.name) for key, entry in table.items()]


def valued(table: Mapping[str, Entry]) -> Options:
    """Each entry with what it adds to a roll."""
    return [(key, joined((signed(e.value) if e.value else "", e.name), "  ")) for key, e in table.items()]


def finish_typing() -> None:
    """Takes in a character that is still being composed. A half-typed number gives way to the one that counts."""
    QtGui.QGuiApplication.inputMethod().commit()
    if isinstance(field := QtWidgets.QApplication.focusWidget(), QSpinBox):
        field.interpretText()


def _is_shortcut(event: QEvent) -> bool:
    """A text field would claim undo for its own history, and on Linux Ctrl+E for the end of the line."""
    return isinstance(event, QKeyEvent) and (
        event.matches(QKeySequence.StandardKey.Undo)
        or event.matches(QKeySequence.StandardKey.Redo)
        or (event.key() == Qt.Key.Key_E and event.modifiers() == Qt.KeyboardModifier.ControlModifier)
    )


def _show_without_undo(menu: QMenu, event: QContextMenuEvent) -> None:
    for name in ("edit-undo", "edit-redo"):
        if action := menu.findChild(QAction, name):
            menu.removeAction(action)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.popup(event.globalPos())


class LineField(QLineEdit):
    def __init__(self, name: Words, placeholder: Words = "", parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAccessibleName(say(name))
        self.setPlaceholderText(say(placeholder))
        self.setMaxLength(MAX_LINE)

    def shows(self, text: str) -> None:
        if clean_text(self.text()) != text:
            self.setText(text)
            if not self.hasFocus():
                self.setCursorPosition(0)

    def event(self, event: QEvent) -> bool:
        return False if _is_shortcut(event) else super().event(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        _show_without_undo(self.createStandardContextMenu(), event)


class TitleField(LineField):
    """A name in large letters on a ruled line. A long one gets smaller letters."""

    def __init__(self, name: Words, size: float) -> None:
        super().__init__(name, name)
        self._fonts = [font(Face.DISPLAY, px(size * share)) for share in (1, 0.9, 0.8, 0.7)]
        self.setProperty("role", "ruled")
        self.setFont(self._fonts[0])
        self.setFixedHeight(px(size * 1.35))
        self.textChanged.connect(self._fit)

    def _fit(self) -> None:
        room = self.width() - px(8)
        fitting = (each for each in self._fonts if QtGui.QFontMetrics(each).horizontalAdvance(self.text()) <= room)
        self.setFont(next(fitting, self._fonts[-1]))

    def resizeEvent(self, event: QtGui.QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()


class ProseField(QPlainTextEdit):
    edited = Signal(str)

    def __init__(self, name: Words, placeholder: Words = "") -> None:
        super().__init__()
        self.setAccessibleName(say(name))
        self.setPlaceholderText(say(placeholder))
        self.setTabChangesFocus(True)
        self.setUndoRedoEnabled(False)
        self._least_lines = 0
        self.textChanged.connect(self._report)

    def _text(self) -> str:
        # toPlainText would turn no-break spaces into plain ones.
        return self.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")

    def _report(self) -> None:
        self._fit()
        self.edited.emit(self._text())

    def growing(self, least_lines: int) -> Self:
        """As tall as its text, up to a screenful."""
        self._least_lines = least_lines
        self._fit()
        return self

    def _fit(self) -> None:
        if not self._least_lines:
            return
        text, line = self.document(), self.fontMetrics().lineSpacing()
        # Qt lays out only the paragraphs that it is asked about.
        blocks = map(text.findBlockByNumber, range(min(text.blockCount(), _MOST_LINES)))
        height = sum(text.documentLayout().blockBoundingRect(block).height() for block in blocks)
        margin = text.documentMargin()
        height = max(self._least_lines * line + margin, min(height, _MOST_LINES * line))
        self.setFixedHeight(round(height + margin) + px(10))

    def resizeEvent(self, event: QtGui.QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._fit()

    def shows(self, text: str) -> None:
        if clean_text(self._text()) != text:
            position = self.textCursor().position()
            with QSignalBlocker(self):
                self.setPlainText(text)
            cursor = QtGui.QTextCursor(self.document())
            cursor.setPosition(min(position, self.document().characterCount() - 1))
            self.setTextCursor(cursor)
            self._fit()

    def event(self, event: QEvent) -> bool:
        return False if _is_shortcut(event) else super().event(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        _show_without_undo(self.createStandardContextMenu(), event)


class NumberField(QSpinBox):
    """Takes any dash for a minus."""

    def __init__(self, name: Words, low: int, high: int, parent: QWidget | None = None, *, sign: bool = False) -> None:
        super().__init__(parent)
        self._sign = sign
        self.setAccessibleName(say(name))
        self.setRange(low, high)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def shows(self, value: int) -> None:
        if value != self.value():
            with QSignalBlocker(self):
                self.setValue(value)

    def textFromValue(self, value: int) -> str:
        return signed(value) if self._sign and value else figure(value)

    def valueFromText(self, text: str) -> int:
        try:
            return int(folded(text))
        except ValueError:
            return self.minimum() if self.specialValueText() else self.value()

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        typed, state = folded(text), QValidator.State
        if text == self.specialValueText() != "" or (not typed and self.specialValueText()):
            return state.Acceptable, text, position
        if typed in ("", "+") or (typed == "-" and self.minimum() < 0):
            return state.Intermediate, text, position
        digits = typed[1:] if typed[0] in "+-" else typed
        if not digits.isdecimal() or len(digits) > 9 or not min(self.minimum(), 0) <= int(typed) <= self.maximum():
            return state.Invalid, text, position
        return state.Acceptable if int(typed) >= self.minimum() else state.Intermediate, text, position

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def event(self, event: QEvent) -> bool:
        return False if _is_shortcut(event) else super().event(event)


class OptionalNumber(NumberField):
    """A number that may be left out; `nothing` stands in its place."""

    def __init__(self, name: Words, low: int, high: int, nothing: Words = "–") -> None:
        super().__init__(name, low - 1, high)
        self.setSpecialValueText(say(nothing))
        self.setValue(low - 1)

    @property
    def given(self) -> int | None:
        return None if self.value() == self.minimum() else self.value()

    def shows(self, value: int | None) -> None:
        super().shows(self.minimum() if value is None else value)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        # Or a click would put the cursor after the dash, and the digit typed there would make a minus of it.
        QTimer.singleShot(0, self, self.selectAll)


def _two_lines(text: str, metrics: QtGui.QFontMetrics, room: int) -> list[str]:
    """It breaks after a colon or a comma if it can."""
    if metrics.horizontalAdvance(text) <= room:
        return [text]
    breaks = [at for at, letter in enumerate(text) if letter == " " and metrics.horizontalAdvance(text[:at]) <= room]
    pauses = [at for at in breaks if text[at - 1] in ":," and metrics.horizontalAdvance(text[at + 1 :]) <= room]
    at = max(pauses or breaks, default=0)
    return [
        metrics.elidedText(line.strip(), Qt.TextElideMode.ElideMiddle, room) for line in (text[:at], text[at:]) if line
    ]


class ChoiceField(QComboBox):
    chosen = Signal(object)

    def __init__(self, name: Words, options: Options = ()) -> None:
        super().__init__()
        self._options: Options = ()
        self._buddy: QLabel | None = None
        self.setAccessibleName(say(name))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setMinimumWidth(px(60))
        self.setMaxVisibleItems(16)
        self.offer(options)
        self.activated.connect(self._report)

    def showEvent(self, event: QShowEvent) -> None:
        """On Linux, Qt gives a drop-down's value for its name, and takes the name from a label beside it."""
        super().showEvent(event)
        if self._buddy is None:
            self._buddy = QLabel(no_mnemonic(self.accessibleName()), self.parentWidget())
            self._buddy.setTextFormat(Qt.TextFormat.PlainText)
            self._buddy.setAccessibleName(self.accessibleName())
            self._buddy.setBuddy(self)
            self._buddy.hide()
            self.destroyed.connect(self._buddy.deleteLater)

    def _report(self, index: int) -> None:
        self.chosen.emit(self._options[index][0])

    @property
    def value(self) -> object:
        return self._options[self.currentIndex()][0] if self.currentIndex() >= 0 else None

    def offer(self, options: Options) -> None:
        if options != self._options:
            self._options = options
            self.clear()
            self.addItems([say(words)[:80] for _, words in options])

    def shows(self, value: object) -> None:
        index = next((index for index, (option, _) in enumerate(self._options) if option == value), -1)
        if index != self.currentIndex():
            self.setPlaceholderText(str(value) if index < 0 and value else "")
            self.setCurrentIndex(index)

    def narrow(self) -> Self:
        """Takes the width that it is given, instead of its longest option's."""
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        # Or new options would all be measured, and everything around laid out again.
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContentsOnFirstShow)
        return self

    def paintEvent(self, event: QPaintEvent) -> None:
        """A long choice takes two small lines. Qt would cut it off in mid-letter, and the number at its end too."""
        option = QtWidgets.QStyleOptionComboBox()
        self.initStyleOption(option)
        control, field = QtWidgets.QStyle.ComplexControl.CC_ComboBox, QtWidgets.QStyle.SubControl.SC_ComboBoxEditField
        room = self.style().subControlRect(control, option, field, self)
        if self.fontMetrics().horizontalAdvance(option.currentText) <= room.width():
            super().paintEvent(event)
            return
        small = self.font()
        small.setPixelSize(px(12))
        lines = _two_lines(option.currentText, QtGui.QFontMetrics(small), room.width())
        with QPainter(self) as painter:
            self.style().drawComplexControl(control, option, painter, self)
            painter.setFont(small)
            painter.setPen(option.palette.text().color())
            for index, text in enumerate(lines):
                shift = px(11 * index - 5.5 * (len(lines) - 1))
                painter.drawText(room.translated(0, shift), Qt.AlignmentFlag.AlignVCenter, text)

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + px(24))
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class CheckField(QCheckBox):
    def __init__(self, name: Words) -> None:
        super().__init__(no_mnemonic(name))
        self.setAccessibleName(say(name))


class Switch(QPushButton):
    """A check box in the shape of a segment, for where room is short."""

    def __init__(self, name: Words) -> None:
        super().__init__(no_mnemonic(name))
        self.setProperty("role", "segment")
        self.setAccessibleName(say(name))
        self.setCheckable(True)
        self.setAutoDefault(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)


class Segments(QWidget):
    """A few choices, all in view."""

    chosen = Signal(object)

    def __init__(self, name: Words, options: Options) -> None:
        super().__init__()
        self._options = options
        self._group = QButtonGroup(self)
        for index, (_, words) in enumerate(options):
            button = Switch(words)
            button.setAccessibleName(f"{say(name)}: {say(words)}")
            button.setMinimumWidth(px(22))
            self._group.addButton(button, index)
        self.setLayout(row(*self._group.buttons(), gap=3))
        self._group.idClicked.connect(self._report)

    def _report(self, index: int) -> None:
        self.chosen.emit(self._options[index][0])

    def shows(self, value: object) -> None:
        for index, (option, _) in enumerate(self._options):
            if option == value:
                self._group.button(index).setChecked(True)
