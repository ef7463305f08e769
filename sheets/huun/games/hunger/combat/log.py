"""A fight's log in words. The file keeps ids and dice, so the log reads in either language."""

from huun.core.i18n import Words, joined, msg, msg_in
from huun.games.hunger.combat import squads
from huun.games.hunger.model.encounter import Event, Fight
from huun.games.hunger.rules.odds import OUTCOMES, SUCCESSES
from huun.games.hunger.rules.profile import Profile, profile_of
from huun.games.hunger.rules.ratings import wounds_words
from huun.games.hunger.rules.units import metres
from huun.games.hunger.tables import LIMBS, PHASES, STANCES
from huun.games.hunger.text.conditions import potion_name
from huun.games.shared.encounter.names import name_of

# Lines that deserve the eye.
GRAVE = frozenset({"dying", "died", "bled_out", "severed", "part_out", "taken"})
HEADINGS = frozenset({"round", "phase"})
AMBUSHES: dict[str, Words] = {"heroes": msg("The heroes are ambushed."), "foes": msg("The foes are ambushed.")}

_SIDES: dict[str, Words] = {"heroes": msg("Heroes"), "foes": msg("Foes")}


def _fresh(fight: Fight, who: int | None) -> Profile | None:
    """As they entered the fight, when they still had all that the log may name."""
    return (
        None if who is None or who >= len(fight.combatants) else profile_of(fight.sheets[fight.combatants[who].sheet])
    )


def _unit(fight: Fight, who: int | None) -> Words:
    return "?" if who is None or who >= len(fight.combatants) else squads.unit_name(fight, fight.combatants[who].unit)


def _verdict(event: Event) -> Words:
    wounds = wounds_words(event.n) if event.n else msg("no wound")
    verdicts: dict[str, Words] = {
        "critical": msg("critical hit, {wounds}", wounds=wounds),
        "success": msg("hit, {wounds}", wounds=wounds),
        "stopped": msg("stopped"),
        "botch": msg("miss, risk of a botch"),
    }
    return verdicts.get(event.result, msg("miss"))


def _blow(fight: Fight, event: Event) -> tuple[Words, Words]:
    attacker, defender = _fresh(fight, event.who), _fresh(fight, event.whom)
    move = attacker.all_moves.get(event.key) if attacker else None
    spot = defender.spots.get(event.spot) if defender else None
    guard = defender.all_guards.get(event.guard) if defender else None
    namer = _unit if event.what == "volley" else name_of
    how = joined((move.name if move else "", spot.name if spot and spot.called else ""))
    rolls = [joined((how, _roll(event.die, event.target)), " · ")]
    if event.guard:
        roll = _roll(event.guard_die, event.guard_target)
        rolls.append(joined((guard.name if guard else msg("Averaged defence"), roll), " · "))
    head = msg(
        "{who} → {whom}: {result}", who=namer(fight, event.who), whom=namer(fight, event.whom), result=_verdict(event)
    )
    return head, joined(rolls, "  /  ")


def _pair(fight: Fight, event: Event) -> Words:
    whom = "" if event.whom in (None, event.who) else name_of(fight, event.whom)
    return joined((name_of(fight, event.who), whom), " → ")


def _roll(die: int, target: int) -> Words:
    return msg("{die} against {target}", die=die, target=target) if die else ""


def _power(fight: Fight, event: Event) -> tuple[Words, Words]:
    name = event.text.strip() or (msg("Gift") if event.key.startswith("gift") else msg("Ritual"))
    worked = msg("{thing} takes hold", thing=name) if event.result in SUCCESSES else msg("{thing} fails", thing=name)
    return joined((_pair(fight, event), worked), ": "), _roll(event.die, event.target)


def _skill(fight: Fight, who: int | None, key: str) -> Words:
    rated = owner.view.all_skills.get(key) if (owner := _fresh(fight, who)) else None
    return rated.skill.name if rated else key


