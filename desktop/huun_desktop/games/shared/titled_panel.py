"""The side panel of a document that has no numbers to explain."""

from typing import Any

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, msg
from huun_desktop.documents.binding import Binder
from huun_desktop.widgets.basics import Part, caption, column, frame, heading, hint


def titled_panel(bind: Binder[Any, Any], title: Words, how: Words, *parts: Part) -> QWidget:
    name = bind.line("name", msg("Title"), title)
    name.setObjectName("name")
    top = (heading(title), caption(msg("Title")), name, hint(how), bind.warnings(lambda _: True))
    return frame(column(*top, *parts, gap=6, margin=(14, 10)))
