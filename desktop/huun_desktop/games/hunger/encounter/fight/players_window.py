"""A second window to turn toward the players. It is drawn from the players' view and nothing else."""

from functools import partial
from math import ceil

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, figure, joined, msg
from huun.drawing import ornament
from huun.drawing.palette import ACTING, GROUND, HIGHLIGHT, INK, LABEL, PAPER
from huun.drawing.shapes import Box, rectangle, rounded
from huun.drawing.surface import Face, Style, Surface
from huun.games.hunger.drawing import motifs
from huun.games.hunger.encounter.players_view import PlayersView, Scene
from huun.games.hunger.encounter.tokens import Token
from huun.games.hunger.model.campaign import Campaign
from huun.games.hunger.tables import ZONE_OF_WOUND
from huun.games.shared.campaign.fights.play import fight_in_sight
from huun.games.shared.campaign.scene_edits import read_aloud
from huun_desktop.documents.binding import discard
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.games.hunger.encounter.fight.monitor import TokenMonitor, stamp_token
from huun_desktop.games.hunger.encounter.fight.roster import draw_wound, wound_places
from huun_desktop.games.shared.campaign.evening.read_aloud import ReadAloud
from huun_desktop.games.shared.encounter.players_screen import PlayersScreen
from huun_desktop.widgets.drawn import Board, Drawn
from huun_desktop.widgets.language import say, translator

_LEAST_LINE = 24


def _hurt(token: Token) -> Words:
    zone = ZONE_OF_WOUND.get(token.wounds)
    return zone.name if zone else ""


def _first(names: list[Words], count: int) -> Words:
    rest = msg("and {n} more", n=len(names) - count) if names[count:] else ""
    return joined((joined(names[:count]), rest), " ")


def _draw_track(track: Box, wounds: int, surface: Surface) -> None:
    for wound, place in wound_places(track).items():
        draw_wound(surface, place, wound, wound <= wounds)


class _Line(Board):
    """One fighter. It keeps its picture, so that a change of order only moves it."""

    token: Token
    _place: tuple[Box, float] | None = None

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        # Or each move would repaint the window under it.
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def follow(self, token: Token, box: Box, scale: float) -> None:
        self.token, self.scale = token, scale
        if self.shows(token, scale, translator()):
            self.setAccessibleName(say(joined((token.name, _hurt(token)), ": ")))
        if (box, scale) != self._place:
            self._place = box, scale
            self.setGeometry(*(round(edge * scale) for edge in box))
            self.show()

    def draw(self, surface: Surface) -> None:
        box, token = self.box.inset(1, self.box.h * 0.05), self.token
        fill, rim = (ACTING, HIGHLIGHT) if token.acting else (GROUND, None)
        # A new round draws every line again, so their curves are kept.
        surface.recurring(("line", fill), self.box, lambda own: own.shape(rounded(box, 8), fill, rim, 2))
        stamp_token(surface, Box.around(box.x + box.h * 0.6, box.cy, box.h * 0.82), token)
        track = Box(box.right - box.w * 0.3 - box.h * 1.1, box.y + box.h * 0.2, box.w * 0.3, box.h * 0.6)
        end = track.x if token.side == "heroes" or token.wounds else track.right
        style = Style(Face.BOLD, box.h * 0.5, INK if token.standing else LABEL)
        surface.text(box.x + box.h * 1.25, box.cy, token.name, style, room=end - box.x - box.h * 1.35)
        if token.side == "heroes":
            surface.recurring(("track", token.wounds), track.inset(-3), partial(_draw_track, track, token.wounds))
        elif token.wounds:
            mark = Box.around(track.x + track.h / 2, box.cy, track.h * 0.7)
            draw_wound(surface, mark, token.wounds, True)
            style = Style(Face.ITALIC, box.h * 0.38, LABEL)
            surface.text(mark.right + 4, box.cy, _hurt(token), style, room=track.w - track.h)
        if token.standing and token.on_clock:
            style = Style(Face.DISPLAY, box.h * 0.62)
            surface.text(box.right - box.h * 0.55, box.cy, figure(token.initiative), style, "centre")


