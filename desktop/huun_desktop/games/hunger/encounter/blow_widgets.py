"""What a fighter's attack and a squad's have in common in the panel: the odds, and the dice."""

from collections.abc import Callable

from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QWidget

from huun.art import ornament
from huun.art.palette import BLOOD, INK, LABEL, OCHRE, WHITE
from huun.art.shapes import Box
from huun.art.surface import Face, Style, Surface
from huun.core.text import Words, figure, joined, msg, percent
from huun.games.hunger.odds import D20, Odds
from huun.games.hunger.ratings import wounds_words
from huun_desktop.games.hunger.check_block import die_field
from huun_desktop.games.hunger.encounter.fighting import Fighting
from huun_desktop.widgets.basics import frame, row, show_if
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.language import say
from huun_desktop.widgets.rolling import DICE, roll_button


class Chances(Drawn):
    def __init__(self) -> None:
        super().__init__()
        self._lines: tuple[Words, Words, str, bool] = ("", "", "", False)
        self.setAccessibleName(say(msg("Chance to hit")))
        self.sized(None, 50)

    def follow(self, odds: Odds, target: int, wounds: int, critical_wounds: int) -> None:
        harm = msg("{wounds}; critical: {n}", wounds=wounds_words(wounds), n=critical_wounds)
        self._lines = (
            percent(odds.success),
            harm if critical_wounds else msg("cannot wound"),
            figure(target),
            wounds > 0,
        )
        if self.shows(self._lines):
            self.setAccessibleDescription(say(joined(self._lines[:3], " · ")))

    def draw(self, surface: Surface) -> None:
        box, (chance, harm, target, wounds) = self.box, self._lines
        used = surface.text(0, 14, chance, Style(Face.BOLD, 24, OCHRE)) + 5
        surface.text(used, 17, msg("to hit"), Style(Face.TEXT, 12, LABEL), room=box.w - 66 - used)
        surface.text(0, 38, harm, Style(Face.BOLD, 14, INK if wounds else BLOOD), room=box.w - 68)
        ornament.value_box(surface, Box(box.w - 63, 2, 61, 46), target, INK, INK, WHITE)


def dice_row(bind: Fighting, guarded: Callable[[], object], strike: Callable[[int, int], object]) -> QWidget:
    def roll() -> None:
        """The app rolls whichever die was not typed."""
        dice = [field.given or DICE.choice(D20) for field in (own, theirs)]
        for field in (own, theirs):
            field.shows(None)
            if field.hasFocus():
                field.selectAll()
        strike(*dice)

    own, theirs = die_field(msg("The attacker’s die"), roll), die_field(msg("The defender’s die"), roll)
    theirs.setProperty("role", "foe-die")
    bind.watch(lambda: show_if(theirs, guarded()))
    attack = roll_button(msg("Attack"), roll)
    QShortcut("Ctrl+R", attack, attack.click)
    return frame(row((attack, 1), own, theirs, gap=4))
