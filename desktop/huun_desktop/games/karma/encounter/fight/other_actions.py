"""What a turn may be spent on besides a blow, and what the tactics would do first."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg, msg_in, percent
from huun.drawing.palette import LABEL
from huun.drawing.surface import Face
from huun.games.karma.combat import actions, intent, mutants
from huun.games.karma.combat.dice import dice_of
from huun.games.karma.model.encounter import Fight
from huun.games.karma.rules import turns
from huun.games.karma.rules.genes import gene_name
from huun.games.karma.rules.profile import profile
from huun.games.karma.tables import MUTATIONS, TRAITS
from huun.games.shared.encounter.names import name_of
from huun_desktop.games.karma.controls import small_button
from huun_desktop.games.karma.encounter.fight.fighter_dialogs import CheckDialog
from huun_desktop.games.karma.encounter.fight.tracker import Tracker
from huun_desktop.games.shared.rolling import DICE
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.basics import Label, column, frame, labelled, row, tipped
from huun_desktop.widgets.fields import NumberField
from huun_desktop.widgets.theme import px

_Choices = list[tuple[Words, Callable[[], object]] | None]
_FLEE, _AIM = msg_in("karma", "Flee"), msg_in("karma", "Aim")


def _advice(bind: Tracker) -> Words:
    offer, fight = bind.offer, bind.fight
    if fight.turn and offer.blow and offer.blow.who != fight.turn.who:
        return msg("{who} may strike first with a long spear.", who=name_of(fight, offer.blow.who))
    if offer.what == "prepare" and (routine := offer.routine):
        steps = (
            msg("draw a weapon") if routine.draws else "",
            msg("reload") if routine.reloads else "",
            msg("move {n} ft toward: {whom}", n=routine.feet, whom=name_of(fight, offer.whom)) if routine.feet else "",
            msg("take aim") if routine.aims else "",
            msg("then strike") if routine.blows else "",
        )
        return joined((msg("Tactics"), joined(steps)), ": ")
    other = {"flee": _FLEE, "total_defence": TRAITS["total_defence"].name}.get(offer.what)
    return joined((msg("Tactics"), other), ": ") if other else ""


def _advice_strip(bind: Tracker) -> QWidget:
    def follow() -> None:
        offer = bind.offer
        bind.act(msg("Tactics"), lambda fight: intent.take(fight, offer, dice_of(DICE)), declares=False)

    def let_pass() -> None:
        bind.act(msg("Let it pass"), lambda fight: fight.with_turn(spearman=None), declares=False)

    line = bind.label(lambda: _advice(bind), Label(size=13, wrap=True))
    buttons = (
        bind.when(lambda: not bind.offer.blow, small_button(msg("Do so"), follow)),
        bind.when(lambda: bind.offer.blow, small_button(msg("Let it pass"), let_pass)),
    )
    return bind.when(line.text, frame(row((line, 1), *buttons, margin=(8, 3)), "card"))


def _moves(bind: Tracker) -> _Choices:
    now = bind.now
    if not now.turn:
        return []
    whom, speed, name = now.blow.whom, now.own.speed, name_of(bind.fight, now.blow.whom)
    towards = dict.fromkeys(min(now.gap, speed * n) for n in (1, 2, 3) if now.gap and speed)
    moves = (
        *((msg("{n} ft toward: {whom}", n=feet, whom=name), feet) for feet in towards),
        *((msg("{n} ft away from: {whom}", n=speed * n, whom=name), -speed * n) for n in (1, 2) if speed),
    )
    return [(words, partial(bind.act, words, partial(actions.move, whom=whom, feet=feet))) for words, feet in moves]


def _mutate(bind: Tracker) -> _Choices:
    """Genes are offered of the target, and of the fallen."""
    fight, who = bind.fight, bind.actor
    if who is None:
        return []
    forms: _Choices = []
    for key in mutants.forms(fight, who):
        grow = partial(bind.act, TRAITS["transformation"].name, partial(mutants.transform, key=key))
        forms.append((msg("Grow: {gene}. {effect}", gene=MUTATIONS[key].name, effect=MUTATIONS[key].text), grow))
    thefts: _Choices = []
    fallen = (token.who for token in bind.tokens if token.zone in ("down", "dead"))
    for whom in dict.fromkeys((*([bind.now.blow.whom] if bind.preview else []), *fallen)):
        for key in mutants.genes_to_steal(fight, who, whom):
            chance = percent(mutants.theft_chance(actions.declare(fight, bind.declared), whom), 0)
            words = msg("Steal “{gene}” from: {whom}", gene=gene_name(key), whom=name_of(fight, whom))
            steal = partial(mutants.steal, whom=whom, key=key, dice=dice_of(DICE))
            thefts.append((joined((words, chance), " · "), partial(bind.act, TRAITS["gene_thief"].name, steal)))
    return [*thefts, *([None] if thefts and forms else []), *forms]


def _others(bind: Tracker, parent: QWidget) -> _Choices:
    fight, who = bind.fight, bind.actor
    if who is None:
        return []
    state = fight.combatants[who]
    own = profile(fight, state)

    def step(
        words: Words, act: Callable[[Fight], Fight], *, declares: bool = True
    ) -> tuple[Words, Callable[[], object]]:
        return words, partial(bind.act, words, act, declares=declares)

    stowed = (t for t in own.view.load if t.gear.stowed and t.item.group == "weapon" and t.index not in state.drawn)
    unloaded = (thing for thing in own.view.load if thing.index in state.unloaded)
    whole_turn = [step(TRAITS["total_defence"].name, actions.total_defence, declares=False)]
    return [
        *([step(msg("Draw a weapon"), actions.draw)] if state.sheathed else []),
        *(step(msg("Take out: {item}", item=t.name), partial(actions.draw, row=t.index)) for t in stowed),
        *(step(msg("Reload: {item}", item=t.name), partial(actions.reload, row=t.index)) for t in unloaded),
        (msg("Roll a check…"), partial(CheckDialog, parent.window(), bind, who)),
        step(msg("An action without a roll"), actions.other_action),
        None,
        step(_AIM, actions.aim, declares=False),
        *(whole_turn if own.has("total_defence") else []),
        step(_FLEE, partial(actions.flee, who=who), declares=False),
    ]


def other_actions(bind: Tracker) -> QWidget:
    """The number of actions comes first, as the book has it declared."""
    name = turns.ACTIONS
    count = tipped(
        NumberField(name, 1, 99), msg("Declare them first: each after the first is −4 on all the turn’s rolls.")
    )
    count.setFixedWidth(px(50))
    count.valueChanged.connect(lambda n: bind.choose(actions=n))
    bind.watch(lambda: count.shows(bind.declared))
    taken = bind.label(
        lambda: msg("taken: {n}", n=turn.spent) if (turn := bind.fight.turn) and turn.spent else "",
        Label("", Face.ITALIC, 13, LABEL),
    )
    move: QWidget = small_button(msg_in("karma", "Move…"), lambda: dialogs.menu_under(move, _moves(bind)))
    other: QWidget = small_button(msg("Other…"), lambda: dialogs.menu_under(other, _others(bind, other)))
    mutate: QWidget = small_button(msg("Genes…"), lambda: dialogs.menu_under(mutate, _mutate(bind)))
    bind.when(lambda: _mutate(bind), mutate)
    bind.watch(lambda: move.setEnabled(bool(bind.preview and bind.preview.turn)))
    top = row(labelled(msg_in("karma", "Actions"), count), taken, None, mutate, move, other, gap=5)
    return frame(column(top, _advice_strip(bind), gap=5))
