"""A running fight as its widgets see it, and the named steps that change it."""

from collections.abc import Callable, Hashable
from dataclasses import replace

from huun.core.text import Words, joined, msg
from huun.games.hunger.combat import clock, intent, muster, tokens
from huun.games.hunger.combat.attack import Order
from huun.games.hunger.combat.intent import Intent
from huun.games.hunger.combat.model import Encounter, Fight
from huun.games.hunger.combat.tokens import Token
from huun.games.hunger.combat.view import EncounterView
from huun_desktop.games.hunger.encounter.opened import OpenEncounter
from huun_desktop.widgets.binding import DraftBinder


class Fighting(DraftBinder[Encounter, EncounterView]):
    """Its draft is the GM's intent. What it works out is shared by the page and the panel."""

    def __init__(self, document: OpenEncounter) -> None:
        super().__init__(document, lambda: "intent", Intent)

    @property
    def fight(self) -> Fight:
        return self.data.fight or Fight()

    def _worked_out(self) -> tuple[list[Token], Order | None]:
        fight, draft, session = self.fight, self.draft, self.document.session
        known = session.get("fighting")
        if known is None or known[0] is not fight or known[1] != draft:
            order = None if fight.phase else intent.order_for(fight, draft)
            known = session["fighting"] = (fight, draft, (tokens.all_tokens(fight), order))
        result: tuple[list[Token], Order | None] = known[2]
        return result

    @property
    def tokens(self) -> list[Token]:
        return self._worked_out()[0]

    @property
    def order(self) -> Order | None:
        return self._worked_out()[1]

    @property
    def actor(self) -> int | None:
        return self.order.attacker if self.order else None if self.fight.phase else intent.actor(self.fight, self.draft)

    def pick(self, who: int) -> None:
        """A click on an opponent aims at them; one on a comrade hands them the action."""
        fight, actor = self.fight, self.actor
        if actor is not None and fight.combatants[who].side != fight.combatants[actor].side:
            self.draft = replace(self.draft, target=who, guard=None)
        else:
            self.draft = Intent(attacker=who)

    def amend(self, name: Words, change: Callable[[Fight], Fight], run: Hashable = None) -> None:
        """The GM's own change, which leaves the attack in the making as it is."""
        if self.data.fight:
            self.document.edit(name, lambda encounter: encounter.changed(fight=clock.advance(change(self.fight))), run)

    def act(self, deed: Words, change: Callable[[Fight, int], Fight]) -> None:
        """An action of whoever is acting, after which the next one starts afresh."""
        if (who := self.actor) is not None:
            self.document.session.pop("intent", None)
            self.amend(joined((muster.name_of(self.fight, who), deed), ": "), lambda fight: change(fight, who))

    def spend(self, cost: int) -> None:
        self.act(msg("spends {n} initiative", n=cost), lambda fight, who: clock.spend(fight, who, cost))

    def pass_turn(self) -> None:
        self.act(msg("passes"), clock.pass_turn)
