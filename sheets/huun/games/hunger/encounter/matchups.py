"""Who can hurt whom: every attack against every opponent, as the fight would open."""

from fractions import Fraction
from functools import cached_property
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from huun.core.i18n import Words, msg_in
from huun.games.hunger.combat import damage
from huun.games.hunger.combat.attack import Order, Strike, prepare
from huun.games.hunger.model.encounter import Fight
from huun.games.hunger.model.tactics import Plan
from huun.games.hunger.rules.profile import Move, Spot, profile
from huun.games.hunger.tactics.choices import choose
from huun.games.hunger.tactics.reactions import best_guard

Verdict = Literal["wounds", "critical", "poison", "harmless"]
CALLED = msg_in("blow", "called")


class Blow:
    """One attack at one spot. The reactions, which cost the most to work out, wait until they are asked for."""

    def __init__(self, fight: Fight, order: Order) -> None:
        self._fight = fight
        self.strike = strike = prepare(fight, order)
        self.spot: Spot = strike.spot
        # To hit, with no reaction.
        self.chance: Fraction = strike.odds.success
        self.wounds, self.critical_wounds = strike.wounds.value, strike.critical_wounds.value
        self.poisons = damage.poison_takes(strike.move, strike.spot, self.critical_wounds)

    @cached_property
    def _guarded(self) -> Strike:
        order = self.strike.order
        return prepare(self._fight, replace(order, guard=best_guard(self._fight, order)))

    @property
    def guarded_chance(self) -> Fraction:
        """Against the best reaction."""
        return self._guarded.odds.success

    @property
    def guard(self) -> Words:
        return self._guarded.guard.name if self._guarded.guard else ""

    @property
    def verdict(self) -> Verdict:
        """The least that it takes for the attack to do harm."""
        if self.harmless:
            return "harmless"
        if self.wounds:
            return "wounds"
        return "poison" if damage.poison_takes(self.strike.move, self.spot, 0) else "critical"

    @property
    def harmless(self) -> bool:
        return not self.chance or not (self.critical_wounds or self.poisons)


class Cell:
    """One attack against one opponent: a plain blow and a called one. Worked out when it is looked at."""

    def __init__(self, fight: Fight, plan: Plan, order: Order) -> None:
        self._fight, self._plan, self._order = fight, plan, order

    @cached_property
    def _picked(self) -> str:
        order = self._order
        return choose(self._fight, self._plan, order.attacker, order.target, order.move).order.spot

    @cached_property
    def torso(self) -> Blow:
        """Behind cover, it lands on what is exposed."""
        return Blow(self._fight, self._order)

    @cached_property
    def called(self) -> Blow:
        """Where the attacker's tactics aim, or the softest vulnerable spot if they strike the torso."""
        softest = profile(self._fight, self._fight.combatants[self._order.target]).softest_spot
        return Blow(self._fight, replace(self._order, spot=softest.key if self._picked == "torso" else self._picked))

    @property
    def picked(self) -> Blow:
        """The one that the attacker's tactics choose."""
        return self.torso if self._picked == "torso" else self.called


class Line(Struct, frozen=True):
    # The attacker's row in the set-up.
    row: int
    move: Move
    cells: tuple[Cell, ...]


class Grid(Struct, frozen=True):
    """One side's attacks. `targets` are the set-up's rows that the cells of each line stand for."""

    side: str
    targets: tuple[int, ...]
    lines: tuple[Line, ...]


def grid(fight: Fight, side: str, plan: Plan) -> Grid:
    """Of a fight that is lined up: with shields, cover, weapon length, distance and conditions, but no ambush.

    Rows that fight alike share a line, and bare hands are listed only for those who have nothing else.
    """

    def look(who: int) -> object:
        state = fight.combatants[who]
        return state.side, fight.sheets[state.sheet], state.body.cover, state.cornered

    firsts: dict[int, int] = {}
    # Sheets are slow to compare, and only namesakes can be alike.
    namesakes: dict[str, list[object]] = {}
    for who, state in enumerate(fight.combatants):
        seen = namesakes.setdefault(fight.sheets[state.sheet].name, [])
        if state.sheet not in firsts and look(who) not in seen:
            firsts[state.sheet] = who
            seen.append(look(who))
    targets = {row: who for row, who in firsts.items() if fight.combatants[who].side != side}
    lines = []
    for row, who in firsts.items():
        if row not in targets:
            moves = list(profile(fight, fight.combatants[who]).moves.values())
            for move in [move for move in moves if move.item.id != "unarmed"] or moves:
                orders = (Order(attacker=who, target=target, move=move.key) for target in targets.values())
                lines.append(Line(row, move, tuple(Cell(fight, plan, order) for order in orders)))
    return Grid(side, tuple(targets), tuple(lines))
