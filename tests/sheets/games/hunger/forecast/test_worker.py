import subprocess
import sys

import pytest

from huun.games.hunger.forecast.requests import ShowMeOne, ask
from huun.games.hunger.forecast.result import Examples, Forecast
from huun.games.shared.worker import packed, unpacked
from huun.storage import files
from support import SAMPLES

# Names each compiled module that loads once the thread which reads the input has started.
WATCHED = """
import sys, threading
from huun.games.shared.worker import serve

def watch(event, arguments):
    if event == "import" and arguments[1] and threading.active_count() > 1:
        print(arguments[0], file=sys.stderr, flush=True)

sys.addaudithook(watch)
serve()
"""


@pytest.mark.parametrize("kind", [Forecast, Examples])
def test_no_compiled_module_loads_while_the_input_is_read_since_windows_would_hang(kind, tmp_path):
    question = ask(files.load(SAMPLES / "cenote-ambush.huun"), 20)
    question = ShowMeOne(question) if kind is Examples else question
    received, answers, pipe = bytearray(), [], subprocess.PIPE
    with (
        (tmp_path / "late").open("wb") as late,
        subprocess.Popen([sys.executable, "-c", WATCHED], stdin=pipe, stdout=pipe, stderr=late) as worker,
    ):
        worker.stdin.write(packed(1, question))
        worker.stdin.flush()
        while not answers and (chunk := worker.stdout.read1()):
            received += chunk
            answers = [content.answer for _, content in unpacked(received) if not isinstance(content, float)]
    assert (tmp_path / "late").read_text() == ""
    assert isinstance(answers[0], kind)
