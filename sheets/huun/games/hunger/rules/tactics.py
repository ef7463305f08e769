"""The tactics that a fighter follows. Key by key: the side's, else the sheet's, else a default of ours."""

from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from huun.games.hunger.model.hero import Hero
from huun.games.hunger.model.tactics import Plan, Tactics
from huun.games.hunger.tables import WOUND_ZONES
from huun.games.shared.encounter.tactics import choices

# A hero's window would otherwise define all the models of a fight.
if TYPE_CHECKING:
    from huun.games.hunger.model.encounter import Combatant, Fight

# The default aim: with this rank in a weapon's skill a fighter looks for gaps, and below it strikes the torso.
BY_SKILL, SKILLED_RANK = "by_skill", 2
_NO_CHOICE = Tactics()


class InForce(Struct, frozen=True, kw_only=True):
    aim: str = BY_SKILL
    targets: str = "spread"
    react: str = "wisely"
    morale: str = "stand"
    flees_at: int = WOUND_ZONES["heavy"].first
    stance: str = "normal"
    captives: bool = False


def in_force(sheet: Hero, side: Tactics = _NO_CHOICE) -> InForce:
    return InForce(**{"morale": "flee" if sheet.is_foe else "stand", **choices(sheet.tactics, side)})


def tactics_of(fight: "Fight", plan: Plan, state: "Combatant") -> InForce:
    found, habit = in_force(fight.sheets[state.sheet], plan.of(state.side)), fight.habits.of(state.side)
    return replace(found, react=habit) if found.react == "wisely" != habit else found


def under_orders(sheet: Hero, side: Tactics) -> Hero:
    """The sheet with the side's choices in place of its own, for a stat block that tells what it will do."""
    chosen = choices(side)
    return sheet.changed(tactics=sheet.tactics.changed(**chosen)) if chosen else sheet
