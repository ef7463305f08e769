"""Losing health and durability, and rolls against poison and magic."""

from huun.games.karma.combat import standing
from huun.games.karma.combat.dice import Dice
from huun.games.karma.model.encounter import MOST_LOST, Event, Fight
from huun.games.karma.rules.profile import profile
from huun.games.karma.rules.skills import KnownSkill


def hurt(fight: Fight, who: int, lost: int, *, stunning: bool = False, cause: str = "") -> Fight:
    """Non-lethal harm stops at 0 health."""
    state = fight.combatants[who]
    if stunning:
        lost = min(lost, max(0, standing.health_left(fight, state)))
    after = fight.with_state(who, damage=min(MOST_LOST, state.damage + lost))
    was, now = standing.zone(fight, state), standing.zone(after, after.combatants[who])
    events = [Event(what="lost", who=who, n=lost, key=cause, total=standing.health_left(after, after.combatants[who]))]
    if now != was and now in ("down", "dead"):
        events.append(Event(what=now, who=who))
    return after.logged(*events)


def worn(fight: Fight, who: int, *, blocked: bool) -> Fight:
    """A blow has got through: whatever absorbed some of it loses 1 durability."""
    own = profile(fight, fight.combatants[who])
    for key, piece in (("armour", own.armour), ("shield", own.shield)):
        wear = getattr(fight.combatants[who], f"{key}_wear")
        if piece.durability and piece.whole(wear) and (key == "armour" or blocked or own.shield_always):
            fight = fight.with_state(who, **{f"{key}_wear": wear + 1})
            if not piece.whole(wear + 1):
                fight = fight.logged(Event(what="broke", who=who, key=key))
    return fight


def failed(fight: Fight, who: int, skill: KnownSkill | None) -> Fight:
    """A skill earns at most 1 progress in a fight."""
    known = fight.combatants[who].failed
    return (
        fight.with_state(who, failed=(*known, skill.id)) if skill and skill.needed and skill.id not in known else fight
    )


def resisted(fight: Fight, who: int, value: str, difficulty: int, dice: Dice) -> Fight:
    """`value` is `will` or `immunity`. A failure costs the difficulty less that."""
    fight, held = withstood(fight, who, value, difficulty, dice)
    harm = max(0, difficulty - profile(fight, fight.combatants[who]).view.value(value))
    return fight if held else hurt(fight, who, harm)


def withstood(fight: Fight, who: int, value: str, difficulty: int, dice: Dice) -> tuple[Fight, bool]:
    """The roll alone, and whether it succeeded."""
    state = fight.combatants[who]
    rated = profile(fight, state).resists[value]
    face = dice("resist", (rated.die,))
    total = face + rated.bonus.value + standing.wounds(fight, state).value
    result = "success" if face > 1 and total >= difficulty else "failure"
    fight = fight.logged(
        Event(what="resisted", who=who, key=value, die=face, total=total, against=difficulty, result=result)
    )
    return (fight, True) if result == "success" else (failed(fight, who, rated.skill), False)
