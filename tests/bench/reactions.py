"""How far the default reactions fall short of the better of always and never reacting, for each side of many fights."""

import sys
from itertools import count, islice
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).parents[1]))

from huun.games.hunger.encounter.start import open_fight
from support.random_encounters import SIDES, random_encounter
from support.reacting import FIGHTS, shortfall, wins

MOST_SHORTFALL, FIRST_SEED = 0.03, 1000


def generated():
    """Only those that either side may win, since reactions cannot matter in the rest."""
    for seed in count(FIRST_SEED):
        fight = open_fight(random_encounter(Random(seed)))
        if 0.1 < wins(fight, "heroes", "wisely", 200) < 0.9:
            yield f"seed {seed}", fight


def main(how_many=20):
    found = []
    for name, fight in (*((name, make()) for name, make in FIGHTS.items()), *islice(generated(), how_many)):
        for side in SIDES:
            # A close call is played again, so that the dice do not decide it.
            short = shortfall(fight, side, 2000)
            found.append(short := shortfall(fight, side, 40_000) if short > MOST_SHORTFALL / 2 else short)
            print(f"{name:30} {side:7} {100 * short:5.1f}", "MISSED" * (short > MOST_SHORTFALL), flush=True)
    missed = sum(short > MOST_SHORTFALL for short in found)
    print(f"{missed} of {len(found)} missed; the worst by {100 * max(found):.1f} points")
    return missed > 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
