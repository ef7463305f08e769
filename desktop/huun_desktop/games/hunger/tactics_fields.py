"""Tactics in plain words: those of a sheet, or what a side puts in their place."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg
from huun.core.model import KeyPath
from huun.games.hunger.text.tactics import TACTICS, default_words
from huun_desktop.documents.binding import Binder
from huun_desktop.games.hunger.open_hero import HeroBinder
from huun_desktop.widgets.basics import captioned, frame, grid
from huun_desktop.widgets.fields import ChoiceField


def tactics_field(
    bind: Binder[Any, Any], path: KeyPath, key: str, unchosen: Callable[[str], Words], whose: Words = ""
) -> ChoiceField:
    """One key of the `Tactics` at `path`. `whose` tells two editors on one page apart for a screen reader."""
    title, choices = TACTICS[key]
    name = joined((whose, title), ": ")
    return bind.choice((*path, key), name, lambda: [(None, unchosen(key)), *choices.items()]).narrow()


def tactics_fields(
    bind: Binder[Any, Any],
    path: KeyPath,
    unchosen: Callable[[str], Words] = lambda _: msg("as on each sheet"),
    *,
    whose: Words = "",
    across: int = 4,
) -> QWidget:
    def cell(key: str) -> QWidget:
        return frame(captioned(TACTICS[key][0], tactics_field(bind, path, key, unchosen, whose)))

    return frame(grid(map(cell, TACTICS), across))


def sheet_tactics(bind: HeroBinder, across: int = 4) -> QWidget:
    return tactics_fields(bind, ("tactics",), lambda key: default_words(bind.data, key), across=across)
