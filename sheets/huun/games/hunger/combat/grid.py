"""Who can hurt whom: every attack against every opponent, as the fight would open."""

from dataclasses import dataclass, replace
from fractions import Fraction

from huun.core.text import Words
from huun.games.hunger.combat import harm
from huun.games.hunger.combat.attack import Order, prepare
from huun.games.hunger.combat.choices import best_guard
from huun.games.hunger.combat.model import Fight
from huun.games.hunger.combat.profile import Move, Spot, profile


@dataclass(frozen=True)
class Blow:
    spot: Spot
    # To hit, with no reaction and against the best one.
    chance: Fraction
    guarded_chance: Fraction
    guard: Words
    wounds: int
    critical_wounds: int
    poisons: bool

    @property
    def harmless(self) -> bool:
        return not self.chance or not (self.critical_wounds or self.poisons)


@dataclass(frozen=True)
class Cell:
    torso: Blow
    vulnerable: Blow


@dataclass(frozen=True)
class Line:
    # The attacker's row in the set-up.
    row: int
    move: Move
    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class Grid:
    """One side's attacks. `targets` are the set-up's rows that the cells of each line stand for."""

    side: str
    targets: tuple[int, ...]
    lines: tuple[Line, ...]


def _blow(fight: Fight, order: Order) -> Blow:
    plain = prepare(fight, order)
    guarded = prepare(fight, replace(order, guard=best_guard(fight, order)))
    return Blow(
        plain.spot,
        plain.odds.success,
        guarded.odds.success,
        guarded.guard.name if guarded.guard else "",
        plain.wounds.value,
        plain.critical_wounds.value,
        harm.poison_takes(plain.move, plain.spot, plain.critical_wounds.value),
    )


def grid(fight: Fight, side: str) -> Grid:
    """Of a fight that is lined up: with shields, weapon length, the opening distance and conditions, but no ambush.

    Rows that fight alike share a line, and bare hands are listed only for those who have nothing else.
    """
    firsts: dict[int, int] = {}
    for who, state in enumerate(fight.combatants):
        others = ((fight.combatants[n].side, fight.sheets[row]) for row, n in firsts.items())
        if state.sheet not in firsts and (state.side, fight.sheets[state.sheet]) not in others:
            firsts[state.sheet] = who
    targets = {row: who for row, who in firsts.items() if fight.combatants[who].side != side}

    def cell(attacker: int, move: Move, target: int) -> Cell:
        order = Order(attacker=attacker, target=target, move=move.key)
        softest = profile(fight, fight.combatants[target]).softest_spot
        return Cell(_blow(fight, order), _blow(fight, replace(order, spot=softest.key)))

    lines = []
    for row, who in firsts.items():
        if row not in targets:
            moves = list(profile(fight, fight.combatants[who]).moves.values())
            for move in [move for move in moves if move.item.id != "unarmed"] or moves:
                lines.append(Line(row, move, tuple(cell(who, move, target) for target in targets.values())))
    return Grid(side, tuple(targets), tuple(lines))
