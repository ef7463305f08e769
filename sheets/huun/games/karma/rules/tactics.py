"""The tactics that a fighter follows. Key by key: the side's, else the sheet's, else a default of ours."""

from msgspec import Struct

from huun.games.karma.model.character import Character
from huun.games.karma.model.encounter import Fight, Plan
from huun.games.shared.encounter.tactics import Tactics, choices

_NO_CHOICE = Tactics()


class InForce(Struct, frozen=True, kw_only=True):
    targets: str = "spread"
    react: str = "wisely"
    morale: str = "stand"
    stance: str = "normal"
    captives: bool = False


def in_force(sheet: Character, side: Tactics = _NO_CHOICE) -> InForce:
    return InForce(**{"morale": "flee" if sheet.is_foe else "stand", **choices(sheet.tactics, side)})


def tactics_of(fight: Fight, plan: Plan, who: int) -> InForce:
    state = fight.combatants[who]
    return in_force(fight.sheets[state.sheet], plan.of(state.side))
