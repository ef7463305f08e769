"""A fighter's turn as the app plays it, for the GM in the tracker and for the forecast alike."""

from random import Random
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from huun.games.hunger.combat import attack, clock, distance, powers
from huun.games.hunger.combat.attack import Order
from huun.games.hunger.model.encounter import Fight
from huun.games.hunger.model.tactics import Plan
from huun.games.hunger.rules.odds import D20
from huun.games.hunger.tactics import choices, intent, morale, reactions, stances

# With no hero to stop at, such as before their wave comes, the foes are played for so many rounds at most.
_MOST_ROUNDS_AT_ONCE = 10


class Step(Struct, frozen=True):
    what: Literal["flee", "pass", "power", "ready", "aim", "dash", "attack"]
    who: int
    # The attack that it is, or leads up to. None for flight and a pass.
    order: Order | None = None
    power: powers.Known | None = None
    # Whether anything can come of it.
    hopeful: bool = False


def step_against(
    fight: Fight, plan: Plan, who: int, target: int | None, move: str | None = None, spot: str | None = None
) -> Step:
    if morale.runs(fight, plan, who):
        return Step("flee", who)
    if target is None:
        return Step("pass", who)
    choice = choices.choose(fight, plan, who, target, move, spot)
    if power := powers.due(fight, who):
        return Step("power", who, choice.order, power)
    if due := intent.due(fight, choice.order) or ("aim" if choice.aims else None):
        return Step(due, who, choice.order, hopeful=due == "dash" or choice.merit > 0)
    order = replace(choice.order, guard=reactions.likely_guard(fight, plan, choice.order))
    return Step("attack", who, order, hopeful=choice.merit > 0)


def next_step(fight: Fight, plan: Plan, who: int | None = None) -> Step | None:
    """What they would do, or else whoever acts. None if nobody does, or the fight is decided."""
    wish = intent.Intent(attacker=who)
    if fight.phase or clock.winner(fight) or (who := intent.actor(fight, wish)) is None:
        return None
    if order := intent.order_for(fight, wish, plan):
        return step_against(fight, plan, who, order.target, order.move, order.spot)
    return step_against(fight, plan, who, None)


def take(fight: Fight, step: Step, dice: Random) -> Fight:
    who, order = step.who, step.order
    if order is None:
        return morale.flee(fight, who) if step.what == "flee" else clock.pass_turn(fight, who)
    if step.power:
        return powers.use(fight, who, step.power, order.target, dice.choice(D20))
    if step.what == "dash":
        return distance.dash(fight, who, order.target)
    if step.what == "attack":
        return attack.resolve(fight, order, dice.choice(D20), dice.choice(D20))
    return clock.spend(fight, who, clock.FULL, step.what, **{"aimed" if step.what == "aim" else "readied": True})


def play_turn(fight: Fight, plan: Plan, dice: Random, who: int | None = None) -> Fight:
    """One action of theirs, or of whoever acts, and on to the next moment. A stance that is due comes first."""
    if (step := next_step(fight, plan, who)) is None:
        return fight
    side = fight.combatants[step.who].side
    # The foes declare together, as at the start of a round. Each hero's stance is their player's to declare.
    if due := [each for each in stances.offered(fight, plan, side) if side == "foes" or each.who == step.who]:
        fight = stances.declare(fight, due)
        step = next_step(fight, plan, step.who) or step
    return clock.advance(take(fight, step, dice))


def acting_foe(fight: Fight) -> int | None:
    """One whose turn it is, even if a hero shares it."""
    if fight.phase or clock.winner(fight):
        return None
    return next((n for n in clock.acting(fight) if fight.combatants[n].side == "foes"), None)


def play_foes(fight: Fight, plan: Plan, dice: Random) -> Fight:
    """Until only heroes are to act, or the fight is decided."""
    last = fight.round + _MOST_ROUNDS_AT_ONCE
    while fight.round < last and (who := acting_foe(fight)) is not None:
        fight = play_turn(fight, plan, dice, who)
    return fight
