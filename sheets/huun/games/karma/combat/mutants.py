"""Transformation and the theft of genes. Each is an action, and lasts for the fight. All of it is ours."""

from fractions import Fraction

from huun.games.karma.combat import actions, checks, clock, damage, standing
from huun.games.karma.combat.dice import Dice
from huun.games.karma.model.character import Character
from huun.games.karma.model.encounter import Event, Fight
from huun.games.karma.rules.genes import mutations_of
from huun.games.karma.rules.profile import Profile, profile
from huun.games.karma.rules.turns import Situation
from huun.games.karma.tables import ATTRIBUTES, MUTATIONS, THEFT_DIFFICULTY, THEFT_PAIN


def _own(fight: Fight, who: int) -> Profile:
    return profile(fight, fight.combatants[who])


def _sheet(fight: Fight, who: int) -> Character:
    return fight.sheets[fight.combatants[who].sheet]


def _with_sheet(fight: Fight, who: int, sheet: Character) -> Fight:
    """One of several copies gets a sheet of their own."""
    row = fight.combatants[who].sheet
    if sum(state.sheet == row for state in fight.combatants) == 1:
        return fight.put(("sheets", row), sheet)
    return fight.changed(sheets=(*fight.sheets, sheet)).with_state(who, sheet=len(fight.sheets))


def forms(fight: Fight, who: int) -> list[str]:
    """The mutations that they could grow."""
    sheet = _sheet(fight, who)
    return [key for key, each in MUTATIONS.items() if sheet.has("transformation") and each not in mutations_of(sheet)]


def transform(fight: Fight, key: str) -> Fight:
    """They hold one for each rank, so the oldest may go."""
    who = actions.turn_of(fight).who
    sheet = _sheet(fight, who)
    grown = (*sheet.grown, key)[-max(1, sheet.traits.get("transformation", 0)) :]
    fight = _with_sheet(actions.spend(fight, 1), who, sheet.changed(grown=grown))
    return fight.logged(Event(what="grew", who=who, key=key))


def genes_to_steal(fight: Fight, who: int, whom: int) -> list[str]:
    """From one within reach: a mutation that the thief lacks, or a point of an attribute in which they are better."""
    thief, victim, state = _own(fight, who), _own(fight, whom), fight.combatants[whom]
    if not thief.has("gene_thief") or state.gone or state.arrives > fight.round or standing.gap(fight, who, whom):
        return []
    ours, theirs = thief.view.ratings.levels, victim.view.ratings.levels
    lacked = (each.id for each in mutations_of(victim.sheet) if each not in mutations_of(thief.sheet))
    return [*lacked, *(key for key in ATTRIBUTES if theirs[key] > ours[key])]


def _difficulty(fight: Fight) -> int:
    """Further actions ease the victim's roll, since the thief makes none."""
    turn = actions.turn_of(fight)
    own, wounds = _own(fight, turn.who), standing.wounds(fight, fight.combatants[turn.who]).value
    return THEFT_DIFFICULTY + own.view.value("biotics") + wounds + own.penalty(max(turn.actions, turn.spent + 1))


def theft_chance(fight: Fight, whom: int) -> Fraction:
    key = _own(fight, whom).resists["immunity"].bonus.key
    resistance = checks.preview(fight, whom, key, Situation(difficulty=_difficulty(fight)))
    return 1 - resistance.chance if resistance and standing.is_up(fight, fight.combatants[whom]) else Fraction(1)


def steal(fight: Fight, whom: int, key: str, dice: Dice) -> Fight:
    """The fallen cannot resist. A full Gene store loses its oldest gene."""
    who, difficulty = actions.turn_of(fight).who, _difficulty(fight)
    fight = actions.spend(fight, 1).logged(Event(what="reached", who=who, whom=whom))
    if standing.is_up(fight, fight.combatants[whom]):
        fight, held = damage.withstood(fight, whom, "immunity", difficulty, dice)
        if held:
            return fight
        fight = damage.hurt(fight, whom, THEFT_PAIN)
    sheet, room = _sheet(fight, who), max(1, _own(fight, who).view.value("genes"))
    fight = _with_sheet(fight, who, sheet.changed(stolen=(*sheet.stolen, key)[-room:]))
    return clock.settled(fight.logged(Event(what="stole", who=who, key=key)))
