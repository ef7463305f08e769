"""The initiative monitor with every fighter's token on it, for the GM's page and the players' window."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import product
from math import ceil
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QRect, Qt, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap, QRegion
from PySide6.QtWidgets import QToolTip

from huun.core.i18n import Words, figure, joined, msg
from huun.drawing import ornament
from huun.drawing.likeness import draw_likeness
from huun.drawing.palette import ACTING, GROUND, HIGHLIGHT, INK, LABEL, PAPER, RULE, SPENT
from huun.drawing.shapes import Box, Shape, cartouche, circle, rectangle, rounded
from huun.drawing.surface import Face, Style, Surface
from huun.games.hunger.combat.clock import LEAST_TO_ACT
from huun.games.hunger.drawing import motifs
from huun.games.hunger.encounter.tokens import Token, stacked
from huun.games.hunger.tables import MONITOR, PHASES
from huun_desktop.games.hunger.encounter.open_encounter import SIDE_TONES
from huun_desktop.widgets.basics import as_tip
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.language import say, translator
from huun_desktop.widgets.surface import QtSurface
from huun_desktop.widgets.theme import is_night

# One more cell at each end takes whatever is beyond the printed monitor.
_CELLS = range(MONITOR[0] + 1, MONITOR[-1] - 2, -1)
_HEAD = 50
# Around a token, for its gold rim and its count.
_RIM = 9
_LEAST_FACE = 24
# How many abreast and how large, from the roomiest.
_SEATINGS = ((1, 48), (1, 34), (1, 31), (1, 27), (2, 34))


def _draw_mark(surface: Surface, box: Box, token: Token, shape: Callable[[Box], Shape], size: float) -> None:
    dark = SIDE_TONES[token.side].dark if token.standing or token.acting else LABEL
    hollow = token.passed or token.hidden or not token.standing
    surface.shape(shape(box), PAPER if hollow else dark, dark, box.h / 15, box.h / 7 * token.hidden)
    surface.text(box.cx, box.cy, token.mark, Style(Face.BOLD, size, dark if hollow else PAPER), "centre")


def _pill(box: Box) -> Shape:
    return rounded(box, box.h)


def draw_token(surface: Surface, box: Box, token: Token) -> None:
    """A face and a mark, or in a crowd the mark alone. Heroes' are round and foes' square, to differ without colour."""
    is_hero, has_face = token.side == "heroes", token.emblem and box.w >= _LEAST_FACE
    outline = circle if is_hero and not has_face else cartouche
    if token.acting:
        surface.shape(outline(box.inset(-box.w * 0.09)), HIGHLIGHT, INK, box.w / 22)
    if not has_face:
        size = box.w * (0.62, 0.52, 0.42, 0.34)[min(len(token.mark), 4) - 1]
        _draw_mark(surface, box.inset(box.w * 0.04), token, outline, size)
        return
    draw_likeness(surface, box, token.emblem, token.portrait)
    if token.passed or token.hidden or not token.standing:
        surface.shape(outline(box), "veil.paper")
    dark = SIDE_TONES[token.side].dark if token.standing or token.acting else LABEL
    surface.shape(outline(box.inset(box.w * 0.03)), None, dark, box.w / 14, box.w / 8 * token.hidden)
    # Over the shoulder, where it hides least.
    size = max(10, box.w * 0.3)
    width = max(size * 1.2, surface.width_of(token.mark, Style(Face.BOLD, size)) + size * 0.4)
    badge = Box(box.x - box.w * 0.08, box.bottom + box.w * 0.04 - size * 1.15, width, size * 1.15)
    _draw_mark(surface, badge, token, _pill if is_hero else rectangle, size)


def stamp_token(surface: Surface, box: Box, token: Token) -> None:
    """As `draw_token`, for a place where the same tokens come again and again."""
    surface.recurring(_look_of(token), box.inset(-box.w * 0.2), lambda own: draw_token(own, box, token))


def _seated(cell: Box, tokens: list[Token]) -> list[tuple[Box, Token, list[Token]]]:
    """Each seat, the token to draw there, and all whom it stands for. In a crowd, namesakes pile up."""
    lane = Box(cell.x + 1, cell.y + _HEAD + 4, cell.w - 2, cell.h - _HEAD - 6)
    for piles, (across, most) in product(([(token, [token]) for token in tokens], stacked(tokens)), _SEATINGS):
        size = min(most, lane.w / across)
        places = across * max(1, int(lane.h // size))
        if len(piles) <= places:
            break
    else:
        rest = [token for _, pile in piles[places - 1 :] for token in pile]
        piles = [*piles[: places - 1], (replace(rest[0], mark="…", emblem=""), rest)]
    seats = []
    for index, (top, pile) in enumerate(piles):
        y, x = divmod(index, across)
        seat = Box.around(lane.cx + (x - (across - 1) / 2) * size, lane.y + (y + 0.5) * size, size - 2.5)
        seats.append((seat, top, pile))
    return seats


def _draw_count(surface: Surface, seat: Box, count: int) -> None:
    text, style = f"×{count}", Style(Face.BOLD, 11 if seat.w > 28 else 9, INK)
    width = surface.width_of(text, style) + 5
    # Within the height of its token, where the next one in the lane cannot cover it.
    overhang = 8 if seat.w > 28 else 1
    badge = Box(
        seat.right + overhang - width,
        seat.y if seat.w >= _LEAST_FACE else seat.bottom - style.size - 2,
        width,
        style.size + 1,
    )
    surface.shape(rounded(badge, 5), PAPER, INK, 0.8)
    surface.text(badge.cx, badge.cy, text, style, "centre")


@lru_cache(maxsize=512)
def _stamp(token: Token, count: int, size: float, scale: float, ratio: float, _night: bool) -> QPixmap:
    """Stroking the curves of forty tokens would take most of a repaint."""
    pixels = ceil((size + 2 * _RIM) * scale * ratio)
    pixmap = QPixmap(pixels, pixels)
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        surface, seat = QtSurface(painter, scale), Box(_RIM, _RIM, size, size)
        draw_token(surface, seat, token)
        if count > 1:
            _draw_count(surface, seat, count)
    return pixmap


@lru_cache(maxsize=512)
def _look_of(token: Token) -> Token:
    """Whoever it is and wherever it stands, it looks the same."""
    return replace(token, who=0, name="", initiative=0, wounds=0)


def _draw_lane(surface: Surface, box: Box, value: int, acting: bool, beyond: str) -> None:
    head = box._replace(h=_HEAD)
    surface.shape(rounded(box, 16), ACTING if acting else GROUND if value >= LEAST_TO_ACT else SPENT)
    if beyond:
        surface.shape(rounded(head, 16), HIGHLIGHT if acting else PAPER, RULE, 1, 3)
        style = Style(Face.DISPLAY, 20, LABEL if beyond == "…" else INK)
        surface.text(head.cx, head.cy, beyond, style, "centre", head.w - 6)
    else:
        motifs.initiative_cell(surface, head, value, start=acting, token=False)


def _named(tokens: Sequence[Token]) -> Words:
    return joined(joined((token.name, figure(token.initiative)), ": ") for token in tokens)


class _Lane(NamedTuple):
    value: int
    box: Box
    acting: bool
    # What the head of an end cell says.
    beyond: str
    seats: list[tuple[Box, Token, list[Token]]]

    @property
    def look(self) -> object:
        tokens = [(_look_of(token), len(pile)) for _, token, pile in self.seats]
        return self.acting, self.beyond, tokens


class TokenMonitor(Drawn):
    """An action moves a token or two, so only the lanes that have changed are painted again."""

    picked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._tokens: Sequence[Token] = ()
        self._phase: str | None = None
        self._lanes: list[_Lane] = []
        self._laid_in: Box | None = None
        self._laid_for: str | None = None
        self._seated: dict[int, tuple[list[Token], _Lane]] = {}
        self._stale = QRegion()
        self.setAccessibleName(say(msg("Initiative monitor")))

    def follow(self, tokens: Sequence[Token], phase: str | None) -> None:
        self._tokens, self._phase = [token for token in tokens if token.standing or token.acting], phase
        self.shows(phase, translator())
        before = self._lanes
        self._lay_out()
        for old, new in zip(before, self._lanes, strict=False):
            if old is not new and old.look != new.look:
                self.update(self._reach(new))
        # The roster tells of the rest.
        self.setAccessibleDescription(say(_named([token for token in self._tokens if token.acting][:10])))

    def _reach(self, lane: _Lane) -> QRect:
        """A token's mark and a pile's count hang over the edges."""
        box = lane.box
        return QRect(round((box.x - 7) * self.scale), 0, round((box.w + 17) * self.scale), self.height())

    def _lay_out(self) -> None:
        here: dict[int, list[Token]] = {value: [] for value in _CELLS}
        for token in sorted(self._tokens, key=lambda token: (not token.acting, -token.initiative)):
            here[max(_CELLS[-1], min(_CELLS[0], token.initiative))].append(token)
        # A lane whose tokens are the same is kept.
        known = self._seated if (self._laid_in, self._laid_for) == (self.box, self._phase) else {}
        self._lanes, self._laid_in, self._laid_for, self._seated = [], self.box, self._phase, {}
        for (value, tokens), box in zip(here.items(), self.box.inset(1).columns(len(_CELLS), 3), strict=True):
            lane = known[value][1] if known and known[value][0] == tokens else self._lane(value, box, tokens)
            self._seated[value] = tokens, lane
            self._lanes.append(lane)

    def _lane(self, value: int, box: Box, tokens: list[Token]) -> _Lane:
        values = {token.initiative for token in tokens}
        beyond = "" if value in MONITOR else figure(min(values)) if len(values) == 1 else "…"
        seats = _seated(box, tokens) if tokens and not self._phase else []
        return _Lane(value, box, any(token.acting for token in tokens), beyond, seats)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._laid_in != self.box:
            self._lay_out()
        self._stale = QRegion(event.region())
        super().paintEvent(event)
        seats = (seat for lane in self._lanes if self._stale.intersects(self._reach(lane)) for seat in lane.seats)
        with QPainter(self) as painter:
            for seat, token, pile in seats:
                stamp = _stamp(
                    _look_of(token), len(pile), round(seat.w, 2), self.scale, self.devicePixelRatioF(), is_night()
                )
                painter.drawPixmap(round((seat.x - _RIM) * self.scale), round((seat.y - _RIM) * self.scale), stamp)

    def draw(self, surface: Surface) -> None:
        if self._phase:
            self._draw_phases(surface)
            return
        lanes = [lane for lane in self._lanes if self._stale.intersects(self._reach(lane))]
        for value, box, acting, beyond, _ in lanes:
            draw = partial(_draw_lane, box=box, value=value, acting=acting, beyond=beyond)
            surface.recurring(("lane", value, acting, beyond), box.inset(-2), draw)

    def _draw_phases(self, surface: Surface) -> None:
        for (key, phase), box in zip(PHASES.items(), self.box.inset(2).columns(len(PHASES), 40), strict=True):
            now = key == self._phase
            surface.shape(rounded(box, 16), HIGHLIGHT if now else GROUND, INK if now else RULE, 2 if now else 1)
            surface.text(
                box.cx, box.cy, say(phase.name).upper(), ornament.heading_style(20, INK if now else LABEL), "centre"
            )
            if box.x > 10:
                motifs.flow_arrow(surface, box.x - 34, box.x - 6, box.cy, 11, LABEL)

    def _pile_at(self, x: float, y: float) -> list[Token]:
        seats = (seat for lane in self._lanes for seat in lane.seats)
        x, y = x / self.scale, y / self.scale
        return next((pile for seat, _, pile in seats if seat.x <= x <= seat.right and seat.y <= y <= seat.bottom), [])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if pile := self._pile_at(event.position().x(), event.position().y()):
            self.picked.emit(pile[0].who)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (pile := self._pile_at(event.x(), event.y())):
            QToolTip.showText(event.globalPos(), as_tip(_named(pile)), self)
            return True
        return super().event(event)
