"""The wound zones and the initiative monitor."""

from functools import lru_cache, partial

from PySide6.QtWidgets import QWidget

from huun.core.i18n import msg
from huun.drawing import ornament
from huun.drawing.shapes import Box
from huun.drawing.surface import Surface
from huun.games.hunger.drawing import motifs
from huun.games.hunger.edits.healing import set_wounds
from huun.games.hunger.rules.ratings import wounds_words
from huun.games.hunger.rules.units import metres
from huun.games.hunger.tables import MONITOR, SIZES, WOUND_ZONES
from huun_desktop.games.hunger.open_hero import HeroBinder
from huun_desktop.games.shared.numbers import NumberButton
from huun_desktop.widgets.drawn import Board, Steps
from huun_desktop.widgets.language import say

HEADING = 22
_wound_boxes = lru_cache(maxsize=8)(motifs.wound_boxes)


class WoundTrack(Board):
    def __init__(self, parent: QWidget | None, bind: HeroBinder) -> None:
        super().__init__(parent)
        self._marks = Steps(self, msg("Wounds"), _wound_boxes, self._draw_mark, (0, WOUND_ZONES["dead"].last))
        self._marks.look_of = lambda wound: wound <= self._marks.value()
        self._marks.chosen.connect(
            lambda wounds: bind.document.edit(wounds_words(wounds), lambda hero: set_wounds(hero, wounds))
        )
        bind.watch(lambda: self._marks.shows(bind.data.wounds))

    @property
    def _track(self) -> Box:
        return Box(0, HEADING, self.box.w, self.box.h - HEADING)

    def arrange(self) -> None:
        self.place(self._marks, self._track)

    def _draw_mark(self, surface: Surface, box: Box, wound: int) -> None:
        marked = wound <= self._marks.value()
        draw = partial(motifs.wound_mark, box=box, wound=wound, marked=marked)
        surface.recurring(("wound", wound, marked), box.inset(-6), draw)

    def draw(self, surface: Surface) -> None:
        hint = msg("a penalty to every action and to initiative")
        ornament.heading(surface, self.box._replace(h=HEADING - 2), msg("Wounds"), 16, hint, 12)
        motifs.wound_zones(surface, self._track)


@lru_cache(maxsize=8)
def _cell_boxes(box: Box) -> dict[int, Box]:
    return dict(zip(MONITOR, Box(2, 4, box.w - 4, box.h - 6).columns(len(MONITOR), 3), strict=True))


class _Cells(Steps):
    def after_click(self, step: int) -> int:
        return step


class Monitor(Board):
    """A click moves the token, as a player would move a pebble along the printed one."""

    def __init__(self, parent: QWidget, bind: HeroBinder) -> None:
        super().__init__(parent)
        self._bind = bind
        self._start = NumberButton(bind.document, self)
        self._dash = NumberButton(bind.document, self)
        self._cells = _Cells(self, msg("Initiative monitor"), _cell_boxes, self._draw_cell, (MONITOR[-1], MONITOR[0]))
        self._cells.setInvertedAppearance(True)
        self._cells.look_of = self._look_of
        self._cells.chosen.connect(self._move)
        bind.watch(self._refresh)

    def _refresh(self) -> None:
        view = self._bind.view
        self._start.shows(view.initiative)
        self._dash.shows(view.dash, metres(view.dash.value))
        self._cells.shows(view.initiative_now, view.initiative.value)
        self.shows(view.hero.size, None if view.initiative_now in MONITOR else view.initiative_now)

    def _move(self, value: int) -> None:
        at_start = value == self._bind.view.initiative.value
        self._bind.put("initiative_now", msg("Initiative {n}", n=value), None if at_start else value)

    def _look_of(self, value: int) -> tuple[bool, bool]:
        view = self._bind.view
        return value == view.initiative.value, value == view.initiative_now

    def _draw_cell(self, surface: Surface, box: Box, value: int) -> None:
        start, token = self._look_of(value)
        draw = partial(motifs.initiative_cell, box=box, value=value, start=start, token=token)
        surface.recurring(("initiative", value, start, token), box.inset(-4), draw)

    def arrange(self) -> None:
        box = self.box
        self.place(self._dash, Box(box.w - 62, 0, 62, 25))
        self.place(self._start, Box(box.w - 172, 0, 44, 25))
        self.place(self._cells, Box(0, 24, box.w, box.h - 24))

    def draw(self, surface: Surface) -> None:
        box, style = self.box, ornament.heading_style(13)
        surface.text(box.w - 66, 12.5, say(msg("Dash")).upper(), style, "right")
        used = 188 + surface.text(box.w - 176, 12.5, say(msg("Start")).upper(), style, "right")
        hint = msg("{n} − burden − wounds", n=SIZES[self._bind.data.size].value)
        if (now := self._bind.view.initiative_now) not in MONITOR:
            hint = msg("now {n}, beyond the monitor", n=now)
        ornament.heading(surface, Box(0, 0, box.w - used, 25), msg("Initiative"), 16, hint, 12)
