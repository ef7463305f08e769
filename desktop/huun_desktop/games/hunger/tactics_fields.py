"""Tactics in plain words: those of a sheet, or what a side puts in their place."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg
from huun.core.model import KeyPath
from huun.games.hunger.rules.tactics import in_force
from huun.games.hunger.text.tactics import TACTICS, default_words
from huun_desktop.documents.binding import Binder
from huun_desktop.games.hunger.open_hero import HeroBinder
from huun_desktop.widgets.basics import captioned, column, frame, grid, heading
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
    applies: Callable[[str], bool] = lambda _: True,
) -> QWidget:
    def cell(key: str) -> QWidget:
        field = tactics_field(bind, path, key, unchosen, whose)
        bind.watch(lambda: field.setEnabled(applies(key)))
        return frame(captioned(TACTICS[key][0], field))

    return frame(grid(map(cell, TACTICS), across))


def sheet_tactics(bind: HeroBinder) -> QWidget:
    def applies(key: str) -> bool:
        return key != "flees_at" or in_force(bind.data).morale != "stand" or bind.data.tactics.flees_at is not None

    def unchosen(key: str) -> Words:
        return default_words(bind.data, key) if applies(key) else msg("never runs")

    title = heading(msg("Tactics"), msg("ours: how Huun plays this fighter in a forecast or a fight"))
    return frame(column(title, tactics_fields(bind, ("tactics",), unchosen, applies=applies), gap=4))
