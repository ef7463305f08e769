"""Fields for tactics: those of a sheet, or what a side puts in their place."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg
from huun.core.model import KeyPath
from huun_desktop.documents.binding import Binder
from huun_desktop.widgets.basics import captioned, frame, grid
from huun_desktop.widgets.fields import ChoiceField

# For each key: its title, and its choices.
Table = Mapping[str, tuple[Words, Mapping[object, Words]]]


def _field(
    table: Table, bind: Binder[Any, Any], path: KeyPath, key: str, unchosen: Callable[[str], Words], whose: Words = ""
) -> ChoiceField:
    """One key of the `Tactics` at `path`. `whose` tells two editors on one page apart for a screen reader."""
    title, choices = table[key]
    name = joined((whose, title), ": ")
    return bind.choice((*path, key), name, lambda: [(None, unchosen(key)), *choices.items()]).narrow()


def tactics_fields(
    table: Table,
    bind: Binder[Any, Any],
    path: KeyPath,
    unchosen: Callable[[str], Words] = lambda _: msg("as on each sheet"),
    *,
    whose: Words = "",
    across: int = 4,
    applies: Callable[[str], bool] = lambda _: True,
) -> QWidget:
    def cell(key: str) -> QWidget:
        field = _field(table, bind, path, key, unchosen, whose)
        bind.watch(lambda: field.setEnabled(applies(key)))
        return frame(captioned(table[key][0], field))

    return frame(grid(map(cell, table), across))
