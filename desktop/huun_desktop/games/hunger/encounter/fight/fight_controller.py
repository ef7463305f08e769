"""A running fight as its widgets see it, and the named steps that change it."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from msgspec.structs import replace

from huun.core.i18n import Words, joined, msg
from huun.games.hunger.combat import clock, intent, overrides, squads
from huun.games.hunger.combat.attack import Order
from huun.games.hunger.combat.intent import Intent
from huun.games.hunger.combat.names import name_of
from huun.games.hunger.combat.squad_intent import Units
from huun.games.hunger.encounter import tokens
from huun.games.hunger.encounter.tokens import Token
from huun.games.hunger.encounter.view import EncounterView
from huun.games.hunger.model.encounter import Encounter, Fight
from huun_desktop.documents.binding import DraftBinder
from huun_desktop.games.hunger.encounter.open_encounter import OpenEncounter

_NO_FIGHT = Fight()


class _WorkedOut(NamedTuple):
    fight: Fight
    draft: Intent
    tokens: list[Token]
    order: Order | None
    units: Units | None
    actor: int | None
    winner: clock.Winner | None


def _work_out(fight: Fight, draft: Intent) -> _WorkedOut:
    everyone, winner = tokens.all_tokens(fight), clock.winner(fight)
    if fight.phase:
        return _WorkedOut(fight, draft, everyone, None, None if winner else Units(fight, draft), None, winner)
    return _WorkedOut(fight, draft, everyone, intent.order_for(fight, draft), None, intent.actor(fight, draft), winner)


class FightController(DraftBinder[Encounter, EncounterView, Intent]):
    """Its draft is the GM's intent. What it works out is shared by the page and the panel."""

    def __init__(self, document: OpenEncounter) -> None:
        super().__init__(document, Intent)

    @property
    def fight(self) -> Fight:
        return self.data.fight or _NO_FIGHT

    def forget_intent(self) -> None:
        """Repaints nothing: the change to the fight that goes with it does."""
        self.document.session.forget(Intent)

    def _worked_out(self) -> _WorkedOut:
        fight, draft, session = self.fight, self.draft, self.document.session
        known = session.find(_WorkedOut)
        if known and len(fight.log) < len(known.fight.log):
            # After an undo or a restart, the half-made choice belongs to a moment that is gone.
            self.forget_intent()
            draft = self.draft
        if known is None or known.fight is not fight or known.draft is not draft:
            known = session.keep(_work_out(fight, draft))
        return known

    @property
    def tokens(self) -> list[Token]:
        return self._worked_out().tokens

    @property
    def order(self) -> Order | None:
        return self._worked_out().order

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
        return {order.attacker: "actor", order.target: "target"} if (order := self.order) else {}

    def pick(self, who: int) -> None:
        """A click on an opponent aims at them; one on a comrade hands them the action."""
        fight, actor = self.fight, self.actor
        if (units := self.units) and units.unit is not None and not units.phase_done:
            actor = units.first[units.unit]
        if actor is not None and fight.combatants[who].side != fight.combatants[actor].side:
            self.draft = replace(self.draft, target=who, guard=None)
        else:
            self.draft = Intent(attacker=who)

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
        if (who := self.actor) is not None:
            self.forget_intent()
            self.amend(joined((name_of(self.fight, who), deed), ": "), lambda fight: change(fight, who))

    def spend(self, cost: int) -> None:
        self.act(msg("spends {n} initiative", n=cost), lambda fight, who: clock.spend(fight, who, cost))

    def pass_turn(self) -> None:
        self.act(msg("passes"), clock.pass_turn)
