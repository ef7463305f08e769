"""Timing fresh processes against a floor, turn and turn about, so that a busy machine slows both alike."""

import compileall
import os
import statistics
import subprocess
import sys
import tempfile
import time
from importlib.util import find_spec
from pathlib import Path

HERO = Path(__file__).parents[1] / "samples" / "ix-saknit.huun"
ROUNDS = int(os.environ.get("ROUNDS", "15"))
_FOLDERS = ("HOME", "USERPROFILE", "APPDATA", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME")
# Added to a child's script. `mark` tells the time on the clock and the CPU time, when something has been reached.
MARK = """
import time
def mark(name):
    print(name, time.time(), time.process_time(), flush=True)
"""


def compile_product():
    """An installed program is byte-compiled."""
    for package in ("huun", "huun_desktop"):
        compileall.compile_dir(Path(find_spec(package).origin).parent, quiet=1)


def at_home(folder):
    """An environment with no settings and no library, which still reaches the display."""
    key = os.environ.get("XAUTHORITY", str(Path.home() / ".Xauthority"))
    return {**os.environ, **dict.fromkeys(_FOLDERS, str(folder)), "XAUTHORITY": key}


def _run(script, arguments, environment):
    start = time.time()
    command = [sys.executable, "-c", MARK + script, *map(str, arguments)]
    told = subprocess.run(command, env=environment, check=True, stdout=subprocess.PIPE, text=True, timeout=120).stdout
    end = time.time()
    marks = {name: (float(clock) - start, float(busy)) for name, clock, busy in map(str.split, told.splitlines())}
    # The interpreter's exit counts too, though only on the clock.
    return marks | ({"exited": (end - start, marks["exited"][1])} if "exited" in marks else {})


def interleaved(programs, folder, count=ROUNDS):
    """By program and mark, the median milliseconds on the clock and of CPU time. The first round only warms up."""
    # Or each would reopen the others' tabs.
    homes = {name: at_home(tempfile.mkdtemp(dir=folder)) for name in programs}
    rounds = [{name: _run(*each, homes[name]) for name, each in programs.items()} for _ in range(count + 1)][1:]
    return {
        (name, mark): [statistics.median(each[name][mark][which] for each in rounds) * 1000 for which in (0, 1)]
        for name in programs
        for mark in rounds[0][name]
    }


def compared(title, times, floor, budget=None):
    """Prints a line; true if the ratio on the clock is within the budget."""
    clock, busy = (mine / bare for mine, bare in zip(times, floor, strict=True))
    limit = f"   budget {budget}×" if budget else ""
    print(f"{title:<40} {times[0]:6.0f} ms {clock:5.2f}×   CPU {times[1]:5.0f} ms {busy:5.2f}×{limit}")
    return not budget or clock <= budget
