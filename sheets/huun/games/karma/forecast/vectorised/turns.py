"""One turn in each of many fights, as `combat/intent.py` plays it."""

import numpy as np

from huun.games.karma.combat.routines import MOST_USES
from huun.games.karma.forecast.vectorised.blows import Blows, resolve
from huun.games.karma.forecast.vectorised.field import Field
from huun.games.karma.forecast.vectorised.routines import USE_BITS
from huun.games.shared.forecast.lookup import Array


def _loses_heart(field: Field, fights: Array, who: Array) -> Array:
    cast = field.cast
    found: Array = cast.flees[who] & (field.hurt[who * field.size + fights] == 2)
    if cast.breaks.any():
        for side in (cast.heroes, ~cast.heroes):
            if len(i := np.flatnonzero((cast.breaks & side)[who])):
                members = side & cast.present & (cast.arrives <= field.round)
                lost = ~field.rows(field.up)[members]
                broken = lost[cast.leader[members]].any(0) | (2 * lost.sum(0, np.int16) >= len(lost))
                found[i] |= broken[fights[i]]
    return found


def _holds_off(field: Field, fights: Array, who: Array) -> Array:
    cast = field.cast
    if not cast.holds_off.any():
        return np.zeros(len(fights), bool)
    side = (field.standing(fights) & (cast.heroes[:, None] == cast.heroes[who])).sum(0)
    found: Array = cast.holds_off[who] & (side > 1) & (field.attackers(fights, who) > 1)
    return found


def _routines(field: Field, fights: Array, who: Array, whom: Array) -> Array:
    """Their rows in `cast.routines`."""
    cast, places, theirs = field.cast, who * field.size + fights, whom * field.size + fights
    uses, flank = np.zeros(len(fights), np.int64), field.flank_bonus(fights, who, whom)
    for slot in range(cast.slots):
        left, cost = field.stock[slot][places], cast.slot_energy[slot][who]
        if cost.any():
            left = np.where(cost, (cast.energy[who] - field.energy_spent[places]) // np.maximum(1, cost), left)
        uses |= np.clip(left, 0, MOST_USES) << USE_BITS * slot
    return cast.routines.made(
        who=cast.like[who],
        whom=cast.like[whom],
        gap=field.gap(places, theirs),
        hurt=field.wounds(places),
        flank=flank,
        behind=field.surprised[theirs] | (flank > 0),
        sheathed=field.sheathed[places],
        aimed=field.aimed[places],
        guard=field.guard(whom, theirs),
        uses=uses,
    )


def _move(field: Field, fights: Array, who: Array, whom: Array, feet: Array) -> None:
    """A long spear meets one who closes."""
    places, theirs, spear = who * field.size + fights, whom * field.size + fights, field.cast.long_spear[whom]
    braced = (spear >= 0) & (field.engages[theirs] < 0)
    braced &= ~(field.surprised[theirs] | field.sheathed[theirs] | field.struck_first[theirs])
    field.position[places] += (np.sign(field.position[theirs] - field.position[places]) * feet).astype(np.int16)
    field.break_away(fights, who)
    if (braced := braced & (field.gap(places, theirs) == 0)).any():
        field.struck_first[theirs[braced]] = True
        nothing = np.zeros(len(fights), np.int32)
        resolve(field, Blows(fights, whom, who, spear, nothing, nothing, nothing > 0).only(braced))


def _able(field: Field, blows: Blows) -> tuple[Blows, Array]:
    """With a new target where the last has fallen, and whether each blow can still be struck."""
    places, whom = blows.who * field.size + blows.fights, blows.whom.copy()
    if len(i := np.flatnonzero(~field.up[whom * field.size + blows.fights])):
        whom[i] = field.target(blows.fights[i], blows.who[i])
    near = field.gap(places, whom * field.size + blows.fights) == 0
    return blows._replace(whom=whom), field.up[places] & (whom >= 0) & (near | ~field.cast.strikes.melee[blows.strike])


def _strike(field: Field, blows: Blows, counts: Array) -> None:
    """So many blows each, and then one with the off hand."""
    cast, struck = field.cast, 0
    off_hand = np.where(cast.strikes.melee[blows.strike] & (counts > 0), cast.paired[blows.who], -1)
    while (due := struck < counts + (off_hand >= 0)).any():
        blows, counts, off_hand = blows.only(due), counts[due], off_hand[due]
        blows, able = _able(field, blows)
        blows, counts, off_hand = blows.only(able), counts[able], off_hand[able]
        if len(counts):
            resolve(field, blows._replace(strike=np.where(struck < counts, blows.strike, off_hand)))
        blows, struck = blows._replace(backstab=np.zeros(len(counts), bool)), struck + 1


def take_turns(field: Field, fights: Array, who: Array) -> None:
    cast, places = field.cast, who * field.size + fights
    field.defences[:, places] = field.total_defence[places] = field.struck_first[places] = False
    field.adrenaline_used[places] = False
    flees = _loses_heart(field, fights, who)
    field.gone[places[flees]] = True
    field.take_out(places[flees])
    holds = _holds_off(field, fights, who) & ~flees
    field.total_defence[places[holds]] = True
    whom = field.target(fights, who)
    if not len(i := np.flatnonzero(~flees & ~holds & (whom >= 0))):
        return
    fights, who, whom, places = fights[i], who[i], whom[i], places[i]

    rows, table = _routines(field, fights, who, whom), cast.routines
    strike = table["strike"][rows]
    field.sheathed[places[table["draws"][rows]]] = False
    field.aimed[places[table["aims"][rows]]] = True
    i = np.flatnonzero(table["reloads"][rows])
    field.stock[cast.strikes.slot[strike[i]], places[i]] = 1
    if len(i := np.flatnonzero(feet := table["feet"][rows])):
        _move(field, fights[i], who[i], whom[i], feet[i])
    blows = Blows(fights, who, whom, strike, table["penalty"][rows], table["power"][rows], table["backstab"][rows] > 0)
    _strike(field, blows, table["blows"][rows])
