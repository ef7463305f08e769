"""The terms that a player adds by hand to the selected number."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QWidget

from huun.core.i18n import msg
from huun_desktop.documents.binding import Binder
from huun_desktop.games.shared.circumstances import are_unfolded
from huun_desktop.widgets.basics import button, column, frame, row


def adjustment_rows(
    bind: Binder[Any, Any], key: Callable[[], str], model: Callable[..., object], *, rolled: Callable[[], object]
) -> QWidget:
    """For a document whose `adjustments` are rows of this `model`, with a `target`, an `amount` and a `label`.

    For a number that is `rolled`, a new one is offered only with its circumstances.
    """

    def build(own: Binder[Any, Any]) -> QWidget:
        amount = own.number("amount", msg("By how much"), -99, 99, sign=True)
        why = own.line("label", msg("Why"), msg("Why"))
        return frame(row((why, 1), amount, own.remover(lambda: msg("Adjustment")), gap=3, margin=(0, 2)))

    def adjustment(inner: Binder[Any, Any]) -> QWidget:
        return frame(column(inner.on_demand(lambda: inner.get("target") == key(), build)))

    add = button(
        msg("Adjust by hand"), lambda: bind.append("adjustments", msg("Adjustment"), model(target=key())), "add"
    )
    bind.when(lambda: are_unfolded(bind) or not rolled(), add)
    return frame(column(bind.rows("adjustments", adjustment, gap=0), add, gap=2))
