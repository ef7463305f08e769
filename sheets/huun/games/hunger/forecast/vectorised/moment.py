"""One moment in every copy of a fight. All who share the top initiative choose on the state before, and act at once."""

import numpy as np

from huun.games.hunger.combat import clock
from huun.games.hunger.combat.distance import MELEE
from huun.games.hunger.forecast.vectorised import powers
from huun.games.hunger.forecast.vectorised.blows import Blows
from huun.games.hunger.forecast.vectorised.field import EDGE, KNIFED, STEPS, Cast, Field
from huun.games.hunger.model.encounter import FARTHEST, MOST_ADVANCED
from huun.games.hunger.tables import DEAD
from huun.games.hunger.tactics.options import PATIENCE
from huun.games.shared.forecast.lookup import Array
from huun.games.shared.forecast.result import THRONG


def _first_choices(
    cast: Cast, field: Field, seen: Field, opponents: Array, who: Array, copy: Array, dice: np.random.Generator
) -> Array:
    """Among those who stand, whether or not they can be hurt. Its cost does not grow with choosers times opponents."""
    up = seen.up[opponents]
    standing, counts = np.flatnonzero(up.T), up.sum(0)
    places = (counts.cumsum() - counts)[copy] + (dice.random(len(who)) * counts[copy]).astype(np.intp)
    chosen = standing.take(places, mode="clip") % len(opponents)
    if len(k := np.flatnonzero(cast.focuses[who])):
        chosen[k] = ((seen.wounds[opponents] + field.priority[opponents] + 1) * up).argmax(0)[copy[k]]
    found: Array = opponents.take(chosen)
    return found


def _targets(cast: Cast, field: Field, seen: Field, who: Array, copy: Array, dice: np.random.Generator) -> Array:
    """A fighter stays with an opponent until that one falls, and then prefers one whom they can hurt."""
    count = field.count
    at = who * count + copy
    targets: Array = field.target.ravel()[at].astype(np.intp)
    free = (targets == who) | ~seen.up.ravel()[targets * count + copy]
    for side in (cast.heroes, ~cast.heroes):
        if not len(i := np.flatnonzero(free & side[who])):
            continue
        opponents = np.flatnonzero(~side)
        if cast.size > THRONG and seen.up[opponents].any():
            # A choice of one who cannot be hurt is made again below, which leaves every chance as it was.
            field.target.ravel()[at[i]] = targets[i] = _first_choices(
                cast, field, seen, opponents, who[i], copy[i], dice
            )
            if not len(i := i[~cast.threats.take(who[i] * cast.size + targets[i])]):
                continue
        copies = copy[i]
        score = dice.random((len(opponents), len(i)), np.float32)
        if len(k := np.flatnonzero(cast.focuses[who[i]])):
            score[:, k] = seen.wounds[opponents].take(copies[k], 1) + field.priority[opponents].take(copies[k], 1)
        score += (cast.threats.T[opponents] * np.float32(DEAD + 1) + 1).take(who[i], 1)
        score *= seen.up[opponents].take(copies, 1)
        field.target.ravel()[at[i]] = targets[i] = opponents[score.argmax(0)]
    return targets


def _opposed(cast: Cast, seen: Field) -> Array:
    """Who has an opponent standing."""
    found: Array = np.where(cast.heroes[:, None], seen.up[~cast.heroes].any(0), seen.up[cast.heroes].any(0))
    return found


def declare_stances(cast: Cast, field: Field, copies: Array, dice: np.random.Generator) -> None:
    """In those copies, by all whose tactics have one and who hold none."""
    if cast.stances.any():
        due = field.up & copies & (cast.stances != 0)[:, None] & (field.stance == 0) & _opposed(cast, field)
        who, copy = np.divmod(np.flatnonzero(due), field.count)
        field.stance[who, copy] = cast.stances[who]
        field.stance_foe[who, copy] = _targets(cast, field, field, who, copy, dice)


def _running(cast: Cast, seen: Field, who: Array, copy: Array) -> Array:
    running: Array = seen.wounds.ravel()[who * seen.count + copy] >= cast.flees_at[who]
    for side in (cast.heroes, ~cast.heroes):
        if len(i := np.flatnonzero((cast.breaks & side)[who])):
            members = seen.present[side]
            lost = members & ~(seen.up[side] | seen.coming[side])
            broken = lost[cast.leaders[side]].any(0) | (2 * lost.sum(0) >= members.sum(0))
            running[i] |= broken[copy[i]]
    return running


