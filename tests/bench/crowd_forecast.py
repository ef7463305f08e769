"""Forecasts of crowds in a real worker, with every core: seconds on the clock, and the largest process's memory.

Name `hunger` or `karma` to leave the other out. It needs no display.
"""

import resource
import subprocess
import sys
import time

import crowds
from forecast import judged

from huun.games.hunger.forecast import requests as hunger
from huun.games.karma.forecast import requests as karma
from huun.games.shared.pipes import Errand, Reply, messages, packed, worker_command

GAMES = {"hunger": (crowds.hunger, hunger.ask), "karma": (crowds.karma, karma.ask)}
# The heroes' cards, the foes' cards and how many of those are pairs, and the seconds allowed.
CROWDS = {
    "4 against 96, on 75 cards": ((4, 71, 25), 3),
    "50 against 50, on 75 cards": ((50, 25, 25), 3),
    "100 against 100, all unlike": ((100, 100), 10),
}


def answered(worker, replies, question):
    """Seconds until the first rough answer, and until the final one."""
    start, times = time.perf_counter(), []
    worker.stdin.write(packed(1, Errand((question,), spare_cores=True)))
    worker.stdin.flush()
    for reply in replies:
        times.append(time.perf_counter() - start)
        if not reply.rough:
            assert reply.answer.fights == question.fights
            return times[0], times[-1]
    raise RuntimeError("The worker stopped.")


def measured(name, ask, encounter, budget):
    """The worker has started, but has not seen these sheets. Then one fighter changes."""
    with subprocess.Popen(worker_command(), stdin=subprocess.PIPE, stdout=subprocess.PIPE) as worker:
        replies = (content for _, content in messages(worker.stdout.read1) if isinstance(content, Reply))
        answered(worker, replies, ask(encounter.changed(fighters=(encounter.fighters[0], encounter.fighters[-1])), 1))
        first = answered(worker, replies, ask(encounter))
        edited = answered(worker, replies, ask(encounter.remove(("fighters", 0))))
    print(
        f"{name}: rough in {first[0]:.2f} s. After an edit, rough in {edited[0]:.2f} s and final in {edited[1]:.2f} s"
    )
    return judged("  Seconds for 10,000 fights", first[1], most=budget)


def main():
    results = [
        measured(f"{game}, {name}", GAMES[game][1], GAMES[game][0](*cards), budget)
        for game in sys.argv[1:] or GAMES
        for name, (cards, budget) in CROWDS.items()
    ]
    largest = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return not all([*results, judged("MB for the largest worker", largest, most=400)])


if __name__ == "__main__":
    sys.exit(main())
