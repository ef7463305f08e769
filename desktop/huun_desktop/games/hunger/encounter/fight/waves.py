"""The strip under the monitor, where those who have yet to arrive wait for their round."""

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg
from huun.drawing.palette import GROUND, INK, ORNAMENT, RULE
from huun.drawing.shapes import Box, rounded
from huun.drawing.surface import Face, Style, Surface
from huun.games.hunger.combat import clock
from huun.games.hunger.encounter.tokens import Token, stacked
from huun_desktop.games.hunger.encounter.fight.fight_controller import FightController
from huun_desktop.games.hunger.encounter.fight.monitor import stamp_token
from huun_desktop.widgets.basics import tipped
from huun_desktop.widgets.language import say

_Waves = list[tuple[Words, list[Token]]]
_SEAT = 22


def _spoken(waves: _Waves) -> Words:
    return joined((joined((title, joined(token.name for token in wave)), ": ") for title, wave in waves), "\n")


def _draw(surface: Surface, box: Box, waves: _Waves) -> None:
    surface.shape(rounded(box.inset(1), 10), GROUND, RULE, 1, 3)
    x = 12.0
    for title, wave in waves:
        x += surface.text(x, box.cy, title, Style(Face.BOLD, 13, ORNAMENT)) + 8
        for token, pile in stacked(wave):
            stamp_token(surface, Box(x, box.cy - _SEAT / 2, _SEAT, _SEAT), token)
            x += _SEAT + 3
            if pile[1:]:
                x += surface.text(x, box.cy, f"×{len(pile)}", Style(Face.BOLD, 13, INK)) + 6
        x += 18


def wave_strip(bind: FightController) -> QWidget:
    def waves() -> _Waves:
        fight, rounds = bind.fight, dict[int, list[Token]]()
        for state, token in zip(fight.combatants, bind.tokens, strict=True):
            if clock.is_coming(fight, state):
                rounds.setdefault(state.arrives, []).append(token)
        return [(msg("Waiting for round {n}", n=n), rounds[n]) for n in sorted(rounds)]

    strip = bind.drawn(waves, _draw, spoken=_spoken).sized(None, 28)
    strip.setAccessibleName(say(msg("Waves")))
    bind.watch(lambda: tipped(strip, strip.accessibleDescription()))
    return bind.when(waves, strip)
