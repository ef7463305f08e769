"""Tells a screen reader of what happens away from the focus."""

from PySide6 import QtGui
from PySide6.QtWidgets import QApplication

from huun.core.i18n import Words
from huun_desktop.widgets.language import say


def announce(words: Words) -> None:
    if (text := say(words)) and (window := QApplication.activeWindow()):
        QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(window, text))