def _check(fight: Fight, event: Event) -> tuple[Words, Words]:
    skill = _skill(fight, event.who, event.key)
    rolls = [joined((skill, _roll(event.die, event.target)), " · ")]
    if event.guard:
        rolls.append(
            joined((_skill(fight, event.whom, event.guard), _roll(event.guard_die, event.guard_target)), " · ")
        )
    verdict = next((words for result, words in OUTCOMES.items() if result == event.result), OUTCOMES["failure"])
    deed = joined((msg("First aid") if event.what == "first_aid" else skill, verdict), " · ")
    return joined((_pair(fight, event), deed), ": "), joined(rolls, "  /  ")


def _thing(fight: Fight, event: Event) -> Words:
    """What the event's key names."""
    if event.what in ("broke", "part_out") and (owner := _fresh(fight, event.who)):
        parts = [part.title for part in owner.sheet.creature.parts]
        names = [thing.name for thing in owner.view.load] if event.what == "broke" else parts
        return {str(n): name for n, name in enumerate(names)}.get(event.key, event.key)
    if event.what == "cover" and (owner := _fresh(fight, event.who)):
        return owner.exposable.get(event.spot, event.spot)
    if event.what in ("effect", "effect_ended"):
        return event.text.strip() or msg("Effect")
    table = {"severed": LIMBS, "stance": STANCES, "phase": PHASES}.get(event.what, {})
    return table[event.key].name if event.key in table else potion_name(event.key)


def told(fight: Fight, event: Event) -> tuple[Words, Words]:
    """A line, and the dice behind it if there were any."""
    if event.what in ("attack", "volley"):
        return _blow(fight, event)
    if event.what == "power":
        return _power(fight, event)
    if event.what in ("check", "first_aid"):
        return _check(fight, event)
    if event.what == "planned":
        return joined((_SIDES.get(event.key, "?"), msg("+{n} initiative for their plan", n=event.n)), ": "), ""
    if event.what in ("round", "phase"):
        return msg("Round {n}", n=event.n) if event.what == "round" else _thing(fight, event), ""
    if event.what == "ambush":
        return AMBUSHES.get(event.key, ""), ""
    if event.what == "ambush_foreseen":
        return msg("The ambush was foreseen, and costs nothing."), ""
    whom, thing = name_of(fight, event.whom), _thing(fight, event)
    deeds: dict[str, Words] = {
        "spend": msg("spends {n} initiative", n=event.n),
        "pass": msg("passes"),
        "ready": msg("readies a shot"),
        "aim": msg("takes aim"),
        "dash": msg("closes in by {distance}", distance=metres(event.n)),
        "march": msg("closes in by {distance}", distance=metres(event.n)),
        "edge": msg("+3 to the next action against {whom}", whom=whom),
        "stance": msg("{stance} stance against {whom}", stance=thing, whom=whom),
        "broke": msg("{thing} breaks", thing=thing),
        "severed": msg("loses a limb: {thing}", thing=thing) if event.key != "head" else msg_in("log", "beheaded"),
        "part_out": msg("{thing} is put out of action", thing=thing),
        "poisoned": msg_in("log", "poisoned: {thing}", thing=thing),
        "dying": msg_in("log", "dying"),
        "died": msg("dies"),
        "bled_out": msg("bleeds to death"),
        "stabilised": msg_in("log", "stabilised"),
        "effect_ended": msg("{thing} ends", thing=thing),
        "effect": msg("{thing}, to the end of round {n}", thing=thing, n=event.n),
        "aided": msg("heavy wounds are dressed"),
        "drank": msg("drinks: {thing}", thing=thing)
        if event.whom is None
        else msg("gives {whom} a drink: {thing}", whom=whom, thing=thing),
        "revived": msg("comes back to life, still dying"),
        "cover": msg("takes cover; exposed: {thing}", thing=thing),
        "left_cover": msg("leaves cover"),
        "taken": msg_in("log", "taken captive"),
        "fled": msg("flees"),
        "removed": msg("leaves the fight"),
        "joined": msg("joins the fight"),
        "set_wounds": msg("now has {wounds}", wounds=wounds_words(event.n)),
        "set_initiative": msg("moves to initiative {n}", n=event.n),
    }
    if event.what not in deeds:
        return event.text or event.what, ""
    return joined(
        (_unit(fight, event.who) if event.what == "march" else name_of(fight, event.who), deeds[event.what]), ": "
    ), ""
