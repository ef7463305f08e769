"""A page with nothing on it yet."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, msg
from huun_desktop.documents.binding import Binder
from huun_desktop.games.shared.encounter.kit import SET_UP_PAGE, Kit
from huun_desktop.widgets.basics import button, column, frame
from huun_desktop.widgets.invitation import invitation


def empty_state(kit: Kit, bind: Binder[Any, Any], title: Words, text: Words) -> QWidget:
    back = button(msg("Go to the set-up"), lambda: bind.document.turn_to(SET_UP_PAGE), main=True)
    return invitation(title, kit.frieze, text, back)


def once_opposed(
    kit: Kit, bind: Binder[Any, Any], opposed: Callable[[], bool], content: QWidget, promise: Words
) -> QWidget:
    """A page that needs both sides, or until then its `promise`."""
    empty = empty_state(kit, bind, msg("Two sides make a fight"), promise)
    return frame(column(bind.when(opposed, content), bind.when(lambda: not opposed(), empty), gap=0))
