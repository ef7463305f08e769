"""Fights played to their ends, side by side."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

import numpy as np

from huun.games.karma.encounter.aftermath import FATES
from huun.games.karma.forecast.result import MOST_ROUNDS
from huun.games.karma.forecast.vectorised.cast import Cast
from huun.games.karma.forecast.vectorised.field import Condition, Field, ManyDice
from huun.games.karma.forecast.vectorised.turns import take_turns
from huun.games.shared.forecast.lookup import Array
from huun.games.shared.questions import Progress

FATE = {fate: n for n, fate in enumerate(FATES)}


class Endings(NamedTuple):
    """`field.condition(who)` is what a combatant takes on to another fight."""

    field: Field
    heroes_win: Array
    foes_win: Array
    round: Array

    def fates(self) -> Array:
        """For each combatant and fight, a value of FATE, as `aftermath.fate_of` gives it."""
        field, cast = self.field, self.field.cast
        damage, health, up = field.rows(field.damage), cast.health[:, None], field.rows(field.up)
        down = (damage > 0) & (damage >= health)
        dead, lost = down & (damage >= 2 * health), np.where(cast.heroes[:, None], self.foes_win, self.heroes_win)
        told = [state.taken for state in cast.fight.combatants]
        given, open_to_it = (np.array([word is answer for word in told])[:, None] for answer in (True, None))
        taken = given | (open_to_it & down & lost & up[cast.captors].any(0))
        cases = (dead, taken, down & lost & ~cast.recovers[:, None], down, damage > 0)
        fates = (FATE["dead"], FATE["taken"], FATE["left"], FATE["down"], FATE["light"] + field.rows(field.hurt))
        return np.select(cases, fates, FATE["unhurt"])


def random_dice(chance: np.random.Generator) -> ManyDice:
    def roll(_fights: Array, sides: Array) -> Array:
        faces: Array = (chance.random(len(sides)) * sides).astype(np.int32) + (sides > 0)
        return faces

    return roll


def lots_for(cast: Cast, fights: int, chance: np.random.Generator) -> Array:
    """Drawn anew for each fight, unless this one has begun."""
    ranks = np.argsort(np.argsort([state.lot for state in cast.fight.combatants], kind="stable"))
    lots = np.repeat(ranks[:, None], fights, axis=1)
    return lots if cast.fight.turn else chance.permuted(lots, axis=0)


def simulate(
    cast: Cast,
    lots: Array,
    dice: ManyDice,
    carried: Mapping[int, Condition] = MappingProxyType({}),
    progress: Progress = lambda _: None,
) -> Endings:
    """A fight for each column of `lots`. `carried` takes the place of those combatants' own health, energy and wear.

    A turn that is under way counts as over.
    """
    field, turn = Field(cast, lots, dice, carried), cast.fight.turn
    first = int(np.flatnonzero(field.order[:, 0] == turn.who)[0]) + bool(turn.spent) if turn else 0
    ended, live = np.full(field.size, field.round), field.going_on()
    for now in range(cast.fight.round, cast.fight.round + MOST_ROUNDS):
        field.round, ended[live], here = now, now, cast.arrives <= now
        for everyone in field.order[first:]:
            progress(1 - float(live.mean()))
            fights = np.flatnonzero(live)
            who = everyone[fights]
            places = who * field.size + fights
            if len(i := np.flatnonzero(field.up[places] & here[who] & ~field.surprised[places])):
                take_turns(field, fights[i], who[i])
                live = field.going_on()
        first, field.surprised[:] = 0, False
        field.regrow(np.flatnonzero(live))
        if not live.any():
            break
    ours, theirs = field.sides_up()
    return Endings(field, ours & ~theirs, theirs & ~ours, ended)
