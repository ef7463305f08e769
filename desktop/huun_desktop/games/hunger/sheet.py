"""The coloured sheet. It is laid out for what a 1366 × 700 window leaves, and grows from there."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from huun.art.shapes import Box
from huun.games.hunger.tables import GODS
from huun_desktop.games.hunger.battle import BattleList
from huun_desktop.games.hunger.hero import HeroBinder
from huun_desktop.games.hunger.masthead import Masthead
from huun_desktop.games.hunger.temple import Temple
from huun_desktop.games.hunger.tracks import Monitor, WoundTrack
from huun_desktop.widgets.basics import scrolled
from huun_desktop.widgets.drawn import Board

_WIDTH, _HEIGHT = 918, 580
_WIDEST, _TALLEST = 1180, 700
_SMALLEST_SCALE = 0.85
# Write-in skills first tighten the rows; only more of them than this makes the sheet taller.
_ROWS, _TIGHT_ROW = 10, 20


class Sheet(Board):
    def __init__(self, bind: HeroBinder) -> None:
        super().__init__()
        self._bind = bind
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._rows = 0
        self._masthead = Masthead(self, bind)
        self._temples = [Temple(self, bind, god) for god in GODS]
        self._wounds = WoundTrack(self, bind)
        self._battle = BattleList(self, bind)
        self._monitor = Monitor(self, bind)
        bind.watch(self._count_rows)

    @property
    def _extra(self) -> int:
        return max(0, self._rows - _ROWS) * _TIGHT_ROW

    def _count_rows(self) -> None:
        rows = 1 + max(len(self._bind.view.column(god)) for god in GODS)
        if rows != self._rows:
            self._rows = rows
            self.setMinimumSize(round(_WIDTH * _SMALLEST_SCALE), round((_HEIGHT + self._extra) * _SMALLEST_SCALE))
            # A hidden sheet has no size yet, and hears of it when shown.
            if self.isVisible():
                self._fit()

    def showEvent(self, _event: QShowEvent) -> None:
        if self._temples[0].rows != self._rows:
            self._fit()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        self.scale = max(_SMALLEST_SCALE, min(self.width() / _WIDTH, self.height() / (_HEIGHT + self._extra)))
        self.rearrange()

    def arrange(self) -> None:
        width, height = min(self.box.w, _WIDEST), min(self.box.h, _TALLEST + self._extra)
        area = Box(self.box.cx - width / 2, 0, width, height).inset(12, 6)
        spare = max(0, height - _HEIGHT - self._extra)
        gap, middle, monitor = 4 + spare * 0.05, 112 + spare * 0.16, 90 + spare * 0.15
        masthead = Box(area.x, area.y, area.w, 60)
        lower = Box(area.x, area.bottom - monitor - gap - middle, area.w, middle)
        top = masthead.bottom + gap - 2
        self.place(self._masthead, masthead)
        for temple, box in zip(
            self._temples, Box(area.x, top, area.w, lower.y - gap - top).columns(3, 12), strict=True
        ):
            temple.rows = self._rows
            self.place(temple, box)
        split = area.w * 0.5
        self.place(self._wounds, lower._replace(w=split - 8))
        self.place(self._battle, lower._replace(x=area.x + split + 8, w=area.w - split - 8))
        self.place(self._monitor, Box(area.x, area.bottom - monitor, area.w, monitor))


def sheet_page(bind: HeroBinder) -> QWidget:
    return scrolled(Sheet(bind))
