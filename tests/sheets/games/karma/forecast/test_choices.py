"""The forecast weighs turns and defences in arrays. It must choose just as the tracker does, in any outlook."""

from random import Random

import numpy as np
import pytest

from huun.games.karma.combat import routines
from huun.games.karma.combat.standing import Guard
from huun.games.karma.encounter.start import sprung
from huun.games.karma.forecast.vectorised.cast import Cast
from huun.games.karma.forecast.vectorised.routines import USE_BITS
from huun.games.karma.forecast.vectorised.stat_arrays import ANSWERS, ARMOUR_BIT, SHEATHED_BIT, SHIELD_BIT
from huun.games.karma.rules.tactics import tactics_of
from huun.games.karma.tables import DEFENCES
from support.karma_fights import random_encounter

SEEDS, OUTLOOKS = range(40), 40


def cast_of(seed):
    of = random_encounter(seed)
    cast = Cast(sprung(of), of.forecast)
    return cast, [tactics_of(cast.fight, of.forecast, who) for who in range(cast.count)]


def random_guard(other, chance):
    """As the tracker holds it, and as bits."""
    left = tuple(kind for kind in DEFENCES if kind in other.defences and chance.random() < 0.7)
    guard = Guard(left, chance.random() < 0.7, chance.random() < 0.5, chance.random() < 0.2)
    flags = ARMOUR_BIT * guard.armour + SHIELD_BIT * guard.shield + SHEATHED_BIT * guard.sheathed
    return guard, flags + sum(1 << DEFENCES.index(kind) for kind in left)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_turn_is_planned_as_the_tracker_plans_it(seed):
    (cast, tactics), chance = cast_of(seed), Random(seed)
    keys, expected = [], []
    for _ in range(OUTLOOKS):
        who, whom = chance.sample(range(cast.count), 2)
        own, other = cast.profiles[who], cast.profiles[whom]
        guard, bits = random_guard(other, chance)
        key = {name: chance.random() < 0.3 for name in ("behind", "sheathed", "aimed")}
        key |= {"gap": chance.choice((0, 0, 10, 35, 65, 170)), "flank": chance.randrange(3)}
        hurt, uses = chance.randrange(3), tuple(chance.choice((0, 1, 2, 7)) for _ in range(cast.slots))
        outlook = routines.Outlook(wounds=-hurt, uses=uses, guard=guard, **key)
        turn = routines.routine(own, other, outlook, tactics[who].stance) or routines.Routine(own.riposte)
        wanted = turn._asdict() | {"strike": cast.strikes.index[turn.strike]}
        wanted["penalty"] = own.penalty(wanted.pop("actions"))
        for name in () if turn.blows else ("penalty", "power", "backstab"):
            del wanted[name]
        expected.append(wanted)
        in_bits = sum(left << USE_BITS * slot for slot, left in enumerate(uses))
        keys.append(key | {"who": who, "whom": whom, "hurt": hurt, "guard": bits, "uses": in_bits})
    rows = cast.routines.made(**{name: np.array([key[name] for key in keys]) for name in keys[0]})
    found = [{name: cast.routines[name][row] for name in wanted} for row, wanted in zip(rows, expected, strict=True)]
    assert found == expected


@pytest.mark.parametrize("seed", SEEDS)
def test_a_strike_is_met_as_the_tracker_meets_it(seed):
    (cast, tactics), chance = cast_of(seed), Random(seed)
    keys, expected = [], []
    for _ in range(OUTLOOKS):
        (own, strike), whom = chance.choice(cast.strikes.owned), chance.randrange(cast.count)
        guard, bits = random_guard(cast.profiles[whom], chance)
        ranked = routines.ranked_defences(own, strike, cast.profiles[whom], guard, tactics[whom].react)
        keys.append((cast.strikes.index[strike], whom, bits))
        expected.append(ranked[0] if ranked else strike.resisted)
    rows = cast.answers.to(*np.array(keys).T)
    assert [ANSWERS[answer] for answer in cast.answers["answer"][rows]] == expected
