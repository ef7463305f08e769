"""From a set-up to the start of a fight."""

from collections.abc import Sequence

from huun.core.errors import HuunError
from huun.core.i18n import msg
from huun.games.hunger.combat import clock
from huun.games.hunger.combat.names import copy_numbers, numbered_last
from huun.games.hunger.model.encounter import MAX_FIGHTERS, Combatant, Encounter, Event, Fight, Fighter
from huun.games.hunger.rules.profile import body_of, profile_of, under_rules
from huun.games.hunger.tables import CLOCK


def _joined(fight: Fight, fighter: Fighter, numbers: Sequence[int], unit: int) -> Fight:
    sheet = under_rules(fighter.sheet, fight.house_rules)
    if sheet.portrait or sheet.story or sheet.notes:
        sheet = sheet.changed(portrait="", story="", notes="")
    first = Combatant(
        side=fighter.side,
        sheet=len(fight.sheets),
        unit=unit,
        hidden=fighter.hidden,
        arrives=fighter.arrives,
        leader=fighter.leader,
        body=body_of(sheet),
        stabilised=sheet.care.stabilised,
    )
    if first.arrives <= fight.round:
        first = clock.paid(first, -profile_of(sheet, first.body).initiative)
    copies = (first.changed(number=number) for number in numbers)
    return fight.changed(sheets=(*fight.sheets, sheet), combatants=(*fight.combatants, *copies))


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
    for row, (fighter, numbers) in enumerate(zip(encounter.fighters, copy_numbers(encounter.fighters), strict=True)):
        unit = units.setdefault((fighter.side, fighter.squad.strip() or row), len(units))
        fight = _joined(fight, fighter, numbers, unit)
    return fight


def open_fight(encounter: Encounter) -> Fight:
    """That those who lie in wait have their shots readied is ours."""
    fight, sprung = line_up(encounter), not encounter.foreseen
    if encounter.ambushed is None:
        return clock.advance(fight)
    combatants = [
        state
        if state.arrives > 1
        else clock.paid(state, CLOCK["ambush"].value * sprung)
        if state.side == encounter.ambushed
        else state.changed(
            good_position=encounter.good_position and sprung,
            readied=any(
                move.needs_readying for move in profile_of(fight.sheets[state.sheet], state.body).moves.values()
            ),
        )
        for state in fight.combatants
    ]
    ambush = Event(what="ambush" if sprung else "ambush_foreseen", key=encounter.ambushed)
    return clock.advance(fight.changed(combatants=combatants).logged(ambush))


def reinforce(fight: Fight, fighter: Fighter) -> Fight:
    """Newcomers take the numbers after their namesakes', who keep theirs if they are in sight."""
    if len(fight.combatants) + fighter.count > MAX_FIGHTERS or len(fight.sheets) >= MAX_FIGHTERS:
        raise HuunError(msg("An encounter holds at most {n} fighters.", n=MAX_FIGHTERS))
    unit = min(set(range(MAX_FIGHTERS)) - {state.unit for state in fight.combatants})
    newcomers = range(len(fight.combatants), len(fight.combatants) + fighter.count)
    fight = numbered_last(_joined(fight, fighter, [0] * fighter.count, unit), newcomers)
    return fight.logged(*(Event(what="joined", who=who) for who in newcomers))
