"""What a fight has done to each hero, and writing it into their own sheet. Thrown weapons are picked up."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from huun.core.i18n import Words, msg, msg_in, msg_n, signed
from huun.games.karma.combat import clock, standing
from huun.games.karma.edits import character as edits
from huun.games.karma.model.character import Character
from huun.games.karma.model.encounter import MOST_LOST, Fight, Plan
from huun.games.karma.rules.carrying import Carried
from huun.games.karma.rules.health import ZONES, Zone
from huun.games.karma.rules.profile import profile, profile_of
from huun.games.karma.rules.skills import KnownSkill, known_skills
from huun.games.karma.rules.tactics import tactics_of
from huun.games.karma.rules.view import derive

# `left` is down on a lost field, which counts as a death. Fast regeneration spares one that.
Fate = Zone | Literal["taken", "left"]
FATES: dict[Fate, Words] = dict(
    [*ZONES.items(), ("taken", msg_in("fate", "taken")), ("left", msg_in("fate", "left dying"))]
)


class Outcome(Struct, frozen=True, kw_only=True):
    """Changes since the fight began, so they can be added to a sheet that has been edited meanwhile."""

    who: int
    fate: Fate
    damage: int
    energy_spent: int
    wear: tuple[tuple[Carried, int], ...]
    progress: tuple[KnownSkill, ...]

    def lines(self) -> Iterator[Words]:
        if self.damage:
            yield msg("Health {n}", n=signed(-self.damage))
        if self.energy_spent:
            yield msg("Energy {n}", n=signed(-self.energy_spent))
        yield from (msg("{item}: durability {n}", item=thing.name, n=signed(-n)) for thing, n in self.wear)
        yield from (msg("{skill}: +1 progress.", skill=skill.name) for skill in self.progress)


def fate_of(fight: Fight, plan: Plan, who: int) -> Fate:
    state = fight.combatants[who]
    zone = standing.zone(fight, state)
    if state.taken and zone != "dead":
        return "taken"
    if zone != "down" or clock.winner(fight) in (None, state.side):
        return zone
    up = (n for n, other in enumerate(fight.combatants) if standing.is_up(fight, other))
    if state.taken is None and any(tactics_of(fight, plan, n).captives for n in up):
        return "taken"
    return "down" if profile(fight, state).has("fast_regeneration") else "left"


def mending(fight: Fight, who: int) -> Words:
    """How long a rest makes them whole."""
    state = fight.combatants[who]
    own = fight.sheets[state.sheet]
    rate = (derive(own.changed(stolen=())) if own.stolen else profile_of(own).view).value("regeneration")
    if not state.damage or standing.zone(fight, state) == "dead":
        return ""
    if rate <= 0:
        return msg("rest alone will not heal this")
    n = -(-state.damage // rate)
    if own.has("fast_regeneration"):
        return msg_n("whole after {n} hour of rest", "whole after {n} hours of rest", n)
    return msg_n("whole after {n} day of rest", "whole after {n} days of rest", n)


def outcome(fight: Fight, plan: Plan, who: int) -> Outcome:
    state = fight.combatants[who]
    sheet, own = fight.sheets[state.sheet], profile(fight, state)
    pieces = ((own.armour.thing, state.armour_wear), (own.shield.thing, state.shield_wear))
    return Outcome(
        who=who,
        fate=fate_of(fight, plan, who),
        damage=state.damage - sheet.damage,
        energy_spent=state.energy_spent - sheet.energy_spent,
        wear=tuple((thing, wear - thing.gear.wear) for thing, wear in pieces if thing and wear != thing.gear.wear),
        progress=tuple(own.view.skills[key] for key in state.failed if key in own.view.skills),
    )


def outcomes(fight: Fight, plan: Plan) -> list[Outcome]:
    heroes = (n for n, state in enumerate(fight.combatants) if state.side == "heroes" and state.gone != "removed")
    return [outcome(fight, plan, who) for who in heroes]


def written_back(sheet: Character, found: Outcome) -> Character:
    """Gear or a skill that the sheet no longer has is passed over."""
    sheet = sheet.changed(
        damage=max(0, min(MOST_LOST, sheet.damage + found.damage)),
        energy_spent=max(0, min(MOST_LOST, sheet.energy_spent + found.energy_spent)),
    )
    for thing, wear in found.wear:
        rows = [n for n, gear in enumerate(sheet.gear) if (gear.item, gear.name) == (thing.gear.item, thing.gear.name)]
        if rows:
            row = thing.index if thing.index in rows else rows[0]
            sheet = sheet.put(("gear", row, "wear"), max(0, min(999, sheet.gear[row].wear + wear)))
    for skill in found.progress:
        if skill.id in known_skills(sheet):
            sheet = edits.add_progress(sheet, skill.id)
    return sheet
