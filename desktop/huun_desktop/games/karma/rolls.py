"""Throwing the dice of a check, by the app or by hand, and what follows from them."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from huun.core.dice import thrown
from huun.core.i18n import Words, figure, joined, msg, msg_in
from huun.drawing.palette import DANGER, GOOD
from huun.games.karma.edits import character as edits
from huun.games.karma.model.character import Character
from huun.games.karma.rules.checks import Check
from huun.games.karma.rules.rolls import Roll
from huun.games.karma.rules.turns import Situation
from huun.games.karma.rules.view import CharacterView
from huun.games.karma.text import wording
from huun_desktop.games.karma.controls import Bind, OpenCharacter
from huun_desktop.games.shared.number_panel import Selection, dice_row
from huun_desktop.games.shared.numbers import explanation
from huun_desktop.games.shared.rolling import DICE, Logged, log_roll, roll_button
from huun_desktop.widgets.basics import frame, row, show_if
from huun_desktop.widgets.die_field import die_field
from huun_desktop.widgets.fields import OptionalNumber

KarmaSelection = Selection[Character, CharacterView, Situation, Check]
_VERDICTS = {
    "pierces": msg("Past the armour"),
    "success": msg_in("karma", "Success"),
    "failure": msg_in("karma", "Failure"),
    "fumble": msg_in("karma", "Fumble"),
}


@dataclass
class _Round:
    defences_used: tuple[str, ...] = ()
    # One whose damage is yet to be thrown.
    hit: Roll | None = None


def defences_used(document: OpenCharacter) -> tuple[str, ...]:
    return document.session.of(_Round).defences_used


def new_round(document: OpenCharacter, _parent: QWidget | None = None) -> None:
    document.session.of(_Round).defences_used = ()
    document.changed.emit()


def _damage_words(roll: Roll, rolled: int) -> Words:
    """The damage is given before absorption, since “Take the blow” on the target's sheet subtracts that."""
    return msg("Damage {n} (the dice showed {rolled}).", n=roll.check.blow(rolled), rolled=rolled)


def _absorption_words(roll: Roll, rolled: int) -> Words:
    if roll.outcome == "pierces":
        return msg("Armour absorbs none of it.")
    absorption, lost = roll.check.situation.absorption, roll.check.damage(rolled, roll.outcome)
    return (
        msg("After absorption {absorption}, the target loses {n}.", absorption=absorption, n=lost) if absorption else ""
    )


def _record(document: OpenCharacter, roll: Roll, *, by_hand: bool) -> None:
    """Whoever threw a real die for a hit will want to throw the damage too."""
    now, state, meaning = roll.check, document.session.of(_Round), []
    state.hit = roll if roll.damage_dice and by_hand else None
    state.defences_used = roll.defences_used(state.defences_used)
    if roll.damage_dice and not by_hand:
        rolled = thrown(roll.damage_dice, DICE)
        meaning += [_damage_words(roll, rolled), _absorption_words(roll, rolled)]
    if roll.unresisted:
        meaning.append(msg("Harm suffered: {n}.", n=now.harm))
    if skill := roll.progressing(document.view):
        document.edit(msg_in("karma", "Progress"), partial(edits.add_progress, key=skill.id))
        meaning.append(msg("{skill}: +1 progress.", skill=skill.name))
    dice = joined((f"d{now.die}: {roll.face}", f"{wording.dice(now.extra_dice)}: {roll.extra}" if roll.extra else ""))
    total, against = now.total(roll.face, roll.extra), now.against(roll.theirs)
    verdict = joined((_VERDICTS[roll.outcome], msg("{total} against {n}", total=total, n=against)), " · ")
    details = joined((explanation(now.bonus), dice), "\n")
    colour, extreme = GOOD.dark if roll.won else DANGER.dark, roll.outcome == "fumble"
    log_roll(document, Logged(figure(total), now.bonus.title, verdict, colour, extreme, joined(meaning, " "), details))


def _fit(field: OptionalNumber, dice: tuple[int, ...]) -> None:
    if dice and (field.minimum(), field.maximum()) != (len(dice) - 1, sum(dice)):
        field.setRange(len(dice) - 1, sum(dice))
        field.shows(None)


def damage_row(bind: Bind) -> QWidget:
    """Shown after a hit that was thrown by hand."""
    state = bind.document.session.of(_Round)

    def roll() -> None:
        hit, state.hit = state.hit, None
        if hit and (attack := hit.check.attack):
            rolled = field.given or thrown(attack.dice, DICE)
            field.shows(None)
            dealt, words, meaning = (
                figure(hit.check.blow(rolled)),
                _damage_words(hit, rolled),
                _absorption_words(hit, rolled),
            )
            log_roll(bind.document, Logged(dealt, attack.damage.title, words, GOOD.dark, meaning=meaning))

    field = die_field(msg("What the damage dice showed"), roll)
    bind.watch(lambda: _fit(field, state.hit.damage_dice if state.hit else ()))
    return bind.when(lambda: state.hit, frame(row((roll_button(msg("Roll the damage"), roll), 1), field, gap=3)))


def check_dice(bind: KarmaSelection) -> QWidget:
    def roll() -> None:
        """The app rolls whichever die was not typed."""
        if (now := bind.now) is None:
            return
        faces, by_hand = [], fields[0].given is not None
        for field, dice in zip(fields, now.dice, strict=True):
            faces.append((field.given or thrown(dice, DICE)) if dice else 0)
            field.shows(None)
        _record(bind.document, Roll(now, *faces), by_hand=by_hand)

    def show() -> None:
        for field, dice in zip(fields, bind.now.dice if bind.now else (), strict=False):
            show_if(field, dice)
            _fit(field, dice)

    names = (msg("What your die showed"), msg("What the extra dice showed"), msg("What the opponent’s die showed"))
    fields = [die_field(name, roll, role=role) for name, role in zip(names, ("die", "die", "foe-die"), strict=True)]
    bind.watch(show)
    return dice_row(bind, msg_in("karma", "Roll"), roll, *fields, gap=3)
