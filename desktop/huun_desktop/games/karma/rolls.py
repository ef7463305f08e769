"""Throwing the dice of a check, by the app or by hand, and what follows from them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QWidget

from huun.core.dice import thrown
from huun.core.i18n import figure, joined, msg, msg_in
from huun.drawing.palette import DANGER, GOOD
from huun.games.karma import edits
from huun.games.karma.rules.checks import SUCCESSES, Check, Outcome
from huun.games.karma.text import wording
from huun_desktop.games.karma.controls import Bind, OpenCharacter
from huun_desktop.games.shared.numbers import explanation
from huun_desktop.games.shared.rolling import DICE, Logged, log_roll, roll_button
from huun_desktop.widgets.basics import frame, row, show_if
from huun_desktop.widgets.die_field import die_field
from huun_desktop.widgets.fields import OptionalNumber

Current = Callable[[], Check | None]
_VERDICTS = {
    "pierces": msg("Past the armour"),
    "success": msg_in("karma", "Success"),
    "failure": msg_in("karma", "Failure"),
    "fumble": msg_in("karma", "Fumble"),
}


@dataclass
class _Round:
    defences_used: tuple[str, ...] = ()


class _Hit(NamedTuple):
    """One whose damage is yet to be thrown."""

    check: Check
    outcome: Outcome


def defences_used(document: OpenCharacter) -> tuple[str, ...]:
    return document.session.of(_Round).defences_used


def new_round(document: OpenCharacter, _parent: QWidget | None = None) -> None:
    document.session.forget(_Round)
    document.changed.emit()


def _record(document: OpenCharacter, now: Check, face: int, extra: int, theirs: int, *, by_hand: bool) -> None:
    """Whoever threw a real die for a hit will want to throw the damage too."""
    outcome, skill = now.outcome(face, extra, theirs), now.rated.skill
    won, meaning = outcome in SUCCESSES, []
    document.session.forget(_Hit)
    if now.attack and won and by_hand:
        document.session.keep(_Hit(now, outcome))
    if now.attack and won and not by_hand:
        rolled = thrown(now.attack.dice, DICE)
        meaning.append(msg("Damage {n} (the dice showed {rolled}).", n=now.damage(rolled, outcome), rolled=rolled))
    if now.rated.use == "resist" and not won:
        meaning.append(msg("Harm suffered: {n}.", n=now.harm))
    if skill and now.rated.use == "defence":
        document.session.of(_Round).defences_used += (skill.listed.id,)
    if now.backstab == "skilled":
        skill = next((known for known in document.view.skills.values() if known.listed.id == "backstab"), skill)
    if skill and skill.needed and not won:
        key = skill.id
        document.edit(msg_in("karma", "Progress"), lambda data: edits.add_progress(data, key))
        meaning.append(msg("{skill}: +1 progress.", skill=skill.name))
    dice = joined((f"d{now.die}: {face}", f"{wording.dice(now.extra_dice)}: {extra}" if extra else ""))
    total, against = now.total(face, extra), now.against(theirs)
    verdict = joined((_VERDICTS[outcome], msg("{total} against {n}", total=total, n=against)), " · ")
    details = joined((explanation(now.bonus), dice), "\n")
    colour, extreme = GOOD.dark if won else DANGER.dark, outcome == "fumble"
    log_roll(document, Logged(figure(total), now.bonus.title, verdict, colour, extreme, joined(meaning, " "), details))


def _fit(field: OptionalNumber, dice: tuple[int, ...]) -> None:
    if dice and (field.minimum(), field.maximum()) != (len(dice) - 1, sum(dice)):
        field.setRange(len(dice) - 1, sum(dice))
        field.shows(None)


def damage_row(bind: Bind) -> QWidget:
    """Shown after a hit that was thrown by hand."""
    session = bind.document.session

    def roll() -> None:
        if (hit := session.find(_Hit)) is None or (attack := hit.check.attack) is None:
            return
        session.forget(_Hit)
        rolled = field.given or thrown(attack.dice, DICE)
        field.shows(None)
        dealt = hit.check.damage(rolled, hit.outcome)
        words = msg("Damage {n} (the dice showed {rolled}).", n=dealt, rolled=rolled)
        log_roll(bind.document, Logged(figure(dealt), attack.damage.title, words, GOOD.dark))

    field = die_field(msg("What the damage dice showed"), roll)
    bind.watch(lambda: _fit(field, hit.check.attack.dice if (hit := session.find(_Hit)) and hit.check.attack else ()))
    return bind.when(
        lambda: session.find(_Hit), frame(row((roll_button(msg("Roll the damage"), roll), 1), field, gap=3))
    )


def dice_row(bind: Bind, current: Current) -> QWidget:
    def roll() -> None:
        """The app rolls whichever die was not typed."""
        if (now := current()) is None:
            return
        faces, by_hand = [], fields[0].given is not None
        for field, dice in zip(fields, dice_of(now), strict=True):
            faces.append((field.given or thrown(dice, DICE)) if dice else 0)
            field.shows(None)
        _record(bind.document, now, *faces, by_hand=by_hand)

    def dice_of(now: Check) -> tuple[tuple[int, ...], ...]:
        return (now.die,), now.extra_dice, (now.situation.their_die,) if now.opposed else ()

    def show() -> None:
        if now := current():
            for field, dice in zip(fields, dice_of(now), strict=True):
                show_if(field, dice)
                _fit(field, dice)

    names = (msg("What your die showed"), msg("What the extra dice showed"), msg("What the opponent’s die showed"))
    fields = [die_field(name, roll, role=role) for name, role in zip(names, ("die", "die", "foe-die"), strict=True)]
    rolling = roll_button(msg_in("karma", "Roll"), roll)
    bind.document.activated.connect(rolling.click)
    QShortcut(Qt.Key.Key_F6, fields[0], fields[0].setFocus)
    bind.watch(show)
    return frame(row((rolling, 1), *fields, gap=3))
