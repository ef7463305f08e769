"""The coloured sheet."""

from PySide6.QtWidgets import QWidget

from huun.drawing.shapes import Box
from huun.games.hunger.tables import GODS
from huun_desktop.games.hunger.hero.sheet.battle import BattleList
from huun_desktop.games.hunger.hero.sheet.masthead import Masthead
from huun_desktop.games.hunger.hero.sheet.temple import Temple
from huun_desktop.games.hunger.open_hero import HeroBinder
from huun_desktop.games.hunger.tracks import Monitor, WoundTrack
from huun_desktop.games.shared.scaled_sheet import HEIGHT, TALLEST, ScaledSheet
from huun_desktop.widgets.basics import scrolled

# Write-in skills first tighten the rows; only more of them than this makes the sheet taller.
_ROWS, _TIGHT_ROW = 10, 20


class Sheet(ScaledSheet):
    def __init__(self, bind: HeroBinder) -> None:
        super().__init__()
        self._bind = bind
        self._rows = 0
        self._masthead = Masthead(self, bind)
        self._temples = [Temple(self, bind, god) for god in GODS]
        self._wounds = WoundTrack(self, bind)
        self._battle = BattleList(self, bind)
        self._monitor = Monitor(self, bind)
        bind.watch(self._count_rows)

    def _count_rows(self) -> None:
        rows = 1 + max(len(self._bind.view.column(god)) for god in GODS)
        if rows != self._rows:
            self._rows, self.extra = rows, max(0, rows - _ROWS) * _TIGHT_ROW
            self.setMinimumHeight(round((HEIGHT + self.extra) * self.least_scale))
            self.refit()

    def arrange(self) -> None:
        whole = self.centred(tallest=TALLEST + self.extra)
        area, spare = whole.inset(12, 6), max(0, whole.h - HEIGHT - self.extra)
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
