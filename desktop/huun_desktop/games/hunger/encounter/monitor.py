"""The initiative monitor with every fighter's token on it, for the GM's page and the players' window."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent
from PySide6.QtWidgets import QToolTip

from huun.art import ornament
from huun.art.palette import BARK, GOLD, INK, LABEL, RULE, WHITE
from huun.art.shapes import Box, cartouche, circle, rounded
from huun.art.surface import Face, Style, Surface
from huun.core.text import figure, joined, msg
from huun.games.hunger import motifs
from huun.games.hunger.combat.clock import LEAST_TO_ACT
from huun.games.hunger.combat.tokens import Token
from huun.games.hunger.tables import MONITOR, PHASES
from huun_desktop.games.hunger.encounter.opened import SIDE_TONES
from huun_desktop.widgets.basics import as_tip
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.language import say

# One more cell at each end takes whatever is beyond the printed monitor.
_CELLS = range(MONITOR[0] + 1, MONITOR[-1] - 2, -1)
_HEAD = 50


def draw_token(surface: Surface, box: Box, token: Token) -> None:
    """Heroes are round and foes square, so that they differ without colour."""
    shape = circle if token.side == "heroes" else cartouche
    dark = SIDE_TONES[token.side].dark if token.standing or token.acting else LABEL
    hollow = token.passed or token.hidden or not token.standing
    if token.acting:
        surface.shape(shape(box.inset(-box.w * 0.09)), GOLD, INK, box.w / 22)
    surface.shape(shape(box.inset(box.w * 0.04)), WHITE if hollow else dark, dark, box.w / 16, box.w / 8 * token.hidden)
    size = box.w * (0.62, 0.52, 0.42, 0.34)[min(len(token.mark), 4) - 1]
    surface.text(box.cx, box.cy, token.mark, Style(Face.BOLD, size, dark if hollow else WHITE), "centre")


def _seats(lane: Box, count: int) -> list[Box]:
    """Tokens shrink as a cell fills; the last seat of a full one says how many more there are."""
    for across in (1, 2, 3):
        size = min(34, lane.w / across)
        rows = max(1, int(lane.h // size))
        if count <= across * rows or across == 3:
            break
    spots = (divmod(n, across) for n in range(min(count, across * rows)))
    return [
        Box.around(lane.cx + (x - (across - 1) / 2) * size, lane.y + (y + 0.5) * size, size - 2.5) for y, x in spots
    ]


class TokenMonitor(Drawn):
    picked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._tokens: Sequence[Token] = ()
        self._phase: str | None = None
        self.setAccessibleName(say(msg("Initiative monitor")))

    def follow(self, tokens: Sequence[Token], phase: str | None) -> None:
        self._tokens, self._phase = [token for token in tokens if token.standing or token.acting], phase
        if self.shows(self._tokens, phase):
            in_order = sorted(self._tokens, key=lambda token: -token.initiative)
            self.setAccessibleDescription(say(joined(joined((t.name, figure(t.initiative)), " ") for t in in_order)))

    def _lanes(self) -> list[tuple[int, Box, list[Token]]]:
        boxes = self.box.inset(1).columns(len(_CELLS), 3)
        here: dict[int, list[Token]] = {value: [] for value in _CELLS}
        for token in sorted(self._tokens, key=lambda token: (not token.acting, -token.initiative)):
            here[max(_CELLS[-1], min(_CELLS[0], token.initiative))].append(token)
        return [(value, box, here[value]) for value, box in zip(_CELLS, boxes, strict=True)]

    @staticmethod
    def _seated(box: Box, tokens: list[Token]) -> list[tuple[Box, Token]]:
        return list(
            zip(
                _seats(Box(box.x + 1, box.y + _HEAD + 4, box.w - 2, box.h - _HEAD - 6), len(tokens)),
                tokens,
                strict=False,
            )
        )

    def draw(self, surface: Surface) -> None:
        if self._phase:
            self._draw_phases(surface)
            return
        for value, box, tokens in self._lanes():
            acting, head = any(token.acting for token in tokens), box._replace(h=_HEAD)
            beyond = (
                ""
                if value in MONITOR
                else figure(tokens[0].initiative)
                if len({t.initiative for t in tokens}) == 1
                else "…"
            )

            def draw_lane(
                surface: Surface,
                box: Box = box,
                head: Box = head,
                value: int = value,
                acting: bool = acting,
                beyond: str = beyond,
            ) -> None:
                surface.shape(rounded(box, 16), "#FDEBC0" if acting else BARK if value >= LEAST_TO_ACT else "#F3EEE6")
                if beyond:
                    surface.shape(rounded(head, 16), GOLD if acting else WHITE, RULE, 1, 3)
                    surface.text(
                        head.cx,
                        head.cy,
                        beyond,
                        Style(Face.DISPLAY, 20, LABEL if beyond == "…" else INK),
                        "centre",
                        head.w - 6,
                    )
                else:
                    motifs.initiative_cell(surface, head, value, start=acting, token=False)

            surface.recurring(("lane", value, acting, beyond), box.inset(-2), draw_lane)
            seated = self._seated(box, tokens)
            for index, (seat, token) in enumerate(seated):
                if index == len(seated) - 1 < len(tokens) - 1:
                    surface.text(seat.right, seat.cy, f"+{len(tokens) - index}", Style(Face.BOLD, 10), "right")
                else:
                    draw_token(surface, seat, token)

    def _draw_phases(self, surface: Surface) -> None:
        for (key, phase), box in zip(PHASES.items(), self.box.inset(2).columns(len(PHASES), 40), strict=True):
            now = key == self._phase
            surface.shape(rounded(box, 16), GOLD if now else BARK, INK if now else RULE, 2 if now else 1)
            surface.text(
                box.cx, box.cy, say(phase.name).upper(), ornament.heading_style(20, INK if now else LABEL), "centre"
            )
            if box.x > 10:
                motifs.flow_arrow(surface, box.x - 34, box.x - 6, box.cy, 11, LABEL)

    def _token_at(self, x: float, y: float) -> Token | None:
        seats = (
            seat for _, box, tokens in ([] if self._phase else self._lanes()) for seat in self._seated(box, tokens)
        )
        x, y = x / self.scale, y / self.scale
        return next((token for seat, token in seats if seat.x <= x <= seat.right and seat.y <= y <= seat.bottom), None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if token := self._token_at(event.position().x(), event.position().y()):
            self.picked.emit(token.who)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (token := self._token_at(event.x(), event.y())):
            QToolTip.showText(event.globalPos(), as_tip(joined((token.name, figure(token.initiative)), " · ")), self)
            return True
        return super().event(event)
