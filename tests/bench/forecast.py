"""The forecast's speed and memory, beside a plain loop over the tracker's engine. It needs no display.

Processor time is judged, since other programs on the machine stretch the time on the clock.
"""

import resource
import sys
import time
from pathlib import Path
from random import Random

from huun.games.hunger.encounter import start
from huun.games.hunger.forecast.autoplay import play
from huun.games.hunger.forecast.vectorised.outcome import forecast
from huun.storage import files

SAMPLE = Path(__file__).parents[1] / "samples" / "cenote-ambush.huun"
FIGHTS, LOOPED = 10_000, 100


def from_set_up(encounter, fights):
    return forecast(start.open_fight(encounter), encounter.forecast, fights)


def timed(name, work):
    wall, cpu = time.perf_counter(), time.process_time()
    work()
    wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
    print(f"{name:44} {wall:6.2f} s, CPU {cpu:6.2f} s")
    return cpu


def judged(name, figure, *, least=0, most=float("inf")):
    within = least <= figure <= most
    print(
        f"{name:44} {figure:8.2f}", f"(at least {least})" if least else f"(at most {most})", "" if within else "MISSED"
    )
    return within


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def main():
    encounter = files.load(SAMPLE)
    cold = timed("10,000 fights, the first forecast", lambda: from_set_up(encounter, FIGHTS))
    memory = peak_megabytes()
    warm = timed("10,000 fights, again", lambda: from_set_up(encounter, FIGHTS))
    tenfold = timed("100,000 fights", lambda: from_set_up(encounter, 10 * FIGHTS))
    crowd = encounter.changed(fighters=[row.changed(count=4 * row.count) for row in encounter.fighters])
    crowded = timed("10,000 fights of 40 fighters", lambda: from_set_up(crowd, FIGHTS))
    fight, dice = start.open_fight(encounter), Random(1)

    def loop():
        for _ in range(LOOPED):
            play(fight, encounter.forecast, dice)

    # The tracker's caches are filled first, which favours it.
    loop()
    looped = timed(f"{LOOPED} fights by the tracker's engine", loop)
    print()
    results = [
        judged("Seconds for the first forecast", cold, most=0.6),
        judged("MB for the whole process by then", memory, most=200),
        judged("Times as long for ten times the fights", tenfold / warm, most=10),
        judged("Seconds for 40 fighters", crowded, most=10),
        judged("MB for the whole process in the end", peak_megabytes(), most=200),
        judged("Times faster than the tracker's engine", looped / LOOPED * FIGHTS / cold, least=100),
    ]
    return not all(results)


if __name__ == "__main__":
    sys.exit(main())
