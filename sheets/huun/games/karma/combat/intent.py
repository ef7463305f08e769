"""What the tactics would do now: the action that the tracker offers, and that a played-out fight takes."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from huun.games.karma.combat import actions, attack, clock, routines, standing
from huun.games.karma.combat.blow import Blow, has_adrenaline
from huun.games.karma.combat.dice import Dice
from huun.games.karma.combat.routines import Outlook, Routine
from huun.games.karma.model.encounter import Backstab, Fight, Plan
from huun.games.karma.rules.profile import Profile, Strike, profile
from huun.games.karma.rules.tactics import tactics_of

# Of health, for choosing the weakest target.
MOST_COUNTED = 2047


class Offer(Struct, frozen=True):
    """`prepare` is a routine's drawing, moving, reloading or aiming. Its blows are offered after it."""

    what: Literal["blow", "prepare", "total_defence", "flee", "end"]
    blow: Blow | None = None
    routine: Routine | None = None
    whom: int | None = None


def target(fight: Fight, plan: Plan, who: int) -> int | None:
    """Of the nearest: the weakest, or else their present opponent, or else whoever has the fewest attackers."""
    state, focus = fight.combatants[who], tactics_of(fight, plan, who).targets == "focus"

    def rank(whom: int) -> tuple[int, int, int]:
        other = fight.combatants[whom]
        crowd = 0 if state.engages == whom else 1 + len(standing.attackers(fight, whom))
        weakness = max(0, min(MOST_COUNTED, standing.health_left(fight, other)))
        return standing.gap(fight, who, whom), weakness if focus else crowd, other.lot

    others = (n for n, s in enumerate(fight.combatants) if s.side != state.side and standing.is_standing(fight, s))
    return min(others, key=rank, default=None)


def loses_heart(fight: Fight, plan: Plan, who: int) -> bool:
    state, morale = fight.combatants[who], tactics_of(fight, plan, who).morale
    side = [s for s in fight.combatants if s.side == state.side and s.arrives <= fight.round and s.gone != "removed"]
    lost = [s for s in side if not standing.is_up(fight, s)]
    broken = any(s.leader for s in lost) or 2 * len(lost) >= len(side)
    return morale != "stand" and (standing.zone(fight, state) == "grave" or (morale == "break" and broken))


def _holds_off(fight: Fight, plan: Plan, who: int) -> bool:
    """The cautious use Total defence against two or more, while a friend still stands to do the fighting."""
    state = fight.combatants[who]
    if tactics_of(fight, plan, who).stance != "cautious" or not profile(fight, state).has("total_defence"):
        return False
    side = sum(s.side == state.side and standing.is_standing(fight, s) for s in fight.combatants)
    return side > 1 and len(standing.attackers(fight, who)) > 1


def _uses(own: Profile, fight: Fight, who: int, strike: Strike) -> int:
    left = standing.uses_left(own, fight.combatants[who], strike)
    return routines.MOST_USES if left is None else max(0, min(routines.MOST_USES, left - routines.kept(strike)))


def outlook(fight: Fight, who: int, whom: int) -> Outlook:
    state, other = fight.combatants[who], fight.combatants[whom]
    own, flank = profile(fight, state), standing.flank_bonus(fight, who, whom)
    return Outlook(
        gap=standing.gap(fight, who, whom),
        wounds=standing.wounds(fight, state).value,
        flank=flank,
        behind=other.surprised or flank > 0,
        sheathed=state.sheathed,
        aimed=state.aimed,
        uses=tuple(_uses(own, fight, who, strike) for strike in routines.limited(own)),
        guard=standing.guard_of(fight, other),
    )


