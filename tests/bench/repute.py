"""The exact forecast of Health and Reputation, for six characters and twenty dangers."""

import sys
import time
from itertools import cycle
from random import Random

from huun.games.repute.campaign.model import Campaign
from huun.games.repute.forecast.evening import evening_forecast
from huun.games.repute.tables import APPEALS, STATS, TRACKS
from huun.games.shared.campaign.evenings import to_play

BUDGET = 1.0


def evening(seed):
    """Everyone starts unhurt and faces everything, and every stat and appeal comes up, so that every pick matters."""
    dice, stats = Random(seed), cycle(STATS)
    party = [{"name": str(n), "stats": {stat: dice.randint(-1, 3) for stat in STATS}} for n in range(6)]
    dangers = [
        {
            "track": dice.choice(list(TRACKS)),
            "rating": dice.randint(1, 3),
            "also": dice.randint(0, 2),
            "stat": next(stats),
            "relies_on": dice.sample(list(APPEALS), dice.randint(0, 3)),
        }
        for _ in range(20)
    ]
    return Campaign(party=party, evenings=[{"scenes": [{"dangers": dangers[n::4]} for n in range(4)]}])


def main():
    times = []
    for campaign in map(evening, range(10)):
        clock, processor = time.perf_counter(), time.process_time()
        evening_forecast(campaign, to_play(campaign, 0))
        times.append((time.perf_counter() - clock, time.process_time() - processor))
    clock, processor = max(times)
    print(f"The slowest of 10 evenings: {clock:.2f} s, of which {processor:.2f} s CPU; the budget is {BUDGET:.0f} s")
    return clock > BUDGET


if __name__ == "__main__":
    sys.exit(main())
