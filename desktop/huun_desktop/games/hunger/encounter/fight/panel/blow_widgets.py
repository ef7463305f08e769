"""What a fighter's attack and a squad's have in common in the panel: the odds, and the dice."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, figure, joined, msg, percent
from huun.drawing import ornament
from huun.drawing.palette import ACCENT, DANGER, INK, LABEL, ORNAMENT, PAPER
from huun.drawing.shapes import Box
from huun.drawing.surface import Face, Style, Surface
from huun.games.hunger.rules.odds import D20, Odds
from huun.games.hunger.rules.ratings import wounds_words
from huun_desktop.games.hunger.encounter.fight.fight_controller import FightController
from huun_desktop.games.shared.rolling import DICE
from huun_desktop.widgets.basics import as_tip, row, show_if
from huun_desktop.widgets.die_field import die_field
from huun_desktop.widgets.drawn import Drawn, DrawnButton
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import px

_KEY = "Ctrl+R"


ATTACK, TO_HIT = msg("Attack"), msg("to hit")


def harm_words(wounds: int, critical_wounds: int) -> Words:
    harm = msg("{wounds}; critical: {n}", wounds=wounds_words(wounds), n=critical_wounds)
    return harm if critical_wounds else msg("cannot wound")


class Chances(Drawn):
    def __init__(self) -> None:
        super().__init__()
        self._lines: tuple[Words, Words, str, bool, Words] = ("", "", "", False, "")
        self.sized(None, 50)

    def follow(self, odds: Odds, target: int, chance_of: Words, outcome: Words, *, fruitless: bool) -> None:
        self._lines = percent(odds.success), outcome, figure(target), fruitless, chance_of
        self.setAccessibleName(say(msg("Chance to hit") if chance_of == TO_HIT else msg("Chance of success")))
        if self.shows(self._lines):
            self.setAccessibleDescription(say(joined(self._lines[:3], " · ")))

    def draw(self, surface: Surface) -> None:
        box, (chance, harm, target, fruitless, chance_of) = self.box, self._lines
        used = surface.text(0, 14, chance, Style(Face.BOLD, 24, ORNAMENT)) + 5
        surface.text(used, 17, chance_of, Style(Face.TEXT, 12, LABEL), room=box.w - 66 - used)
        surface.text(0, 38, harm, Style(Face.BOLD, 14, DANGER.dark if fruitless else INK), room=box.w - 68)
        ornament.value_box(surface, Box(box.w - 63, 2, 61, 46), target, INK, INK, PAPER)


class Deed(NamedTuple):
    name: Words
    do: Callable[[], object]
    # Under `actions/`.
    sign: str = "redo"


class MainButton(DrawnButton):
    """Whatever is due next. It stays in one place and on one key, so that a fight can be clicked through."""

    def __init__(self, bind: FightController, deed: Callable[[], Deed]) -> None:
        super().__init__()
        self._look: tuple[Words, str] = ("", "die")
        self.setFixedHeight(px(38))
        self.setToolTip(
            as_tip(msg("Key: {key}", key=QKeySequence(_KEY).toString(QKeySequence.SequenceFormat.NativeText)))
        )
        self.clicked.connect(lambda: deed().do())
        QShortcut(_KEY, self, self.click).setAutoRepeat(False)
        bind.watch(lambda: self._show(deed()))

    def _show(self, deed: Deed) -> None:
        if (deed.name, deed.sign) != self._look:
            self._look = deed.name, deed.sign
            self.setAccessibleName(say(deed.name))
            self.update()

    def draw(self, surface: Surface) -> None:
        name, sign = self._look
        ornament.big_button(surface, self.box, name, f"actions/{sign}", ACCENT if sign == "die" else ORNAMENT)


class Dice(QWidget):
    """The main button, and beside it the dice of those who would rather roll their own."""

    def __init__(
        self,
        bind: FightController,
        strike: Callable[[int, int], object],
        guarded: Callable[[], object],
        instead: Callable[[], Deed | None],
        name: Callable[[], Words] = lambda: ATTACK,
        rolled: Callable[[], object] = lambda: True,
    ) -> None:
        super().__init__()
        self._strike = strike
        own, theirs = self._fields = [
            die_field(title, lambda: self.roll() if self._fields[0].given and rolled() else main.click())
            for title in (msg("The attacker’s die"), msg("The defender’s die"))
        ]
        main: MainButton = MainButton(bind, lambda: instead() or Deed(name(), self.roll, "die"))
        theirs.setProperty("role", "foe-die")
        QShortcut("F6", self, lambda: own.setFocus(Qt.FocusReason.TabFocusReason))
        QShortcut("Esc", self, main.setFocus).setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)

        def show() -> None:
            wanted = guarded() and not instead()
            if not wanted:
                theirs.shows(None)
                if theirs.hasFocus():
                    own.setFocus()
            show_if(theirs, wanted)
            # It keeps the cursor through an action that needs no die, so that Enter goes on working.
            show_if(own, rolled() or own.hasFocus())

        bind.watch(show)
        self.setLayout(row((main, 1), own, theirs, gap=4))

    def roll(self) -> None:
        """The app rolls whichever die was not typed."""
        own, theirs = self._fields
        dice = [field.given or DICE.choice(D20) for field in self._fields]
        typing = own.hasFocus() or theirs.hasFocus()
        for field in self._fields:
            field.shows(None)
        if typing:
            own.setFocus()
            own.selectAll()
        self._strike(*dice)
