"""What the GM may do to any one fighter: overrule their state, or have them roll a check."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg, msg_in, percent
from huun.drawing.surface import Face
from huun.games.karma.combat import actions, checks, clock, overrides
from huun.games.karma.combat.dice import dice_of
from huun.games.karma.model.encounter import FARTHEST, MOST_LOST, Fight
from huun.games.karma.rules.checks import Check, offered
from huun.games.karma.rules.profile import profile
from huun.games.karma.rules.turns import Situation
from huun.games.karma.tables import TRAITS
from huun.games.karma.text import wording
from huun.games.shared.encounter.names import name_of
from huun_desktop.games.karma.encounter.fight.tracker import Tracker
from huun_desktop.games.shared.rolling import DICE
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.basics import Label, button, captioned, column, frame, grid, heading, row, show_if
from huun_desktop.widgets.die_field import die_field
from huun_desktop.widgets.fields import CheckField, ChoiceField, NumberField, Segments
from huun_desktop.widgets.theme import dress


class OverrideDialog(dialogs.Dialog):
    def __init__(self, parent: QWidget, bind: Tracker, who: int) -> None:
        super().__init__(parent, name := name_of(bind.fight, who))
        dress(self, bind.document.kind.look)
        state = bind.fight.combatants[who]
        own = profile(bind.fight, state)
        numbers = {
            "damage": NumberField(msg("Health lost"), 0, MOST_LOST),
            "energy_spent": NumberField(msg_in("karma", "Energy spent"), 0, MOST_LOST),
            "position": NumberField(msg("Feet from the heroes’ start"), -FARTHEST, FARTHEST),
            **({"armour_wear": NumberField(msg("Wear of the armour"), 0, 999)} if own.armour.thing else {}),
            **({"shield_wear": NumberField(msg("Wear of the shield"), 0, 999)} if own.shield.thing else {}),
        }
        flags = {
            "hidden": CheckField(msg("Hidden from the players")),
            "surprised": CheckField(msg_in("karma", "Surprised")),
            "sheathed": CheckField(msg("Weapons put away")),
            "taken": CheckField(msg_in("loss", "Taken captive")),
        }
        for key, number in numbers.items():
            number.setValue(getattr(state, key))
        for key, flag in flags.items():
            flag.setChecked(bool(getattr(state, key)))
        places = [(None, msg("On the field")), ("fled", msg_in("karma", "Fled")), ("removed", msg("Out of the fight"))]
        gone = Segments(msg_in("karma", "Presence"), places)
        gone.shows(state.gone)
        changes: dict[str, object] = {}
        gone.chosen.connect(partial(changes.__setitem__, "gone"))
        for key, flag in flags.items():
            flag.toggled.connect(partial(changes.__setitem__, key))

        def apply() -> None:
            changes.update({key: number.value() for key, number in numbers.items()})
            bind.amend(msg("Edit: {name}", name=name), lambda fight: overrides.override(fight, who, **changes))
            self.accept()

        fields = grid((frame(captioned(field.accessibleName(), field)) for field in numbers.values()), 3, 8)
        done = dialogs.on_enter(button(msg("Apply"), apply, main=True))
        buttons = row(None, button(dialogs.CANCEL, self.reject), done)
        self.present(column(heading(name), fields, grid(flags.values(), 2), gone, buttons, gap=10, margin=14), 520)


class CheckDialog(dialogs.Dialog):
    """Survival and Mind defence resist a poison or a spell, and a failure costs health."""

    def __init__(self, parent: QWidget, bind: Tracker, who: int) -> None:
        super().__init__(parent, name := name_of(bind.fight, who))
        dress(self, bind.document.kind.look)
        self._bind, self._who = bind, who
        self._own = own = profile(bind.fight, bind.fight.combatants[who])
        rolls = ((key, rated) for key, rated in own.view.rolls.items() if rated.use in ("check", "resist"))
        self._roll = ChoiceField(msg("Check"), [(key, rated.bonus.title) for key, rated in rolls])
        self._difficulty = NumberField(msg("Difficulty"), 0, 99)
        self._difficulty.setValue(Situation().difficulty)
        self._traits = {key: CheckField(TRAITS[key].name) for key in ("adrenaline", "intuition")}
        self._odds, self._die = Label("", Face.BOLD, 15, wrap=True), die_field(msg("Your die"), self._throw, 100)
        for signal in (self._roll.chosen, self._difficulty.valueChanged, *(f.toggled for f in self._traits.values())):
            signal.connect(self._refresh)
        choices = row((captioned(msg("Check"), self._roll), 1), captioned(msg("Difficulty"), self._difficulty))
        roll = dialogs.on_enter(button(msg("Roll"), self._throw, "die", main=True))
        buttons = row(self._die, None, button(dialogs.CANCEL, self.reject), roll)
        self.present(
            column(heading(name), choices, row(*self._traits.values(), None), self._odds, buttons, margin=14), 420, 230
        )
        self._refresh()

    def _resisted(self) -> str:
        return next((value for value, rated in self._own.resists.items() if rated.bonus.key == self._roll.value), "")

    def _check(self) -> Check:
        adrenaline, intuition = (field.isChecked() and not field.isHidden() for field in self._traits.values())
        situation = Situation(difficulty=self._difficulty.value(), adrenaline=adrenaline, intuition=intuition)
        fight = self._bind.fight.changed(turn=None) if self._resisted() else self._declared()
        found = checks.preview(fight, self._who, str(self._roll.value), situation)
        assert found is not None
        return found

    def _declared(self) -> Fight:
        bind = self._bind
        return actions.declare(bind.fight, bind.declared) if bind.actor == self._who else bind.fight

    def _refresh(self) -> None:
        fitting = offered(self._own.view, self._own.view.rolls[str(self._roll.value)])
        for key, field in self._traits.items():
            show_if(field, key in fitting and not self._resisted())
        now = self._check()
        odds = joined((wording.dice((now.die, *now.extra_dice), now.bonus.value), percent(now.chance, 0)), " · ")
        self._odds.shows(joined((odds, msg("a failure costs {n} health", n=now.harm) if now.harm else ""), " · "))

    def _throw(self) -> None:
        bind, who, now, value, face = self._bind, self._who, self._check(), self._resisted(), self._die.given
        dice = dice_of(DICE, {"check": face, "resist": face} if face else None)
        if value:
            done = bind.amend(now.bonus.title, lambda fight: checks.resist(fight, who, value, now.difficulty, dice))
        else:
            roll = bind.act if bind.actor == who else bind.amend
            done = roll(now.bonus.title, lambda fight: checks.roll_check(fight, who, now, dice))
        if done:
            self.accept()
        else:
            self._odds.shows(msg("These dice show from {low} to {high}, not {n}.", low=1, high=now.die, n=face))


def offer_menu(bind: Tracker, who: int, anchor: QWidget) -> None:
    def step(words: Words, change: Callable[[Fight], Fight]) -> tuple[Words, Callable[[], object]]:
        return words, partial(bind.amend, joined((name_of(bind.fight, who), words), ": "), change)

    fight, window = bind.fight, anchor.window()
    turn = step(msg("Give the turn"), lambda fight: clock.give_turn(fight, who))
    reveal = step(msg("Show to the players"), lambda fight: overrides.override(fight, who, hidden=False))
    choices: list[tuple[Words, Callable[[], object]]] = [
        (msg("Health, place and state…"), partial(OverrideDialog, window, bind, who)),
        (msg("Roll a check, or resist…"), partial(CheckDialog, window, bind, who)),
        *([turn] if clock.can_act(fight, who) and who != bind.actor else []),
        *([reveal] if fight.combatants[who].hidden else []),
    ]
    dialogs.menu_under(anchor, choices)