class PlayersWindow(PlayersScreen):
    def __init__(self, parent: QWidget, document: AnyDocument) -> None:
        """Of an encounter, or of a campaign, where it shows what is read aloud whenever no fight runs."""
        super().__init__(parent, document)
        self._scene, self._unlisted = Scene(), 0
        self._lines: list[_Line] = []
        self._headline = Drawn(self, self._draw_headline)
        self._monitor = TokenMonitor()
        self._monitor.setParent(self)
        self._aloud = ReadAloud(self, msg("Insatiable Hunger"), motifs.frieze)
        self.refresh()

    def refresh(self) -> None:
        super().refresh()
        data = self.document.data
        encounter = fight_in_sight(data) if isinstance(data, Campaign) else data
        self._scene = PlayersView(encounter).scene() if encounter else Scene()
        self._aloud.follow("" if encounter else read_aloud(data))
        self._aloud.setVisible(encounter is None)
        self._monitor.follow(self._scene.tokens, self._scene.phase)
        self._headline.shows(self._scene.round, [token for token in self._scene.tokens if token.acting], translator())
        self.arrange()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        self._aloud.turn_for(event.key())

    def arrange(self) -> None:
        box, monitor = self.box, Box(14, 72, self.box.w - 28, 56 if self._scene.phase else 160)
        self.place(self._headline, Box(0, 0, box.w, 47))
        self.place(self._monitor, monitor)
        if not self._aloud.isHidden():
            self.place(self._aloud, box)
        area = Box(14, monitor.bottom + 10, box.w - 28, box.h - monitor.bottom - 20)
        listed = sorted(self._scene.tokens, key=lambda token: (not token.standing, token.passed, -token.initiative))
        if len(listed) > (most := 4 * max(1, int(area.h // _LEAST_LINE))):
            # The heroes are always listed; of a horde, those whose turn is nearest.
            kept = {token.who for token in sorted(listed, key=lambda token: token.side != "heroes")[: most - 1]}
            listed = [token for token in listed if token.who in kept]
        self._unlisted = len(self._scene.tokens) - len(listed)
        self.shows(self._unlisted, translator())
        across = next((n for n in (2, 3) if ceil(len(listed) / n) * 30 <= area.h), 4)
        down = max(1, ceil(len(listed) / across))
        lanes, height = area.columns(across, 6), min(46, area.h / down)
        boxes = {
            token.who: Box(lanes[n // down].x, area.y + n % down * height, lanes[0].w, height)
            for n, token in enumerate(listed)
        }
        self._lines += (_Line(self) for _ in range(len(listed) - len(self._lines)))
        for line, token in zip(self._lines, sorted(listed, key=lambda token: token.who), strict=False):
            line.follow(token, boxes[token.who], self.scale)
        for line in self._lines[len(listed) :]:
            discard(line)
        del self._lines[len(listed) :]

    def _draw_headline(self, surface: Surface, box: Box) -> None:
        title = msg("Round {n}", n=self._scene.round) if self._scene.round else msg("Insatiable Hunger")
        used = surface.text(16, 26, say(title).upper(), ornament.heading_style(30))
        style, room = Style(Face.DISPLAY, 22, LABEL), box.w - used - 60
        actors = [token.name for token in self._scene.tokens if token.acting]
        offers = [_first(actors, count) for count in range(min(len(actors), 8), 0, -1)] or [""]
        fitting = next((words for words in offers if surface.width_of(words, style) <= room), offers[-1])
        surface.text(box.w - 16, 26, fitting, style, "right", room)

    def draw(self, surface: Surface) -> None:
        box = self.box
        surface.shape(rectangle(box.inset(-2)), PAPER)
        motifs.frieze(surface, Box(14, 48, box.w - 28, 14))
        if self._unlisted:
            rest = msg("and {n} more", n=self._unlisted)
            surface.text(box.w - 20, box.h - 22, rest, Style(Face.ITALIC, 15, LABEL), "right")


show_players_window = PlayersWindow.bring_up
