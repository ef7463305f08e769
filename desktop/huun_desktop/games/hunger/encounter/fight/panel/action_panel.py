"""The side panel of a fight: who acts, what they do, its odds and the dice."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg, signed
from huun.core.numbers import Number
from huun.drawing.palette import DANGER, LABEL, ORNAMENT
from huun.drawing.surface import Face
from huun.games.hunger.combat import clock, effects, first_aid
from huun.games.hunger.combat.distance import in_melee
from huun.games.hunger.rules.tactics import tactics_of
from huun.games.hunger.tactics import intent, morale
from huun.games.hunger.text.tactics import choice_words
from huun_desktop.games.hunger.encounter.fight.fight_controller import FightController
from huun_desktop.games.hunger.encounter.fight.panel.actor_field import actor_field
from huun_desktop.games.hunger.encounter.fight.panel.attack_form import ATTACK, STEPS
from huun_desktop.games.hunger.encounter.fight.panel.blow_widgets import Chances, Deed, Dice
from huun_desktop.games.hunger.encounter.fight.panel.check_forms import AID, CHECK, FIRST_AID
from huun_desktop.games.hunger.encounter.fight.panel.ending import ending
from huun_desktop.games.hunger.encounter.fight.panel.form import FIELDS_HEIGHT, ROLL, Form, Offer, choice
from huun_desktop.games.hunger.encounter.fight.panel.sorcery_forms import BREW, POWER, power_names
from huun_desktop.games.hunger.encounter.fight.panel.squad_panel import squad_panel
from huun_desktop.games.hunger.encounter.fight.panel.stance_form import STANCE, STANCES_OF_THE_ROUND
from huun_desktop.games.hunger.encounter.open_encounter import EncounterBinder
from huun_desktop.games.shared.circumstances import are_unfolded, circumstances
from huun_desktop.games.shared.fold import Fold
from huun_desktop.games.shared.numbers import TermsList
from huun_desktop.widgets.basics import Label, button, caption, column, frame, split_panel
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import px

_FLEE = msg("Flee")
_FLIGHT = Form(lambda bind: Offer(deed=Deed(_FLEE, lambda: bind.act(msg("flees"), morale.flee))))
_FORMS = {
    "check": CHECK,
    "first_aid": AID,
    "brew": BREW,
    "flee": _FLIGHT,
    "stances": STANCE,
    **dict.fromkeys(STEPS, ATTACK),
}


def _actions(bind: FightController) -> dict[str, Words]:
    fight, who, strike = bind.fight, bind.who, bind.strike
    state, other = (clock.as_before(fight, n) for n in (who, strike.order.target))
    possible = {
        "dash": not in_melee(fight, state, other),
        "ready": strike.move.needs_readying and not state.readied,
        "aim": strike.move.ranged and not state.aimed,
        "first_aid": first_aid.patients(fight, who),
        "stances": bind.stances,
        "brew": effects.brews(fight, who),
    }
    rest = {"check": msg("Skill check"), "first_aid": FIRST_AID, "brew": msg("Brew"), "flee": _FLEE}
    everything = {"stances": STANCES_OF_THE_ROUND, **STEPS, **power_names(bind), **rest}
    return {key: name for key, name in everything.items() if possible.get(key, True) or key == bind.offered}


class _ActionPanel:
    """Shown only while there is an order, so `offer` is always that of the fight on screen."""

    actions: dict[str, Words]
    form: Form
    offer: Offer

    def __init__(self, bind: FightController) -> None:
        self.bind = bind
        bind.watch(self._prepare)

    def _prepare(self) -> None:
        bind = self.bind
        self.actions = _actions(bind)
        if bind.action not in self.actions:
            bind.forget_action()
        self.form = _FORMS.get(bind.action, POWER)
        self.offer = self.form.offer(bind)

    def _of_each_form(
        self, bind: FightController, part: Callable[[Form], Callable[[FightController], list[QWidget]] | None]
    ) -> list[QWidget]:
        def holder(form: Form, build: Callable[[FightController], list[QWidget]]) -> QWidget:
            return bind.on_demand(lambda: self.form is form, lambda inner: frame(column(*build(inner), gap=4)))

        return [holder(form, build) for form in dict.fromkeys((POWER, *_FORMS.values())) if (build := part(form))]

    def _circumstances(self) -> QWidget:
        def controls(inner: FightController) -> QWidget:
            return frame(column(*self._of_each_form(inner, lambda form: form.circumstances), gap=0))

        return circumstances(self.bind, lambda: self.form.in_force(self.bind), controls)

    def _fields(self) -> QWidget:
        bind, chances = self.bind, Chances()

        def show() -> None:
            if roll := self.offer.roll:
                chances.follow(roll.odds, roll.target.value, roll.chance_of, roll.outcome, fruitless=roll.fruitless)

        bind.watch(show)
        parts = (*self._of_each_form(bind, lambda form: form.fields), None, bind.when(lambda: self.offer.roll, chances))
        widget = frame(column(*parts, gap=0))
        widget.setFixedHeight(px(FIELDS_HEIGHT))
        return widget

    def _dice(self) -> Dice:
        def make(die: int, guard_die: int) -> None:
            if roll := self.offer.roll:
                roll.make(die, guard_die)

        dice = Dice(
            self.bind,
            make,
            lambda: (roll := self.offer.roll) and roll.opposed,
            lambda: self.offer.deed,
            lambda: roll.name if (roll := self.offer.roll) else ROLL,
            lambda: self.offer.roll,
        )
        for key, step in (("F7", 1), ("Shift+F7", -1)):
            QShortcut(key, dice, partial(self.bind.next_target, step))
        return dice

    def _numbers(self) -> tuple[Number, ...]:
        return (self.offer.roll.target, *self.offer.numbers) if self.offer.roll else ()

    def _sums(self, bind: FightController) -> QWidget:
        def explained(index: int) -> QWidget:
            title, terms = caption(""), TermsList()

            def show() -> None:
                for number in self._numbers()[index : index + 1]:
                    title.shows(number.title if index else msg("The target number"))
                    terms.explain(number)

            bind.watch(show)
            return bind.when(lambda: self._numbers()[index:], frame(column(title, terms, gap=4)))

        return frame(column(explained(0), explained(1), gap=4))

    def _terms_in_brief(self) -> Words:
        """Those that are not in sight already."""
        shown = [] if are_unfolded(self.bind) else [say(each.name) for each in self.form.in_force(self.bind)]
        situation = self.offer.roll.situation if self.offer.roll else ()
        terms = (term for term in situation if say(term.label).partition(":")[0] not in shown)
        return joined((joined((term.label, signed(term.value)), "\xa0") for term in terms), " · ")

    def _reasons(self) -> Words:
        bind = self.bind
        fight, plan, name = bind.fight, bind.plan, bind.tokens[bind.who].name
        if self.form is ATTACK:
            aims = joined((name, msg("aiming pays")), ": ") if bind.action == bind.offered == "aim" else ""
            return joined((aims, *intent.why(fight, plan, bind.strike.order)), "\n")
        if bind.action != bind.offered or self.form is STANCE:
            return ""
        if self.form is POWER:
            return joined((name, msg("opens with sorcery")), ": ")
        flees_at = tactics_of(fight, plan, fight.combatants[bind.who]).flees_at
        hurt = clock.as_before(fight, bind.who).body.wounds >= flees_at
        return joined((name, choice_words("flees_at", flees_at) if hurt else choice_words("morale", "break")), ": ")

    def build(self) -> QWidget:
        bind = self.bind
        action = choice(
            bind,
            msg("Action"),
            lambda: list(self.actions.items()),
            lambda: bind.action,
            bind.choose_action,
        )
        upper = column(actor_field(bind), action, self._fields(), self._dice(), gap=4)
        reveal = button(msg("Show to the players"), lambda: bind.reveal(bind.who), "eye")
        sums = Fold(bind, msg("How it adds up"))
        lower = column(
            bind.label(self._reasons, Label("", Face.ITALIC, 13, ORNAMENT, wrap=True)),
            bind.label(lambda: joined(self.offer.doubts, " "), Label(size=13, colour=DANGER.dark, wrap=True)),
            bind.when(lambda: bind.tokens[bind.who].hidden, reveal),
            bind.when(lambda: self.form.circumstances, self._circumstances()),
            # Below the controls, which would otherwise move as it grows.
            bind.label(
                lambda: joined((self.offer.remarks, self._terms_in_brief()), " · "),
                Label(size=13, colour=LABEL, wrap=True),
            ),
            bind.when(lambda: self.offer.roll, sums),
            bind.on_demand(sums.isChecked, self._sums),
            None,
            gap=4,
        )
        return split_panel(upper, lower)


def action_panel(outer: EncounterBinder) -> QWidget:
    bind = FightController(outer.document)
    outer.watch(bind.refresh)
    return frame(
        column(
            bind.on_demand(lambda: bind.order, lambda inner: _ActionPanel(inner).build()),
            bind.on_demand(lambda: bind.units, squad_panel),
            bind.on_demand(lambda: not bind.order and not bind.units, ending),
            gap=0,
        )
    )
