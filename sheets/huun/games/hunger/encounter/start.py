"""From a set-up to the start of a fight."""

from collections.abc import Iterable, Sequence

from huun.core.caches import Same, document_cache
from huun.core.errors import HuunError
from huun.core.i18n import msg
from huun.games.hunger.combat import clock
from huun.games.hunger.model.encounter import Combatant, Encounter, Event, Fight, Fighter
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.model.house_rules import HouseRules
from huun.games.hunger.model.tactics import Habits
from huun.games.hunger.rules.profile import body_of, profile_of
from huun.games.hunger.tables import CLOCK, PLANNING
from huun.games.shared.encounter.model import MAX_FIGHTERS
from huun.games.shared.encounter.names import copy_numbers, numbered_last


@document_cache(256)
def _fighting_sheet(key: Same[Hero], rules: HouseRules) -> Hero:
    """The same object for the same sheet, so that its profile is worked out once."""
    sheet = profile_of(key.value, rules=rules).sheet
    return sheet.changed(portrait="", story="", notes="") if sheet.portrait or sheet.story or sheet.notes else sheet


def _first_copy(fight: Fight, fighter: Fighter, sheet: Hero, place: int, unit: int) -> Combatant:
    first = Combatant(
        side=fighter.side,
        sheet=place,
        unit=unit,
        hidden=fighter.hidden,
        arrives=fighter.arrives,
        leader=fighter.leader,
        body=body_of(sheet).changed(cover=fighter.cover),
        cornered=fighter.cornered,
        stabilised=sheet.care.stabilised,
        aided_at=sheet.wounds * sheet.care.first_aid,
    )
    return clock.paid(first, -profile_of(sheet, first.body).initiative) if first.arrives <= fight.round else first


def _joined(fight: Fight, rows: Iterable[tuple[Fighter, Sequence[int], int]]) -> Fight:
    """Each row comes with the numbers of its copies, and its unit."""
    sheets, combatants = list(fight.sheets), list(fight.combatants)
    for fighter, numbers, unit in rows:
        sheet = _fighting_sheet(Same(fighter.sheet), fight.house_rules)
        first = _first_copy(fight, fighter, sheet, len(sheets), unit)
        sheets.append(sheet)
        combatants += (first.changed(number=number) if number else first for number in numbers)
    return fight.changed(sheets=sheets, combatants=combatants)


def line_up(encounter: Encounter) -> Fight:
    """Everyone in place, before any ambush. Row n of the set-up becomes sheet n of the fight."""
    fight = Fight(
        phase="move" if encounter.squads else None,
        distance=encounter.distance or 0,
        conditions=encounter.conditions,
        house_rules=encounter.house_rules,
        log=(Event(what="round", n=1),),
    )
    units: dict[object, int] = {}
    rows = encounter.fighters
    unit_of = [units.setdefault((row.side, row.squad.strip() or n), len(units)) for n, row in enumerate(rows)]
    return _joined(fight, zip(rows, copy_numbers(rows), unit_of, strict=True))


def _at_the_start(encounter: Encounter, fight: Fight, state: Combatant) -> Combatant:
    """That those who lie in wait have their shots readied is ours."""
    if state.arrives > 1:
        return state
    state = clock.paid(state, -PLANNING[encounter.planning.of(state.side)].value)
    if encounter.ambushed is None or encounter.foreseen:
        return state
    if state.side == encounter.ambushed:
        # Squads keep no initiative, so the action that they lose is their attack of round 1 (ours).
        return clock.paid(state, CLOCK["ambush"].value).changed(passed=encounter.squads)
    moves = profile_of(fight.sheets[state.sheet], state.body).moves.values()
    return state.changed(good_position=encounter.good_position, readied=any(move.needs_readying for move in moves))


def open_fight(encounter: Encounter) -> Fight:
    fight = line_up(encounter)
    gains = {side: PLANNING[encounter.planning.of(side)].value for side in ("heroes", "foes")}
    events = [Event(what="planned", key=side, n=n) for side, n in gains.items() if n and not encounter.squads]
    if encounter.ambushed:
        events.append(Event(what="ambush_foreseen" if encounter.foreseen else "ambush", key=encounter.ambushed))
    combatants = [_at_the_start(encounter, fight, state) for state in fight.combatants]
    return clock.advance(fight.logged(*events, combatants=combatants))


def reinforce(fight: Fight, fighter: Fighter) -> Fight:
    """Newcomers take the numbers after their namesakes', who keep theirs if they are in sight."""
    if len(fight.combatants) + fighter.count > MAX_FIGHTERS or len(fight.sheets) >= MAX_FIGHTERS:
        raise HuunError(msg("An encounter holds at most {n} fighters.", n=MAX_FIGHTERS))
    unit = min(set(range(MAX_FIGHTERS)) - {state.unit for state in fight.combatants})
    newcomers = range(len(fight.combatants), len(fight.combatants) + fighter.count)
    fight = numbered_last(_joined(fight, [(fighter, [0] * fighter.count, unit)]), newcomers)
    # What was rehearsed was another fight.
    fight = fight.changed(habits=Habits())
    return fight.logged(*(Event(what="joined", who=who) for who in newcomers if fighter.arrives <= fight.round))
