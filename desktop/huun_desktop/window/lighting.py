"""Day or night. The colours change in place, so the system may change them in the middle of a word or a dialog."""

from PySide6 import QtWidgets
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAction, QGuiApplication

from huun_desktop.settings import Settings
from huun_desktop.widgets import theme
from huun_desktop.widgets.basics import Label
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.overflow import lay_out
from huun_desktop.widgets.surface import relit

_SCHEMES = {"system": Qt.ColorScheme.Unknown, "day": Qt.ColorScheme.Light, "night": Qt.ColorScheme.Dark}


class Lighting(QObject):
    # Every control is about to be restyled.
    changing = Signal()

    def __init__(self, parent: QObject, settings: Settings) -> None:
        super().__init__(parent)
        self._settings = settings
        self._ask_system()
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow)

    def choose(self, name: str) -> None:
        self._settings.theme = name
        self._ask_system()

    def _ask_system(self) -> None:
        """The title bar and the system's own dialogs follow the choice, where the system allows it."""
        hints = QGuiApplication.styleHints()
        hints.setColorScheme(_SCHEMES[self._settings.theme])
        self._follow(hints.colorScheme())

    def _follow(self, system: Qt.ColorScheme) -> None:
        chosen = self._settings.theme
        night = (system if chosen == "system" else _SCHEMES[chosen]) == Qt.ColorScheme.Dark
        if night != theme.is_night():
            self.changing.emit()
            _relight(night)


def _relight(night: bool) -> None:
    widgets = QtWidgets.QApplication.allWidgets
    # Restyling lays everything out again, which may scroll it.
    bars = [(each, each.value()) for each in widgets() if isinstance(each, QtWidgets.QScrollBar)]
    theme.set_night(night)
    for widget in widgets():
        _recolour(widget)
    lay_out()
    for bar, value in bars:
        bar.setValue(value)


def _recolour(widget: QtWidgets.QWidget) -> None:
    if isinstance(widget, Label):
        widget.tint(widget.role)
    elif isinstance(widget, Drawn):
        widget.redraw()
    elif isinstance(widget, QtWidgets.QAbstractButton) and not widget.icon().isNull():
        widget.setIcon(relit(widget.icon()))
    elif isinstance(widget, QtWidgets.QComboBox):
        for index in range(widget.count()):
            if not (old := widget.itemIcon(index)).isNull():
                widget.setItemIcon(index, relit(old))
    for action in widget.findChildren(QAction, options=Qt.FindChildOption.FindDirectChildrenOnly):
        action.setIcon(relit(action.icon()))
    # In PySide 6.9 a list view's own update wants an index.
    QtWidgets.QWidget.update(widget)
