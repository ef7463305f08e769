"""A second window to turn toward the players. It is drawn from the visible tokens and the round, and nothing else."""

from math import ceil

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from huun.art import ornament
from huun.art.palette import BARK, GOLD, INK, LABEL, WHITE
from huun.art.shapes import Box, rectangle, rounded
from huun.art.surface import Face, Style, Surface
from huun.core.text import Words, figure, joined, msg
from huun.games.hunger import motifs
from huun.games.hunger.combat.tokens import Token, visible_tokens, visible_wounds
from huun.games.hunger.tables import WOUND_ZONES
from huun_desktop.games.hunger.encounter.monitor import TokenMonitor, draw_token
from huun_desktop.games.hunger.encounter.opened import OpenEncounter
from huun_desktop.games.hunger.encounter.roster import draw_wound, wound_places
from huun_desktop.widgets.drawn import Board
from huun_desktop.widgets.language import say, translator

_WIDTH, _HEIGHT = 920, 520
_LEAST_LINE = 24


def _hurt(token: Token) -> Words:
    zone = next((zone for zone in WOUND_ZONES.values() if visible_wounds(token) in zone.wounds), None)
    return zone.name if zone else ""


def _first(names: list[Words], count: int) -> Words:
    rest = msg("and {n} more", n=len(names) - count) if names[count:] else ""
    return joined((joined(names[:count]), rest), " ")


class PlayersWindow(Board):
    def __init__(self, parent: QWidget, document: OpenEncounter) -> None:
        super().__init__(parent)
        self._document = document
        self._tokens: list[Token] = []
        self._round, self._phased = 0, False
        self._monitor = TokenMonitor()
        self._monitor.setParent(self)
        self.setWindowFlag(Qt.WindowType.Window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumSize(_WIDTH * 2 // 3, _HEIGHT * 2 // 3)
        self.resize(1100, 620)
        document.changed.connect(self._refresh)
        document.destroyed.connect(self.close)
        self._refresh()

    def _refresh(self) -> None:
        fight = self._document.data.fight
        self._tokens, self._round = (visible_tokens(fight), fight.round) if fight else ([], 0)
        self._monitor.follow(self._tokens, fight.phase if fight else None)
        self._phased = bool(fight and fight.phase)
        if self.shows(self._tokens, self._round, self._phased, translator()):
            self.arrange()
            # Not the encounter's name, which may give the ambush away.
            self.setWindowTitle(say(msg("Huun: for the players (F11 fills the screen)")))
            self.setAccessibleDescription(say(joined(joined((t.name, _hurt(t)), ": ") for t in self._tokens)))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self._refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F11 or (event.key() == Qt.Key.Key_Escape and self.isFullScreen()):
            self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self.scale = min(self.width() / _WIDTH, self.height() / _HEIGHT)
        self.rearrange()

    def arrange(self) -> None:
        self.place(self._monitor, Box(14, 72, self.box.w - 28, 56 if self._phased else 160))

    def draw(self, surface: Surface) -> None:
        box = self.box
        surface.shape(rectangle(box.inset(-2)), WHITE)
        title = msg("Round {n}", n=self._round) if self._round else msg("Insatiable Hunger")
        used = surface.text(16, 26, say(title).upper(), ornament.heading_style(30))
        style, room = Style(Face.DISPLAY, 24, LABEL), box.w - used - 60
        actors = [token.name for token in self._tokens if token.acting]
        offers = [_first(actors, count) for count in range(min(len(actors), 8), 0, -1)] or [""]
        fitting = next((words for words in offers if surface.width_of(words, style) <= room * 1.2), offers[-1])
        surface.text(box.w - 16, 26, fitting, style, "right", room)
        motifs.frieze(surface, Box(14, 48, box.w - 28, 14))
        in_order = sorted(self._tokens, key=lambda token: (not token.standing, token.passed, -token.initiative))
        top = 136 if self._phased else 244
        area = Box(14, top, box.w - 28, box.h - top - 10)
        if len(in_order) > (most := 4 * int(area.h // _LEAST_LINE)):
            # The heroes are always listed; of a horde, those whose turn is nearest.
            kept = sorted(in_order, key=lambda token: token.side != "heroes")[: most - 1]
            rest = msg("and {n} more", n=len(in_order) - len(kept))
            surface.text(area.right, area.bottom - 12, rest, Style(Face.ITALIC, 15, LABEL), "right")
            in_order = [token for token in in_order if token in kept]
        across = next((n for n in (2, 3) if ceil(len(in_order) / n) * 30 <= area.h), 4)
        down = max(1, ceil(len(in_order) / across))
        lanes, height = area.columns(across, 8), min(46, area.h / down)
        for index, token in enumerate(in_order):
            lane = lanes[index // down]
            self._draw_line(surface, Box(lane.x, lane.y + index % down * height, lane.w, height * 0.9), token)

    def _draw_line(self, surface: Surface, box: Box, token: Token) -> None:
        surface.shape(rounded(box, 8), "#FDEBC0" if token.acting else BARK, GOLD if token.acting else None, 2)
        draw_token(surface, Box.around(box.x + box.h * 0.6, box.cy, box.h * 0.76), token)
        track = Box(box.right - box.w * 0.3 - box.h * 1.1, box.y + box.h * 0.2, box.w * 0.3, box.h * 0.6)
        style = Style(Face.BOLD, box.h * 0.46, INK if token.standing else LABEL)
        surface.text(box.x + box.h * 1.2, box.cy, token.name, style, room=track.x - box.x - box.h * 1.3)
        if token.side == "heroes":
            for wound, place in wound_places(track).items():
                draw_wound(surface, place, wound, wound <= token.wounds)
        elif token.wounds:
            mark = Box.around(track.x + track.h / 2, box.cy, track.h * 0.7)
            draw_wound(surface, mark, visible_wounds(token), True)
            surface.text(
                mark.right + 5, box.cy, _hurt(token), Style(Face.ITALIC, box.h * 0.38, LABEL), room=track.w - track.h
            )
        if token.standing and token.on_clock:
            surface.text(
                box.right - box.h * 0.55, box.cy, figure(token.initiative), Style(Face.DISPLAY, box.h * 0.62), "centre"
            )


def show_players_window(document: OpenEncounter, parent: QWidget) -> None:
    """It belongs to the main window, so that it outlives a change of language or zoom."""
    windows = parent.window().findChildren(PlayersWindow)
    window = next((w for w in windows if w._document is document), None) or PlayersWindow(parent.window(), document)
    window.show()
    window.raise_()
