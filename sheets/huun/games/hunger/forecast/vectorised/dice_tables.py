"""What every die means at every target, asked once of the rules core."""

import numpy as np

from huun.games.hunger.combat.attack import result_of
from huun.games.hunger.rules import circumstances
from huun.games.hunger.rules.odds import D20, outcome
from huun.games.shared.forecast.lookup import Array

MISS, HIT, CRITICAL = range(3)
_CODES = {"success": HIT, "critical": CRITICAL}
# Nothing changes past these; the top leaves room for what a dodge's complement takes off.
_TARGETS = range(D20[-1] + 4)
_LENGTHS = range(10)


def clipped(targets: Array) -> Array:
    return np.minimum(np.maximum(targets, _TARGETS[0]), _TARGETS[-1])


# By target and die, the die counted from 0.
OUTCOME = np.array([[_CODES.get(outcome(die, target), MISS) for die in D20] for target in _TARGETS], np.int8)
# Out of 20, by target.
PLAIN_HITS, CRITICALS = (np.equal(OUTCOME, code).sum(1, dtype=np.int32) for code in (HIT, CRITICAL))
# By whether the guard is an opposed roll, the target, the guard's die (0 if it failed) and the attacker's die.
GUARDED = np.array(
    [
        [
            [
                [_CODES.get(result_of(die, target, face or D20[-1], face, opposed, False), MISS) for die in D20]
                for face in (0, *D20)
            ]
            for target in _TARGETS
        ]
        for opposed in (False, True)
    ],
    np.int8,
)
# Out of 400, by whether it is opposed, the target and the guard's target.
GUARDED_HITS, GUARDED_CRITICALS = (
    (least <= GUARDED).sum(3)[:, :, (OUTCOME > MISS) * np.array(D20)].sum(3) for least in (HIT, CRITICAL)
)
# By defending or not, own length, the foe's length and the steps closed.
REACH = np.array(
    [
        [
            [
                [
                    circumstances.reach_term(own, foe, steps, defending=defending).value
                    for steps in range(circumstances.MOST_STEPS_CLOSED + 1)
                ]
                for foe in _LENGTHS
            ]
            for own in _LENGTHS
        ]
        for defending in (False, True)
    ],
    np.int32,
)
