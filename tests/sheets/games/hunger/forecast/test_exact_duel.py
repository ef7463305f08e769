"""A duel whose chances are worked out here from the book's numbers, with none of Huun's rules code."""

from collections import defaultdict
from itertools import product

import pytest

from huun.games.hunger.forecast.vectorised.outcome import forecast
from support import hero
from support.fights import fight_of
from support.forecasts import TORSO, planned

# Two beasts with claws, which cannot parry, so that the only reaction is a dodge.
SIZE, INITIATIVE, RANK, DAMAGE = ("human", "small"), (9, 12), (3, 1), (3, 2)
FIGHTS = 100_000


def blow(who, wounds, dodged):
    """The chance of each number of wounds. A 1 is a critical, and gives one more."""
    target, athletics = 10 + RANK[who] - wounds[who], 10 - wounds[1 - who]
    chances = defaultdict(float)
    for die, dodge in product(range(1, 21), repeat=2):
        hits = die <= target - dodged * (3 + (dodge <= athletics) + (dodge == 1))
        chances[hits * (DAMAGE[who] + (die == 1))] += 1 / 400
    return chances


def following(tokens, wounds):
    """Each state after the next moment, with its chance. An action costs 6, a reaction 3, and the floor is −2."""
    if tokens[0] == tokens[1]:
        for (dealt, p), (taken, q) in product(blow(0, wounds, False).items(), blow(1, wounds, False).items()):
            yield (tokens[0] - 6, tokens[1] - 6), (wounds[0] + taken, wounds[1] + dealt), p * q
        return
    who = int(tokens[1] > tokens[0])
    dodged = tokens[who] - tokens[1 - who] <= 3 and tokens[1 - who] - 3 >= -2
    after = tuple(token - (6 if n == who else 3 * dodged) for n, token in enumerate(tokens))
    for dealt, p in blow(who, wounds, dodged).items():
        yield after, tuple(had + dealt * (n != who) for n, had in enumerate(wounds)), p


def exact():
    """The chance of each (round, wounds) at the end."""
    endings, states = defaultdict(float), {(1, INITIATIVE, (0, 0)): 1.0}
    while states:
        later = defaultdict(float)
        for (number, tokens, wounds), chance in states.items():
            if max(wounds) >= 6:
                endings[number, wounds] += chance
            elif max(tokens) - 6 < -2:
                later[number + 1, tuple(min(4, tokens[n]) + INITIATIVE[n] - wounds[n] for n in (0, 1)), wounds] += (
                    chance
                )
            else:
                for after, hurt, p in following(tokens, wounds):
                    later[number, after, hurt] += chance * p
        states = {state: chance for state, chance in later.items() if chance > 1e-9}
    return endings


def test_a_duel_comes_out_as_calculated():
    beasts = (
        hero(size=SIZE[n], skills={"melee": RANK[n]}, creature={"attacks": [{"damage": DAMAGE[n]}]}) for n in (0, 1)
    )
    tactics = {**TORSO, "react": "always"}
    found, endings = forecast(*planned(fight_of(*beasts), tactics, tactics), FIGHTS), exact()

    def chance(of):
        share = sum(p for (number, wounds), p in endings.items() if of(number, *wounds))
        assert share > 0.001
        return pytest.approx(share, abs=4 * (share * (1 - share) / FIGHTS) ** 0.5)

    assert sum(endings.values()) == pytest.approx(1, abs=1e-5)
    assert found.heroes_win == chance(lambda _, ours, theirs: ours < 6)
    assert found.foes_win == chance(lambda _, ours, theirs: theirs < 6)
    assert found.undecided == chance(lambda _, ours, theirs: min(ours, theirs) >= 6)
    assert found.hero_death == chance(lambda _, ours, theirs: ours >= 6)
    for fate, wounds in {"unhurt": (0,), "light": (1, 2, 3), "heavy": (4, 5)}.items():
        assert found.heroes[0].shares[fate] == chance(lambda _, ours, theirs, wounds=wounds: ours in wounds)
    for n in range(2, 7):
        assert found.rounds[n] == chance(lambda number, *_, n=n: number == n)
