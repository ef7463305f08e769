"""An encounter for `huun show`: as JSON for scripts, and as lines for people."""

from collections.abc import Iterator

from huun.core.i18n import Words, joined, msg
from huun.games.hunger.combat import clock
from huun.games.hunger.combat.log import AMBUSHES
from huun.games.hunger.encounter.placing import placing_of
from huun.games.hunger.encounter.view import EncounterView
from huun.games.hunger.model.encounter import Encounter
from huun.games.hunger.rules.profile import profile
from huun.games.hunger.rules.ratings import wounds_words
from huun.games.hunger.rules.units import metres
from huun.games.hunger.tables import CONDITIONS, PLANNING
from huun.games.hunger.text import report
from huun.games.hunger.text.tactics import in_brief
from huun.games.hunger.text.wording import arm_numbers
from huun.games.shared.encounter.model import SIDES
from huun.games.shared.encounter.names import name_of
from huun.games.shared.encounter.report import encounter_json
from huun.games.shared.report import indented


def _plans(encounter: Encounter) -> Iterator[Words]:
    for side, title in SIDES.items():
        if (gain := PLANNING[encounter.planning.of(side)].value) and not encounter.squads:
            yield msg("{side} have a plan: +{n} initiative in round 1.", side=title, n=gain)


def opening(encounter: Encounter) -> Words:
    """How the fight starts, in a line."""
    sprung = encounter.ambushed and not encounter.foreseen
    conditions = joined((msg("Conditions"), CONDITIONS[encounter.conditions].name), ": ")
    return joined(
        (
            AMBUSHES.get(encounter.ambushed or "", ""),
            msg("The ambush was foreseen, and costs nothing.") if encounter.ambushed and not sprung else "",
            msg("The attackers have a good position.") if sprung and encounter.good_position else "",
            *_plans(encounter),
            msg("The sides start {distance} apart.", distance=metres(encounter.distance))
            if encounter.distance
            else msg("The fight starts in melee."),
            joined((conditions, "."), "") if encounter.conditions != "clear" else "",
        ),
        " ",
    )


def as_json(view: EncounterView) -> dict[str, object]:
    sheets, fight = (report.as_json(row.profile.view) for row in view.rows), view.encounter.fight
    return encounter_json(view.encounter, sheets, fight.round if fight else None)


def as_lines(view: EncounterView) -> Iterator[Words]:
    yield opening(view.encounter)
    for side, title in SIDES.items():
        yield from ("", title)
        for row in view.side(side):
            yield indented(row.title, msg("Initiative {n}", n=row.profile.initiative), *row.placing.values())
            yield joined(("    ", msg("Tactics"), ": ", in_brief(row.tactics)), "")
            yield from (joined(("    ", arm.thing.name, ": ", arm_numbers(arm)), "") for arm in row.profile.view.arms)
    if fight := view.encounter.fight:
        yield from ("", msg("Round {n}", n=fight.round))
        for who, state in enumerate(fight.combatants):
            initiative = msg("Initiative {n}", n=state.initiative) if clock.is_standing(fight, state) else ""
            placing = placing_of(state, profile(fight, state), fight.round).values()
            yield indented(name_of(fight, who), wounds_words(state.body.wounds), initiative, *placing)
    if view.encounter.notes.strip():
        yield from ("", msg("GM notes"), view.encounter.notes)
