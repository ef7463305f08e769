"""A small button that shows its key."""

from collections.abc import Callable

from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined
from huun_desktop.widgets.basics import button, no_mnemonic, tipped
from huun_desktop.widgets.theme import px


def keyed_button(key: str, name: Words, tip: Words, act: Callable[[], object]) -> QWidget:
    widget = tipped(button(name, act), tip)
    widget.setText(no_mnemonic(joined((key, name), "  ")))
    widget.setProperty("role", "segment")
    widget.setMinimumWidth(px(40))
    QShortcut(key, widget, widget.click).setAutoRepeat(False)
    return widget
