"""One moment in every copy of a fight. All who share the top initiative choose on the state before, and act at once."""

import numpy as np

from huun.games.hunger.combat import clock
from huun.games.hunger.combat.ground import MELEE
from huun.games.hunger.forecast.blows import Blows
from huun.games.hunger.forecast.field import EDGE, KNIFED, STEPS, Cast, Field
from huun.games.hunger.forecast.lookup import Array
from huun.games.hunger.forecast.options import FLEEING_WOUNDS
from huun.games.hunger.tables import DEAD


def _targets(cast: Cast, field: Field, who: Array, copy: Array, dice: np.random.Generator) -> Array:
    """A fighter stays with an opponent until that one falls, and then prefers one whom they can hurt."""
    targets = field.target[who, copy].astype(np.intp)
    free = np.flatnonzero((targets == who) | ~field.up[targets, copy])
    who, copy = who[free], copy[free]
    score = dice.random((cast.size, len(free)), np.float32)
    if (focus := cast.focuses[who]).any():
        score = np.where(focus, field.wounds[:, copy] + field.priority[:, copy], score)
    score += cast.threats[who].T * np.float32(DEAD + 1) + 1
    score *= field.up[:, copy] & (cast.heroes[:, None] != cast.heroes[who])
    field.target[who, copy] = targets[free] = score.argmax(0)
    return targets


def act(cast: Cast, field: Field, acting: Array, dice: np.random.Generator) -> None:
    count = field.count
    everyone = at = np.flatnonzero(acting)
    fleeing = cast.flees[at // count] & (field.wounds.ravel()[at] >= FLEEING_WOUNDS)
    at = at[~fleeing]
    if len(at):
        who, copy = np.divmod(at, count)
        whom = _targets(cast, field, who, copy, dice)
        _choose_and_act(cast, field, acting, who, whom, copy, dice)
    field.initiative.ravel()[everyone] -= clock.FULL
    field.up.ravel()[everyone[fleeing]] = False


def _choose_and_act(
    cast: Cast, field: Field, acting: Array, who: Array, whom: Array, copy: Array, dice: np.random.Generator
) -> None:
    forms, pairs, count = cast.armoury.forms, cast.armoury.pairs, field.count
    at, other = who * count + copy, whom * count + copy
    form, bonds = field.form.ravel()[at], field.bonds.ravel()
    own, theirs = bonds[who * field.up.size + other], bonds[whom * field.up.size + at]
    advanced, readied = field.advanced.ravel(), field.readied.ravel()[at]
    gap = np.maximum(MELEE, cast.fight.distance - advanced[at] - advanced[other])
    steps = np.maximum(own, theirs) >> STEPS
    decision = cast.decisions.made(
        form=form,
        kit=forms["kit"][field.form.ravel()[other]],
        gap=gap,
        stance=cast.stances[who, whom],
        steps=steps,
        edge=(own & EDGE > 0) | field.positioned.ravel()[at],
        aimed=field.aimed.ravel()[at],
        readied=readied,
        knife=own & KNIFED > 0,
        knifed=theirs & KNIFED > 0,
    )
    option, target = cast.decisions["option"][decision], cast.decisions["target"][decision]
    readying = (pairs["needs_readying"].ravel()[option] > 0) & ~readied
    dashing = (pairs["range"].ravel()[option] == 0) & (gap > MELEE)
    field.readied.ravel()[at[readying]] = True
    runners = at[dashing]
    advanced[runners] = np.minimum(
        cast.fight.distance, advanced[runners] + np.minimum(forms["dash"][form[dashing]], gap[dashing] - MELEE)
    )
    field.aimed.ravel()[runners] = False
    if len(k := np.flatnonzero(~readying & ~dashing)):
        Blows(cast, field, who[k], whom[k], copy[k], option[k], target[k], steps[k].astype(np.intp)).resolve(
            acting, dice
        )
