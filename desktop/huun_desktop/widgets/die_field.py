"""Where a player types what real dice showed."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QShortcut

from huun.core.i18n import Words, joined, msg
from huun_desktop.widgets.basics import tipped
from huun_desktop.widgets.fields import OptionalNumber
from huun_desktop.widgets.theme import px


def die_field(name: Words, enter: Callable[[], object], most: int = 20, role: str = "die") -> OptionalNumber:
    field = tipped(OptionalNumber(name, 1, most, "?"), joined((name, msg("Type it and press Enter.")), ". "))
    field.setButtonSymbols(OptionalNumber.ButtonSymbols.NoButtons)
    field.setAlignment(Qt.AlignmentFlag.AlignCenter)
    field.setProperty("role", role)
    field.setFixedSize(px(36), px(36))
    for key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
        # Given to the constructor along with a function, the context has no effect.
        QShortcut(key, field, enter).setContext(Qt.ShortcutContext.WidgetShortcut)
    return field
