"""From a set-up to the start of a fight."""

from collections.abc import Iterable, Sequence
from random import Random

from huun.core.caches import Same, document_cache
from huun.core.errors import HuunError
from huun.core.i18n import msg
from huun.games.karma.combat import clock
from huun.games.karma.model.character import Character
from huun.games.karma.model.encounter import Combatant, Encounter, Event, Fight, Fighter
from huun.games.karma.model.house_rules import HouseRules
from huun.games.karma.rules.profile import for_a_fight, profile_of
from huun.games.shared.encounter.model import MAX_FIGHTERS
from huun.games.shared.encounter.names import copy_numbers, numbered_last


def _first_copy(fight: Fight, fighter: Fighter, sheet: Character, place: int) -> Combatant:
    armour, shield = profile_of(sheet).armour.thing, profile_of(sheet).shield.thing
    return Combatant(
        side=fighter.side,
        sheet=place,
        hidden=fighter.hidden,
        arrives=fighter.arrives,
        leader=fighter.leader,
        position=fight.distance if fighter.side == "foes" else 0,
        damage=sheet.damage,
        energy_spent=sheet.energy_spent,
        armour_wear=armour.gear.wear if armour else 0,
        shield_wear=shield.gear.wear if shield else 0,
    )


def _joined(fight: Fight, rows: Iterable[tuple[Fighter, Sequence[int]]]) -> Fight:
    """Each row comes with the numbers of its copies."""
    sheets, combatants = list(fight.sheets), list(fight.combatants)
    for fighter, numbers in rows:
        sheet = for_a_fight(fighter.sheet, fight.house_rules)
        first = _first_copy(fight, fighter, sheet, len(sheets))
        sheets.append(sheet)
        combatants += [first.changed(number=number, lot=lot) for lot, number in enumerate(numbers, len(combatants))]
    return fight.changed(sheets=sheets, combatants=combatants)


@document_cache(4)
def _lined_up(keys: tuple[Same[Fighter], ...], distance: int, rules: HouseRules) -> Fight:
    rows = [key.value for key in keys]
    fight = Fight(distance=distance, house_rules=rules, log=(Event(what="round", n=1),))
    return _joined(fight, zip(rows, copy_numbers(rows), strict=True))


def line_up(encounter: Encounter) -> Fight:
    """Everyone in place, before any surprise. Row n of the set-up becomes sheet n of the fight."""
    return _lined_up(tuple(map(Same, encounter.fighters)), encounter.distance or 0, encounter.house_rules)


def sprung(encounter: Encounter) -> Fight:
    """Before the first turn. The ambushed are surprised with their weapons put away (ours), unless they are alert."""

    def caught(state: Combatant) -> Combatant:
        own = profile_of(fight.sheets[state.sheet])
        if state.side != encounter.ambushed or state.arrives > 1 or own.has("alertness"):
            return state
        holds = any(strike.held for strike in own.strikes.values())
        return state.changed(surprised=True, sheathed=holds and not own.has("quick_draw"))

    fight = line_up(encounter)
    events = [Event(what="ambush", key=encounter.ambushed)] if encounter.ambushed else []
    return fight.logged(*events, combatants=[caught(state) for state in fight.combatants])


def open_fight(encounter: Encounter, chance: Random) -> Fight:
    """`chance` settles ties in the order."""
    fight = sprung(encounter)
    lots = chance.sample(range(len(fight.combatants)), len(fight.combatants))
    return clock.end_turn(
        fight.changed(combatants=[s.changed(lot=n) for s, n in zip(fight.combatants, lots, strict=True)])
    )


def reinforce(fight: Fight, fighter: Fighter) -> Fight:
    """Newcomers stand where their side began, and take the numbers after their namesakes'."""
    if len(fight.combatants) + fighter.count > MAX_FIGHTERS or len(fight.sheets) >= MAX_FIGHTERS:
        raise HuunError(msg("An encounter holds at most {n} fighters.", n=MAX_FIGHTERS))
    newcomers = range(len(fight.combatants), len(fight.combatants) + fighter.count)
    fight = numbered_last(_joined(fight, [(fighter, [0] * fighter.count)]), newcomers)
    events = (Event(what="joined", who=who) for who in newcomers if fighter.arrives <= fight.round)
    return clock.settled(fight.logged(*events))
