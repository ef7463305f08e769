"""Tries an installed copy of Huun from an empty folder, with a fresh profile.

python packaging/smoke.py PROGRAM    with the Python of `.venv`, which reads the results

The window opens off screen unless QT_QPA_PLATFORM says otherwise.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import pypdfium2

from huun import __version__
from huun.core.assets import ASSETS
from huun.games.hunger.forecast.requests import ask
from huun.games.hunger.forecast.result import Forecast
from huun.games.hunger.model.encounter import Encounter
from huun.games.registry import GAMES, KINDS
from huun.games.shared.worker import packed, unpacked
from huun.storage import files
from huun_desktop import FORECAST_WORKER

SAMPLES = Path(__file__).resolve().parent.parent / "tests" / "samples"
# A word that only the Russian catalogue can supply, and the game's display font.
SHEETS = {
    "ix-saknit": ("неутолимый", "Podkova"),
    "faust": ("проворство", "Play"),
    "duellist": ("репутация", "OldStandard"),
    "cenote-ambush": ("прогноз", "Podkova"),
}
PATIENCE = 90


def expect(holds: object, what: str) -> None:
    if not holds:
        raise SystemExit(f"FAILED: {what}")
    print(f"ok: {what}", flush=True)


def soon(holds: Callable[[], object]) -> bool:
    end = time.monotonic() + PATIENCE
    while not holds() and time.monotonic() < end:
        time.sleep(0.2)
    return bool(holds())


class Copy:
    def __init__(self, program: Path, folder: Path) -> None:
        self.program, self.folder = program, folder
        inherited = {name: value for name, value in os.environ.items() if not re.match(r"PYTHON|XDG_\w+_HOME", name)}
        self.environment = {"QT_QPA_PLATFORM": "offscreen", **inherited, "HOME": str(folder)}
        self.settings = folder / "profile" / "huun.ini"
        self.environment["HUUN_SETTINGS"] = str(self.settings)

    def remembers(self, *names: str) -> bool:
        """Qt writes the recent files out from its event loop, so by then the window is up with them in it."""
        try:
            return all(name.encode() in self.settings.read_bytes() for name in names)
        except OSError:
            return False

    def start(self, *arguments: str) -> subprocess.Popen[bytes]:
        pipe, command = subprocess.PIPE, [str(self.program), *arguments]
        return subprocess.Popen(command, cwd=self.folder, env=self.environment, stdin=pipe, stdout=pipe, stderr=pipe)

    def run(self, *arguments: str) -> str:
        command = [str(self.program), *arguments]
        done = subprocess.run(command, cwd=self.folder, env=self.environment, capture_output=True, timeout=PATIENCE)
        if done.returncode:
            raise SystemExit(f"FAILED: huun {' '.join(arguments)}\n{done.stderr.decode(errors='replace')}")
        return done.stdout.decode()


def prints(copy: Copy) -> None:
    for name, (word, font) in SHEETS.items():
        copy.run("pdf", f"{name}.huun", "--lang", "ru", "-o", "лист.pdf")
        data = (copy.folder / "лист.pdf").read_bytes()
        pages = list(pypdfium2.PdfDocument(data))
        text = "".join("".join(page.get_textpage().get_text_range().lower().split()) for page in pages)
        shapes = sum(1 for page in pages for _ in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH]))
        expect(word in text and font.encode() in data and shapes > 20, f"{name} prints in Russian, {font}, with art")


def prints_the_rest(copy: Copy) -> None:
    """Each of these imports its module by name."""
    for option, names in (("--blank", KINDS), ("--gm-screen", GAMES)):
        for name in names:
            copy.run("pdf", option, name, "-o", f"{option[2:]}-{name}.pdf")
            expect(
                len(pypdfium2.PdfDocument((copy.folder / f"{option[2:]}-{name}.pdf").read_bytes())), f"{option} {name}"
            )


def exchanges(copy: Copy) -> None:
    copy.run("export", "ix-saknit.huun", "-o", "roster-out.xlsx")
    copy.run("import", "roster-out.xlsx", "-o", "imported")
    names = [files.load(file).name for file in (copy.folder / "imported").iterdir()]
    expect(names == ["Иш-Сакнит"], "a hero goes to XLSX and back")
    copy.run("pdf", "faust.huun", "-o", "faust.pdf")
    expect(copy.run("show", "faust.pdf", "--json") == copy.run("show", "faust.huun", "--json"), "a PDF opens as a file")
    copy.run("export", "faust.huun", "-o", "page.png")
    expect((copy.folder / "page.png").read_bytes().startswith(b"\x89PNG"), "PDFium draws a page")


def forecasts(copy: Copy) -> None:
    encounter = files.load(SAMPLES / "cenote-ambush.huun")
    assert isinstance(encounter, Encounter)
    with copy.start(FORECAST_WORKER) as worker:
        assert worker.stdin and worker.stdout
        watchdog = threading.Timer(PATIENCE, worker.kill)
        watchdog.start()
        worker.stdin.write(packed(1, ask(encounter, 100)))
        worker.stdin.flush()
        received, answers = bytearray(), list[object]()
        while not answers and (chunk := os.read(worker.stdout.fileno(), 1 << 16)):
            received += chunk
            answers = [content.answer for _, content in unpacked(received) if not isinstance(content, float)]
        sys.stderr.write(worker.communicate()[1].decode(errors="replace"))
        watchdog.cancel()
    expect(answers and isinstance(answers[0], Forecast), "the forecast's worker answers over its pipes")


def plays_the_adventure(copy: Copy) -> None:
    shutil.copyfile(ASSETS / "examples/hunger-campaign/1-the-stolen-rain.huun", copy.folder / "rain.huun")
    copy.run("pdf", "rain.huun", "--lang", "en", "-o", "rain.pdf")
    pages = pypdfium2.PdfDocument((copy.folder / "rain.pdf").read_bytes())
    title = pages[0].get_textpage().get_text_range().lower()
    expect(len(pages) > 4 and "stolen rain" in title, f"the first adventure prints, on {len(pages)} pages")
    odds = json.loads(copy.run("forecast", "rain.huun", "--fights", "500", "--json"))
    whole = abs(odds["heroes_win"] + odds["foes_win"] + odds["undecided"] - 1) < 0.001
    expect(whole and odds["fights"] == 500 and odds["heroes"], f"it is forecast: heroes win {odds['heroes_win']:.0%}")


def opens(copy: Copy) -> None:
    last, *others = SHEETS
    with copy.start("--lang", "ru", *(f"{name}.huun" for name in reversed(others))) as window:
        try:
            up = soon(lambda: window.poll() is not None or copy.remembers(*others)) and window.poll() is None
            if up:
                copy.run(f"{last}.huun")
            handed = up and soon(lambda: copy.remembers(last))
        finally:
            window.kill()
            sys.stderr.write(complaints := window.communicate()[1].decode(errors="replace"))
    expect(up and "Traceback" not in complaints, "the window opens its files")
    expect(handed, "a second start hands its file to that window, and ends")


@contextmanager
def fresh(program: Path) -> Iterator[Copy]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        yield Copy(program.absolute(), Path(shutil.copytree(SAMPLES, Path(folder, "моя кампания"))))


def check(program: Path, *, thorough: bool = True) -> None:
    with fresh(program) as copy:
        expect(copy.run("--version").split() == ["huun", __version__], f"the version is {__version__}")
        rest = (forecasts, plays_the_adventure, prints_the_rest, exchanges) if thorough else ()
        for step in (prints, opens, *rest):
            step(copy)


if __name__ == "__main__":
    if len(sys.argv) != 2 or not (found := shutil.which(sys.argv[1])):
        sys.exit(__doc__)
    check(Path(found))
