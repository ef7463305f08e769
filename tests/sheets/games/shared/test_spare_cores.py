import subprocess
import sys
import time
from pathlib import Path

import pytest

from huun.core.errors import HuunError
from huun.games.hunger.forecast.requests import ask
from huun.games.shared import spare_cores
from huun.games.shared.pipes import Errand, packed, unpacked, worker_command
from huun.games.shared.spare_cores import Extras
from huun.storage import files
from support import SAMPLES

AMBUSH = files.load(SAMPLES / "cenote-ambush.huun")
RUNS = [ask(AMBUSH.put(("forecast", "seed"), seed), 20) for seed in range(4)]


def quietly(_share):
    pass


class Waiting:
    """Keeps this process busy until the others have done the rest."""

    def __init__(self):
        self.shares = [0]

    def work_out(self, progress):
        deadline = time.monotonic() + 60
        while self.shares[-1] < len(RUNS) / (len(RUNS) + 1):
            assert time.monotonic() < deadline
            time.sleep(0.01)
            progress(0.0)
        return "waited"


@pytest.fixture
def extras():
    extras = Extras()
    extras.allowed = 2
    yield extras
    extras.dismiss()


def test_other_processes_give_the_same_answers_in_the_same_order(extras):
    waiting = Waiting()
    found = extras.answers([waiting, *RUNS], waiting.shares.append)
    assert found == ["waited", *(run.work_out(quietly) for run in RUNS)]
    processes = [extra.process for extra in extras._started]
    extras.dismiss()
    assert len(processes) == 2 and None not in [process.poll() for process in processes]


@pytest.mark.parametrize("command", [[sys.executable, "-c", ""], ["no-such-program"]])
def test_the_work_is_done_though_the_others_die_or_never_start(extras, monkeypatch, command):
    monkeypatch.setattr(spare_cores, "worker_command", lambda: command)
    assert extras.answers(RUNS, quietly) == [run.work_out(quietly) for run in RUNS]


def test_a_refusal_counts_only_once_its_turn_comes():
    questions, taken = [RUNS[0], ask(AMBUSH.changed(fighters=AMBUSH.fighters[:1]), 20)], []
    Extras().in_order(questions, quietly, taken.append)
    assert len(taken) == 1
    with pytest.raises(HuunError):
        Extras().answers(questions, quietly)


def test_a_sheet_that_an_edit_left_alone_arrives_as_the_same_object():
    edited = AMBUSH.put(("fighters", 0, "sheet", "wounds"), 2)
    (_, before), (_, after) = unpacked(bytearray(packed(1, ask(AMBUSH)) + packed(2, ask(edited))))
    assert (before, after) == (ask(AMBUSH), ask(edited))
    same = [a.sheet is b.sheet for a, b in zip(before.encounter.fighters, after.encounter.fighters, strict=True)]
    assert same == [False] + [True] * 6


@pytest.mark.skipif(sys.platform != "linux" or not spare_cores.spare_cores(), reason="reads /proc, and needs two cores")
def test_extra_workers_end_when_the_one_that_started_them_is_killed():
    endless = Errand((ask(AMBUSH, 10**9),) * 9, spare_cores=True)
    with subprocess.Popen(
        worker_command(), stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as one:
        one.stdin.write(packed(1, endless))
        one.stdin.flush()
        deadline, threads = time.monotonic() + 60, Path(f"/proc/{one.pid}/task")
        # Its own two, and two for the pipes of each extra.
        while len(list(threads.iterdir())) < 2 + 2 * spare_cores.spare_cores():
            assert time.monotonic() < deadline
            time.sleep(0.05)
        one.kill()
        # They all share this stream, which closes only with the last of them.
        assert one.communicate(timeout=60)[1] == b""
