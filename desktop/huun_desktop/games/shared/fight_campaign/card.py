"""Parts of a hero's card on the party page."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg
from huun.drawing.palette import DANGER, LABEL, RULE
from huun.drawing.shapes import Box
from huun.drawing.surface import Face, Style, Surface
from huun.games.shared.campaign.fights.scene_fights import AnyFights
from huun.games.shared.campaign.fights.standing import free
from huun_desktop.documents.binding import Binder
from huun_desktop.widgets.basics import Label, button, frame, row


def _draw_figures(surface: Surface, box: Box, figures: list[tuple[Words, str]]) -> None:
    for cell, (title, value) in zip(box.columns(len(figures)), figures, strict=True):
        surface.text(cell.cx, 11, value, Style(Face.DISPLAY, 19), "centre", cell.w)
        surface.text(cell.cx, 26, title, Style(Face.TEXT, 12, LABEL), "centre", cell.w)
    surface.rule(0, box.w, box.h - 1, RULE, 1)


def figures(bind: Binder[Any, Any], listed: Callable[[], list[tuple[Words, str]]]) -> QWidget:
    drawn = bind.drawn(listed, _draw_figures, spoken=lambda now: joined(joined(pair, " ") for pair in now))
    return drawn.sized(None, 37)


def captivity(fights: AnyFights, bind: Binder[Any, Any], index: int, words: Words) -> QWidget:
    """It shows only while they are a captive."""
    release = button(
        msg("Set free"), lambda: bind.edit(msg("Set free"), partial(free, fights), bind.view.members[index].id)
    )
    release.setProperty("role", "segment")
    notice = frame(row((Label(words, Face.BOLD, 13, DANGER.dark, wrap=True), 1), release, margin=4), "notice")
    return bind.when(lambda: bind.view.members[index].id in bind.data.captives, notice)
