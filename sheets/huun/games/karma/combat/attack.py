"""A blow as one step: the attack, the defence, damage, absorption, wear and poison."""

from huun.games.karma.combat import actions, clock, damage, standing
from huun.games.karma.combat.blow import Blow, Preview
from huun.games.karma.combat.dice import Dice
from huun.games.karma.model.encounter import MOST_LOST, Event, Fight


def _paid(now: Preview) -> Fight:
    """The action, and whatever the strike uses up."""
    fight, blow, strike, state = now.fight, now.blow, now.strike, now.state
    if turn := now.turn:
        fight = actions.spend(actions.declare(fight, now.actions), now.cost).with_turn(
            blows=min(999, turn.blows + 1),
            volley=(turn.volley if now.in_volley else strike.volley) - 1,
            off_hand_used=turn.off_hand_used or now.follows_main_hand,
            whom=blow.whom,
            strike=strike.key,
            power=blow.power,
            backstab="",
        )
    elif fight.turn and fight.turn.spearman == blow.who:
        fight = fight.with_turn(spearman=None).with_state(blow.who, struck_first=True)
    return fight.with_state(
        blow.who,
        engages=blow.whom if strike.melee else None,
        aimed=False,
        sheathed=state.sheathed and not strike.held,
        adrenaline_used=state.adrenaline_used or blow.adrenaline,
        energy_spent=min(MOST_LOST, state.energy_spent + strike.energy),
        thrown=(*state.thrown, strike.gear) if strike.leaves_the_hand else state.thrown,
        unloaded=sorted({*state.unloaded, strike.gear}) if strike.reload else state.unloaded,
    )


def _landed(fight: Fight, now: Preview, dice: Dice, *, pierces: bool) -> Fight:
    whom, strike, harm = now.blow.whom, now.strike, now.harm(pierces=pierces)
    through = harm.gets_through(rolled := dice("damage", harm.dice))
    fight = damage.hurt(fight, whom, harm.of(rolled), stunning=strike.stunning)
    if through and not pierces and not strike.resisted:
        fight = damage.worn(fight, whom, blocked=now.defence == "block")
    target = fight.combatants[whom]
    if through and strike.poison and not target.poisoned and standing.is_up(fight, target):
        fight = fight.with_state(whom, poisoned=True).logged(Event(what="poisoned", who=whom))
        fight = damage.resisted(fight, whom, "immunity", strike.poison, dice)
    return fight


def _countered(fight: Fight, now: Preview, dice: Dice) -> Fight:
    harm, who = now.counter_harm, now.blow.who
    rolled = dice("counter", harm.dice)
    fight = damage.hurt(fight, who, harm.of(rolled), stunning=now.other.riposte.stunning, cause="counter")
    return damage.worn(fight, who, blocked=False) if harm.gets_through(rolled) else fight


def resolve(fight: Fight, blow: Blow, dice: Dice) -> Fight:
    """The turn goes on, unless whoever has it falls."""
    now = Preview(fight, blow)
    fight, contest = _paid(now), now.contest
    face = dice("attack", (contest.die,))
    extra = dice("extra", contest.extra) if contest.extra else 0
    theirs = their_extra = 0
    # A backstab that gets through leaves no time to defend.
    if contest.their_die and not contest.pierces(face, extra):
        theirs = dice("defence", (contest.their_die,))
        their_extra = dice("their_extra", contest.their_extra) if contest.their_extra else 0
        fight = fight.with_state(
            blow.whom,
            defences=(*now.their_state.defences, *filter(None, [now.defence])),
            adrenaline_used=now.their_state.adrenaline_used or bool(their_extra),
        )
    result = contest.result(face, extra, theirs, their_extra)
    needed = contest.pierces_at if result == "pierces" else contest.needed(theirs, their_extra)
    event = Event(
        what="backstab" if now.backstab else "blow",
        who=blow.who,
        whom=blow.whom,
        key=blow.strike,
        die=face,
        total=face + extra + contest.bonus,
        against=needed or 0,
        defence=(now.defence or now.strike.resisted) if theirs else "",
        result=result,
    )
    fight = fight.logged(event)
    if result in ("hit", "pierces"):
        if theirs and now.their_roll:
            fight = damage.failed(fight, blow.whom, now.their_roll.skill)
        return clock.settled(_landed(fight, now, dice, pierces=result == "pierces"))
    fight = damage.failed(fight, blow.who, now.skill)
    return clock.settled(_countered(fight, now, dice) if result == "countered" else fight)
