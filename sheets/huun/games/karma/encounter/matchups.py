"""Who hurts whom: each fighter's best blow at each opponent, met by the defence that the tactics choose."""

from msgspec import Struct
from msgspec.structs import replace

from huun.core.i18n import Words, joined, msg, msg_in, msg_n, percent
from huun.games.karma.combat import intent, standing
from huun.games.karma.combat.blow import Preview
from huun.games.karma.model.encounter import Fight, Plan
from huun.games.karma.rules.profile import profile

STRIKING = {"heroes": msg("The heroes strike"), "foes": msg("The foes strike")}
ONE_ACTION = msg("one action at close quarters, against the best defence")


class Grid(Struct, frozen=True):
    """Each row of the set-up is given by its first combatant."""

    attackers: tuple[int, ...]
    targets: tuple[int, ...]
    cells: dict[tuple[int, int], Preview]


def matchup(fight: Fight, plan: Plan, who: int, whom: int) -> Preview:
    """One action, at close quarters, of whatever takes the most health."""
    fight = fight.changed(turn=None).with_state(who, position=fight.combatants[whom].position)
    state = fight.combatants[who]
    own = profile(fight, state)
    usable = (strike for strike in own.strikes.values() if strike.reload or standing.uses_left(own, state, strike) != 0)
    blows = (intent.blow_at(fight, plan, who, whom, strike) for strike in usable)
    return max((Preview(fight, replace(blow, adrenaline=False)) for blow in blows), key=lambda now: now.odds.mean)


def tries_to_down(cell: Preview) -> int | None:
    """How many such blows take the target's health, on average. None if they never would."""
    mean = cell.odds.mean
    return max(1, -(-standing.health_left(cell.fight, cell.their_state) // mean)) if mean else None


def cell_words(cell: Preview) -> tuple[Words, Words]:
    """Its odds, and what they come to."""
    odds, tries = cell.odds, tries_to_down(cell)
    chances = msg("hits {hit}, wounds {wounds}", hit=percent(odds.hit, 0), wounds=percent(odds.wounds, 0))
    if tries is None:
        return chances, msg("cannot hurt")
    upshot = msg_n("down in {n} try", "down in {n} tries", tries)
    left = None if cell.strike.reload else standing.uses_left(cell.own, cell.state, cell.strike)
    return chances, joined(
        (upshot, msg_in("uses", "has only {n}", n=left) if left is not None and left < tries else "")
    )


def grid(fight: Fight, side: str, plan: Plan) -> Grid:
    firsts = sorted({state.sheet: who for who, state in reversed(list(enumerate(fight.combatants)))}.values())
    ours = tuple(who for who in firsts if fight.combatants[who].side == side)
    theirs = tuple(who for who in firsts if who not in ours)
    return Grid(ours, theirs, {(who, whom): matchup(fight, plan, who, whom) for who in ours for whom in theirs})
