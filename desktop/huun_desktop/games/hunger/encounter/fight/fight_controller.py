"""A running fight as its widgets see it, and the named steps that change it."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from huun.core.i18n import Words, joined, msg
from huun.games.hunger.combat import attack, clock, combined, overrides, powers, squads
from huun.games.hunger.combat.attack import Order, Strike
from huun.games.hunger.encounter import tokens
from huun.games.hunger.encounter.tokens import Token
from huun.games.hunger.encounter.view import EncounterView
from huun.games.hunger.model.encounter import Encounter, Fight, Fighter
from huun.games.hunger.model.tactics import Plan
from huun.games.hunger.tactics import intent, stances, turns
from huun.games.hunger.tactics.intent import Intent
from huun.games.hunger.tactics.squad_intent import Units
from huun.games.hunger.tactics.stances import Declaration
from huun.games.shared.encounter.names import name_of
from huun_desktop.documents.binding import DraftBinder
from huun_desktop.games.hunger.encounter.open_encounter import OpenEncounter
from huun_desktop.games.shared.encounter.commands import foes_played
from huun_desktop.games.shared.rolling import DICE

_NO_FIGHT = Fight()
_FOR_A_COMRADE = ("first_aid", "brew")


class Draft(Intent, frozen=True, kw_only=True):
    """An intent to attack, and the choices that the other actions need."""

    # A step of `turns`, a power's key, `check`, `first_aid`, `brew` or `stances`. None takes what is offered.
    action: str | None = None
    skill: str = ""
    difficulty: str = "standard"
    # The skill with which the target resists: None for the same one, empty for none.
    resists: str | None = None
    brew: int = 0
    # Those who do not take the stance offered to them.
    declined: frozenset[int] = frozenset()


class _WorkedOut(NamedTuple):
    fight: Fight
    plan: Plan
    draft: Draft
    tokens: list[Token]
    winner: clock.Winner | None
    units: Units | None = None
    actor: int | None = None
    strike: Strike | None = None
    stances: Sequence[Declaration] = ()
    offered: str = "attack"


def _offered(fight: Fight, plan: Plan, order: Order) -> str:
    who = order.attacker
    step = turns.step_against(fight, plan, who, order.target, order.move, order.spot)
    # A hero's gift would be pressed on its player at every turn.
    if combined.under_way(fight, who) or (step.power and not fight.sheets[fight.combatants[who].sheet].is_foe):
        return intent.due(fight, order) or "attack"
    return step.power.key if step.power else step.what


def _work_out(fight: Fight, plan: Plan, draft: Draft, rows: Sequence[Fighter]) -> _WorkedOut:
    known = _WorkedOut(fight, plan, draft, tokens.all_tokens(fight, rows), clock.winner(fight))
    if fight.phase:
        return known._replace(units=None if known.winner else Units(fight, draft))
    known = known._replace(actor=intent.actor(fight, draft))
    if (order := intent.order_for(fight, draft, plan)) is None:
        return known
    due = () if known.winner else stances.offered(fight, plan)
    # They wait while the GM is busy with something else.
    idle = (draft.attacker, draft.target) == (None, None)
    offered = "stances" if due and idle else _offered(fight, plan, order)
    return known._replace(strike=attack.prepare(fight, order), stances=due, offered=offered)


class FightController(DraftBinder[Encounter, EncounterView, Draft]):
    """Its draft is the GM's intent. What it works out is shared by the page and the panel."""

    def __init__(self, document: OpenEncounter) -> None:
        super().__init__(document, Draft)

    @property
    def fight(self) -> Fight:
        return self.data.fight or _NO_FIGHT

    @property
    def plan(self) -> Plan:
        return self.data.forecast

    def redraft(self, **changes: object) -> None:
        self.draft = replace(self.draft, **changes)

    def hand_to(self, who: int) -> None:
        self.draft = Draft(attacker=who)

    def choose_action(self, action: str) -> None:
        """An opponent who was aimed at is not the one to give a brew to, nor a patient the one to strike."""
        same = (action in _FOR_A_COMRADE) == (self.action in _FOR_A_COMRADE)
        self.redraft(action=action, target=self.draft.target if same else None)

    def forget_action(self) -> None:
        """For one that can no longer be done. Like `forget_intent`, it repaints nothing."""
        self.document.session.keep(Draft(attacker=self.draft.attacker))

    def forget_intent(self) -> None:
        """Repaints nothing: the change to the fight that goes with it does."""
        self.document.session.forget(Draft)

    def _worked_out(self) -> _WorkedOut:
        fight, draft, session = self.fight, self.draft, self.document.session
        known = session.find(_WorkedOut)
        if known and len(fight.log) < len(known.fight.log):
            # After an undo or a restart, the half-made choice belongs to a moment that is gone.
            self.forget_intent()
            draft = self.draft
        if known is None or known.fight is not fight or known.draft is not draft or known.plan is not self.plan:
            known = session.keep(_work_out(fight, self.plan, draft, self.data.fighters))
        return known

    @property
    def tokens(self) -> list[Token]:
        return self._worked_out().tokens

    @property
    def order(self) -> Order | None:
        return strike.order if (strike := self._worked_out().strike) else None

    @property
    def strike(self) -> Strike:
        """Only while there is an order."""
        strike = self._worked_out().strike
        assert strike is not None
        return strike

    @property
    def who(self) -> int:
        return self.strike.order.attacker

    @property
    def stances(self) -> Sequence[Declaration]:
        return self._worked_out().stances

    @property
    def offered(self) -> str:
        return self._worked_out().offered

    @property
    def action(self) -> str:
        return self.draft.action or self.offered

    @property
    def units(self) -> Units | None:
        return self._worked_out().units

    @property
    def actor(self) -> int | None:
        return self._worked_out().actor

    @property
    def winner(self) -> clock.Winner | None:
        return self._worked_out().winner

    def roles(self) -> dict[int | None, str]:
        """Who is the `actor`, and who the `target`."""
        if units := self.units:
            named = {} if units.phase_done else {units.unit: "actor", units.target: "target"}
            return {who: named.get(state.unit, "") for who, state in enumerate(self.fight.combatants)}
        if (order := self.order) is None:
            return {}
        known = powers.known(self.fight.sheets[self.fight.combatants[order.attacker].sheet])
        aimed = self.action in ("attack", "dash", "ready", "aim", *(k.key for k in known if k.power.on == "foe"))
        return {order.target if aimed else self.draft.target: "target", order.attacker: "actor"}

    def pick(self, who: int) -> None:
        """A click on an opponent aims at them; one on a comrade hands them the action."""
        fight, actor = self.fight, self.actor
        if (units := self.units) and units.unit is not None and not units.phase_done:
            actor = units.first[units.unit]
        if actor is None:
            self.hand_to(who)
        elif self.draft.action in _FOR_A_COMRADE or fight.combatants[who].side != fight.combatants[actor].side:
            self.redraft(target=who, guard=None)
        else:
            self.hand_to(who)

    def next_target(self, step: int) -> None:
        order, side = self.strike.order, self.tokens[self.who].side
        ring = [t.who for t in self.tokens if (t.standing and t.side != side) or t.who == order.target]
        self.redraft(target=ring[(ring.index(order.target) + step) % len(ring)], guard=None)

    def reveal(self, who: int) -> None:
        name = joined((self.tokens[who].name, msg("Show to the players")), ": ")
        self.amend(name, lambda fight: overrides.override(fight, who, lambda state: state.changed(hidden=False)))

    def stabilise(self, who: int) -> None:
        name = joined((self.tokens[who].name, msg("Stabilise")), ": ")
        self.amend(name, lambda fight: overrides.set_stabilised(fight, who, True))

    def next_round(self) -> None:
        self.amend(msg("Next round"), lambda fight: clock.next_round(fight).changed(phase=fight.phase and "move"))

    def next_phase(self) -> None:
        self.forget_intent()
        self.amend(msg("Next phase"), squads.next_phase)

    def amend(self, name: Words, change: Callable[[Fight], Fight], run: Hashable = None) -> None:
        """The GM's own change, which leaves the attack in the making as it is."""
        if self.data.fight:
            self.document.edit(name, lambda encounter: encounter.changed(fight=clock.advance(change(self.fight))), run)

    def act(self, deed: Words, change: Callable[[Fight, int], Fight]) -> None:
        """An action of whoever is acting, after which the next one starts afresh."""
        if (who := self.actor) is None:
            return

        def done(fight: Fight) -> Fight:
            fight = change(fight, who)
            # Only now, so that the choices outlive a refusal.
            self.forget_intent()
            return fight

        self.amend(joined((name_of(self.fight, who), deed), ": "), done)

    def spend(self, cost: int) -> None:
        self.act(msg("spends {n} initiative", n=cost), lambda fight, who: clock.spend(fight, who, cost))

    def pass_turn(self) -> None:
        self.act(msg("passes"), clock.pass_turn)

    def play_turn(self) -> None:
        self.act(msg("Play the turn"), lambda fight, who: turns.play_turn(fight, self.plan, DICE, who))

    def play_foes(self) -> None:
        self.forget_intent()
        self.amend(
            msg("Play the foes"), lambda fight: foes_played(partial(turns.play_foes, fight, self.plan, DICE)) or fight
        )
