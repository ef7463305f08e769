"""The odds of the selected check, and the ways to roll it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QWidget

from huun.core.i18n import figure, joined, msg
from huun.drawing.palette import DANGER, GOOD, ORNAMENT, PAPER, RULE
from huun.drawing.shapes import Box, rounded
from huun.drawing.surface import Surface
from huun.games.hunger.rules.checks import Check
from huun.games.hunger.rules.odds import D20, OUTCOMES, SUCCESSES, outcome
from huun.games.hunger.rules.rolls import Roll
from huun_desktop.games.hunger.panel.situation import SituationBinder, difficulty_field
from huun_desktop.games.shared.numbers import explanation
from huun_desktop.games.shared.rolling import DICE, Logged, log_roll, roll_button
from huun_desktop.widgets.basics import column, frame, row, show_if
from huun_desktop.widgets.die_field import die_field
from huun_desktop.widgets.drawn import Drawn

_FACES = {
    "critical": (GOOD.dark,) * 2,
    "success": (ORNAMENT,) * 2,
    "failure": (PAPER, RULE),
    "botch": (DANGER.mid, DANGER.dark),
}


def logged(roll: Roll) -> Logged:
    target, result = roll.check.target, roll.outcome
    return Logged(
        str(roll.die),
        joined((target.title, figure(target.value)), " "),
        OUTCOMES[result],
        GOOD.dark if result in SUCCESSES else DANGER.dark,
        result in ("critical", "botch"),
        roll.meaning,
        joined((explanation(target), roll.dice), "\n"),
    )


def _faces(bind: SituationBinder, current: Callable[[], Check | None]) -> Drawn:
    """What each face of the hero's own die would bring, unopposed."""
    results: list[str] = []

    def draw(surface: Surface, box: Box) -> None:
        for cell, result in zip(box.inset(0.5).columns(len(D20), 2), results, strict=False):
            surface.shape(rounded(cell, 2.5), *_FACES[result], 1)

    def show() -> None:
        if check := current():
            results[:] = (outcome(die, check.target.value, check.situation.tattoo) for die in D20)
            bar.shows(*results)

    bar = Drawn(painting=lambda surface, box: surface.recurring(tuple(results), box, partial(draw, box=box)))
    bar.sized(None, 11)
    bind.watch(show)
    return bar


def check_block(bind: SituationBinder, current: Callable[[], Check | None]) -> QWidget:
    def roll() -> None:
        """The app rolls whichever die was not typed."""
        if (check := current()) is None:
            return
        opposed = check.situation.opposing is not None
        made = Roll(check, own.given or DICE.choice(D20), (theirs.given or DICE.choice(D20)) if opposed else None)
        for field in (own, theirs):
            field.shows(None)
            if field.hasFocus():
                field.selectAll()
        log_roll(bind.document, logged(made))
        bind.draft = check.situation.after_roll()

    own = die_field(msg("What your die showed"), roll)
    theirs = die_field(msg("What the opponent’s die showed"), roll, role="foe-die")
    bind.watch(lambda: show_if(theirs, bind.draft.opposing is not None))
    rolling = roll_button(msg("Roll d20"), roll)
    bind.document.activated.connect(rolling.click)
    # Tab cannot bring anyone here: it selects every number that it passes on the way.
    QShortcut(Qt.Key.Key_F6, own, own.setFocus)
    return frame(column(_faces(bind, current), difficulty_field(bind), row((rolling, 1), own, theirs, gap=4), gap=6))
