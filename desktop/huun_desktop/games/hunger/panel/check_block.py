"""The odds of the selected check, and the ways to roll it."""

from PySide6.QtWidgets import QWidget

from huun.core.i18n import figure, joined, msg
from huun.drawing.palette import DANGER, GOOD, ORNAMENT, PAPER, RULE
from huun.drawing.shapes import Box, rounded
from huun.drawing.surface import Surface
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.rules.checks import Check, Situation
from huun.games.hunger.rules.odds import D20, OUTCOMES, SUCCESSES, outcome
from huun.games.hunger.rules.rolls import Roll
from huun.games.hunger.rules.view import HeroView
from huun_desktop.games.shared.number_panel import Selection, dice_row
from huun_desktop.games.shared.numbers import explanation
from huun_desktop.games.shared.rolling import DICE, Logged, log_roll
from huun_desktop.widgets.basics import column, frame, show_if
from huun_desktop.widgets.die_field import die_field

HeroSelection = Selection[Hero, HeroView, Situation, Check]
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
        (target, roll.die, result),
    )


def _faces(check: Check | None) -> tuple[str, ...]:
    """What each face of the hero's own die would bring, unopposed."""
    return tuple(outcome(die, check.target.value, check.situation.tattoo) for die in D20) if check else ()


def _draw_faces(surface: Surface, box: Box, results: tuple[str, ...]) -> None:
    for cell, result in zip(box.inset(0.5).columns(len(D20), 2), results, strict=False):
        surface.shape(rounded(cell, 2.5), *_FACES[result], 1)


def check_block(bind: HeroSelection) -> QWidget:
    def roll() -> None:
        """The app rolls whichever die was not typed."""
        if (check := bind.now) is None:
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
    faces = bind.drawn(lambda: _faces(bind.now), _draw_faces, kept=True).sized(None, 11)
    dice = dice_row(bind, msg("Roll d20"), roll, own, theirs, gap=4)
    return frame(column(faces, dice, gap=6))