def act(cast: Cast, field: Field, seen: Field, acting: Array, tied: Array, dice: np.random.Generator) -> None:
    """`seen` is the state before the moment, and `tied` are all who share it.

    They are `field` and `acting` themselves, unless the forecast starts halfway through a tie.
    """
    everyone = np.flatnonzero(acting)
    who = everyone // field.count
    copy = everyone - who * field.count
    fleeing = _running(cast, seen, who, copy)
    fighting = ~fleeing
    if cast.arrives.any():
        # With nobody to fight until a wave comes, they pass, and pay nothing.
        opposed = _opposed(cast, seen).ravel()[everyone]
        waiting = everyone[fighting & ~opposed]
        field.passed.ravel()[waiting] = True
        field.initiative.ravel()[waiting] += clock.FULL
        fighting &= opposed
    who, copy, castings = who[fighting], copy[fighting], None
    whom = _targets(cast, field, seen, who, copy, dice)
    if cast.all_powers.any() and (casting := powers.due(cast, seen, who, copy)).any():
        castings = powers.Castings(cast, seen, who[casting], whom[casting], copy[casting])
        who, whom, copy = who[~casting], whom[~casting], copy[~casting]
    if len(who):
        _choose_and_act(cast, field, seen, tied, who, whom, copy, dice)
    if castings:
        castings.resolve(field, dice)
    field.initiative.ravel()[everyone] -= clock.FULL
    field.up.ravel()[everyone[fleeing]] = False
    field.fled.ravel()[everyone[fleeing]] = True


def _choose_and_act(
    cast: Cast, field: Field, seen: Field, tied: Array, who: Array, whom: Array, copy: Array, dice: np.random.Generator
) -> None:
    forms, decisions, count = cast.stats.forms, cast.decisions, field.count
    at, other = who * count + copy, whom * count + copy
    form, bonds, advanced = seen.form.ravel()[at], seen.bonds.ravel(), seen.advanced.ravel()
    own, theirs = bonds[who * field.up.size + other], bonds[whom * field.up.size + at]
    gap = np.minimum(np.maximum(MELEE, cast.fight.distance - advanced[at] - advanced[other]), FARTHEST)
    steps = np.maximum(own, theirs) >> STEPS
    # An edge that was used earlier in a tie is gone at once.
    unused = own if seen is field else own & field.bonds.ravel()[who * field.up.size + other]
    stance = np.zeros(len(at), np.int8)
    for one, foe in ((at, whom), (other, who)) if cast.any_stances else ():
        stance += seen.stance.ravel()[one] * (seen.stance_foe.ravel()[one] == foe)
    decision = decisions.made(
        form=forms["as_attacker"].take(form),
        kit=forms["as_target"].take(seen.form.ravel()[other]),
        gap=gap,
        stance=stance,
        patient=field.round[copy] - cast.joined[who] < PATIENCE,
        steps=steps,
        edge=(unused & EDGE > 0) | field.positioned.ravel()[at],
        aimed=seen.aimed.ravel()[at],
        readied=seen.readied.ravel()[at],
        knife=own & KNIFED > 0,
        knifed=theirs & KNIFED > 0,
    )
    lively = copy[decisions["lively"][decision]]
    field.lively_round[lively] = field.round[lively]
    readying, aiming, dashing = (decisions[step][decision] for step in ("readying", "aiming", "dashing"))
    field.aimed.ravel()[at[np.flatnonzero(aiming)]] = True
    field.readied.ravel()[at[np.flatnonzero(readying)]] = True
    if len(k := np.flatnonzero(dashing)):
        covered = field.advanced.ravel()[at[k]] + np.minimum(forms["dash"][form[k]], gap[k] - MELEE)
        field.advanced.ravel()[at[k]] = np.minimum(MOST_ADVANCED, covered)
        field.aimed.ravel()[at[k]] = False
    if len(k := np.flatnonzero(~(readying | aiming | dashing))):
        Blows(cast, field, who[k], whom[k], copy[k], decision[k], steps[k]).resolve(seen, tied, dice)
