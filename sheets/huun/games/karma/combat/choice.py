"""The GM's choices at the table, laid over what the tactics offer."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from huun.games.karma.combat import actions, clock, intent, routines
from huun.games.karma.combat.blow import Blow, Preview
from huun.games.karma.combat.dice import Dice
from huun.games.karma.combat.intent import Offer
from huun.games.karma.model.encounter import Backstab, Fight, Plan
from huun.games.karma.rules.profile import profile
from huun.games.karma.rules.tactics import tactics_of

# Bounds a step that plays many turns, where nobody can win.
_MOST_TURNS = 400


class Choice(Struct, frozen=True):
    """None leaves a thing to the tactics."""

    whom: int | None = None
    strike: str | None = None
    defence: str | None = None
    actions: int | None = None
    power: int | None = None
    backstab: Backstab | None = None
    adrenaline: bool | None = None
    their_adrenaline: bool = False
    modifier: int = 0
    their_modifier: int = 0


def _suggested(fight: Fight, plan: Plan, offer: Offer, whom: int | None) -> Blow | None:
    """The tactics' blow, or the one that they would choose against `whom`."""
    if offer.blow and whom in (None, offer.blow.whom):
        return offer.blow
    if not (turn := fight.turn):
        return None
    who = turn.who
    whom = next((n for n in (whom, offer.whom, intent.target(fight, plan, who)) if n not in (None, who)), None)
    if whom is None:
        return None
    own, other = (profile(fight, fight.combatants[n]) for n in (who, whom))
    if turn.blows and offer.blow and offer.blow.who == who:
        return intent.blow_at(fight, plan, who, whom, own.strikes[offer.blow.strike], offer.blow.power)
    best = routines.routine(own, other, intent.outlook(fight, who, whom), tactics_of(fight, plan, who).stance)
    best = best or routines.Routine(own.riposte)
    blow = intent.blow_at(fight, plan, who, whom, best.strike, best.power, "skilled" if best.backstab else "")
    return replace(blow, actions=turn.actions or best.actions)


def preview(fight: Fight, plan: Plan, offer: Offer, choice: Choice) -> Preview | None:
    """None if there is nobody to strike."""
    whom = choice.whom if choice.whom is not None and choice.whom < len(fight.combatants) else None
    if (blow := _suggested(fight, plan, offer, whom)) is None:
        return None
    strike = profile(fight, fight.combatants[blow.who]).strikes.get(choice.strike or "")
    if strike and strike.key != blow.strike:
        # Nothing that was planned for another weapon holds for this one.
        blow = intent.blow_at(fight, plan, blow.who, blow.whom, strike)
    given = {key: getattr(choice, key) for key in Choice.__struct_fields__ if key not in ("whom", "strike")}
    return Preview(fight, replace(blow, **{key: value for key, value in given.items() if value is not None}))


def acted(fight: Fight, plan: Plan, declared: int, step: Callable[[Fight], Fight]) -> Fight:
    """Declares so many actions and takes a step. A turn with nothing left to do then passes on."""
    fight = step(actions.declare(fight, declared) if declared else fight)
    turn = fight.turn
    done = turn and 0 < turn.actions <= turn.spent and not clock.is_over(fight)
    return clock.end_turn(fight) if done and intent.offered(fight, plan).what == "end" else fight


def play_turn(fight: Fight, plan: Plan, dice: Dice) -> Fight:
    """The rest of it, by the tactics."""
    now, who = fight.round, actions.turn_of(fight).who
    while fight.turn and (fight.round, fight.turn.who) == (now, who) and not clock.is_over(fight):
        offer = intent.offered(fight, plan)
        fight = intent.take(fight, offer, dice)
        if offer.what == "end":
            break
    return fight


def a_foe_acts(fight: Fight) -> bool:
    return bool(fight.turn and fight.combatants[fight.turn.who].side == "foes" and not clock.is_over(fight))


def play_foes(fight: Fight, plan: Plan, dice: Dice) -> Fight:
    """Up to the next hero's turn."""
    for _ in range(_MOST_TURNS):
        if not a_foe_acts(fight):
            break
        fight = play_turn(fight, plan, dice)
    return fight