def blow_at(
    fight: Fight, plan: Plan, who: int, whom: int, strike: Strike, power: int = 0, backstab: Backstab = ""
) -> Blow:
    """With the defence that the target's tactics choose."""
    state, other = fight.combatants[who], fight.combatants[whom]
    guard, react = standing.guard_of(fight, other), tactics_of(fight, plan, whom).react
    ranked = routines.ranked_defences(profile(fight, state), strike, profile(fight, other), guard, react)
    defence = ranked[0] if ranked else ""
    return Blow(who, whom, strike.key, defence, power=power, backstab=backstab, adrenaline=has_adrenaline(fight, who))


def _next_blow(fight: Fight, plan: Plan) -> Blow | None:
    """More of the turn's strike while actions last, then the off hand."""
    turn = actions.turn_of(fight)
    own, whom = profile(fight, fight.combatants[turn.who]), turn.whom
    strike = own.strikes.get(turn.strike)
    if whom is None or not standing.is_standing(fight, fight.combatants[whom]):
        whom = target(fight, plan, turn.who)
    if not strike or whom is None or (strike.melee and standing.gap(fight, turn.who, whom)):
        return None
    if (turn.spent < turn.actions or turn.volley) and _uses(own, fight, turn.who, strike):
        return blow_at(fight, plan, turn.who, whom, strike, turn.power, turn.backstab)
    if strike.melee and own.paired and turn.blows and not turn.off_hand_used:
        return blow_at(fight, plan, turn.who, whom, own.paired, turn.power)
    return None


def _begun(fight: Fight, routine: Routine, whom: int) -> Fight:
    fight = actions.declare(fight, routine.actions)
    backstab = "skilled" if routine.backstab else ""
    return fight.with_turn(
        whom=whom, strike=routine.strike.key if routine.blows else "", power=routine.power, backstab=backstab
    )


def offered(fight: Fight, plan: Plan) -> Offer:
    turn = fight.turn
    if not turn or clock.is_over(fight):
        return Offer("end")
    who = turn.who
    if turn.spearman is not None and (spear := profile(fight, fight.combatants[turn.spearman]).long_spear):
        return Offer("blow", blow_at(fight, plan, turn.spearman, who, spear))
    if turn.actions and turn.whom is not None:
        blow = _next_blow(fight, plan)
        return Offer("blow", blow) if blow else Offer("end")
    if turn.actions and turn.spent >= turn.actions:
        return Offer("end")
    if not turn.actions and loses_heart(fight, plan, who):
        return Offer("flee")
    if not turn.actions and _holds_off(fight, plan, who):
        return Offer("total_defence")
    if (whom := target(fight, plan, who)) is None:
        return Offer("end")
    own, other = (profile(fight, fight.combatants[n]) for n in (who, whom))
    best = routines.routine(own, other, outlook(fight, who, whom), tactics_of(fight, plan, who).stance)
    if best is None:
        return Offer("end")
    # What the GM has declared holds.
    best = best._replace(actions=turn.actions or best.actions)
    if best.draws or best.feet or best.reloads or best.aims:
        return Offer("prepare", routine=best, whom=whom)
    blow = blow_at(fight, plan, who, whom, best.strike, best.power, "skilled" if best.backstab else "")
    return Offer("blow", replace(blow, actions=best.actions), best, whom)


def _prepared(fight: Fight, routine: Routine, whom: int) -> Fight:
    if routine.aims:
        return actions.aim(fight)
    fight = _begun(fight, routine, whom)
    if routine.draws:
        fight = actions.draw(fight)
    if routine.reloads:
        fight = actions.reload(fight, routine.strike.gear)
    return actions.move(fight, whom, routine.feet) if routine.feet else fight


def take(fight: Fight, offer: Offer, dice: Dice) -> Fight:
    if offer.blow:
        return attack.resolve(fight, offer.blow, dice)
    if offer.routine and offer.whom is not None:
        return _prepared(fight, offer.routine, offer.whom)
    if offer.what == "flee":
        return actions.flee(fight, actions.turn_of(fight).who)
    return actions.total_defence(fight) if offer.what == "total_defence" else clock.end_turn(fight)
