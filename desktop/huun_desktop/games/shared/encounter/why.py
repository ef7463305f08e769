"""What drives the risk, and how far the foes' tactics move it. Both come after the main answer."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg
from huun.drawing.palette import LABEL
from huun.drawing.shapes import Box
from huun.drawing.surface import Face, Style, Surface
from huun.games.shared.forecast import why_charts, why_words
from huun_desktop.documents.binding import Binder
from huun_desktop.games.shared.encounter.forecast import TEXT, Followed
from huun_desktop.widgets.basics import Label, column, frame, heading, row, tipped
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.language import say

_TALL = 112


def why(bind: Binder[Any, Any], state: Followed[Any], words: why_words.WhyWords) -> QWidget:
    def named() -> list[tuple[Words, float]]:
        return words.drivers(state.reasons, state.found, bind.data) if state.reasons and state.found else []

    def instead() -> Words:
        if state.running:
            return msg("What drives the risk is weighed from the set-up.")
        return why_words.NO_DRIVER if state.reasons else "…"

    def paint_shifts(surface: Surface, box: Box) -> None:
        if state.found and state.reasons and (rows := named()):
            why_charts.shifts(surface, box, state.reasons.risk(state.found), rows, TEXT)
        else:
            surface.text(box.x, box.y + TEXT, instead(), Style(Face.ITALIC, TEXT, LABEL), room=box.w)

    def paint_span(surface: Surface, box: Box) -> None:
        if state.reasons and state.found:
            least, most = state.reasons.span(state.found)
            why_charts.span(surface, box, least, state.reasons.risk(state.found), most, TEXT)

    def measures(of_defeat: bool) -> bool:
        return of_defeat == bool(state.reasons and state.reasons.of_defeat)

    def show() -> None:
        reasons, found = state.reasons, state.found
        told = words.sentences(reasons, found, bind.data) if reasons and found else []
        if shifts.shows(told, reasons, state.running):
            shifts.setAccessibleDescription(say(joined(told, " ")))
            tipped(shifts, reasons.basis() if reasons else "")
            span.setAccessibleDescription(say(joined(told[-1:])))
            span.redraw()

    titles = msg("What drives the risk"), msg("How well the foes fight")
    shifts, span = Drawn(painting=paint_shifts).sized(None, _TALL), Drawn(painting=paint_span).sized(None, 84)
    for chart, title in zip((shifts, span), titles, strict=True):
        chart.setAccessibleName(say(title))
    bind.watch(show)
    measured = (bind.when(partial(measures, way), heading(titles[0], hint)) for way, hint in why_words.MEASURES.items())
    left = column(*measured, shifts, None, gap=2)
    right = column(heading(titles[1]), span, Label(words.manners, size=12, colour=LABEL, wrap=True), None, gap=2)
    return frame(row((frame(left), 2), (frame(right), 1), gap=22))
