"""A library of 2,000 files, in a real window. Run it with a display, or under Xvfb."""

import base64
import gc
import io
import random
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from huun.core.i18n import Translator
from huun.games.registry import KINDS
from huun.storage import files
from huun_desktop.library.list_view import LibraryList
from huun_desktop.settings import Settings
from huun_desktop.window.main_window import MainWindow

FILES = 2000
# About what a photograph is stored as. The list never decodes one, so any bytes will do.


def portrait():
    """A real picture, since the rows in sight show theirs."""
    noise, output = Image.frombytes("L", (340, 340), random.Random(1).randbytes(340 * 340)), io.BytesIO()
    noise.resize((480, 640)).convert("RGB").save(output, "JPEG", quality=60)
    return base64.b64encode(output.getvalue()).decode()


PORTRAIT = portrait()


def fill(folder, *, portraits):
    heroes = KINDS["hunger"].examples(Translator("ru"))
    for number in range(FILES):
        data = heroes[number % len(heroes)]
        # The second library has other names, or it would gain from the first one's caches.
        data = data.changed(name=f"{data.name} {number + FILES * portraits}", portrait=PORTRAIT if portraits else "")
        path = folder / f"act {number % 20}" / f"{number}.huun"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(files.serialise(data))


def timed(act):
    start = time.perf_counter()
    act()
    QApplication.processEvents()
    return (time.perf_counter() - start) * 1000


def until(done):
    """Each turn of the event loop, in ms: a click would wait that long."""
    turns = []
    while not done():
        turns.append(timed(lambda: None))
    return turns


def report(name, milliseconds, budget=None):
    print(f"  {name:<40} {milliseconds:7.0f} ms" + (f"   budget {budget} ms" if budget else ""))
    return budget is None or milliseconds <= budget


def measure(root):
    window = MainWindow(Settings(root / "settings.ini"), "ru")
    window.resize(1366, 700)
    window.show()
    QTest.qWait(600)
    library, view = window.workspace.library, window.findChild(LibraryList)
    window.workspace.settings.library = root / "campaign"
    library.look_again()
    listing = until(lambda: len(view.rows) > FILES)
    listing.append(timed(view.viewport().repaint))
    checking = until(lambda: not library.is_busy)
    yield report("every file listed and the list painted", sum(listing), 1000)
    yield report("every file read whole", sum(listing + checking))
    yield report("longest pause meanwhile", max(listing + checking), 100)
    window.search_library()
    search = window.focusWidget()
    yield report(
        "slowest key of a search", max(timed(lambda k=key: QTest.keyClick(search, k)) for key in "123\b\b\b"), 100
    )
    bar = view.verticalScrollBar()
    yield report("slowest page of scrolling", max(timed(lambda n=n: bar.setValue(n * 600)) for n in range(50)), 50)
    library.look_again()
    yield report("a look for outside changes, in slices", sum(until(lambda: not library.is_busy)))
    window.close()
    window.deleteLater()


def main():
    QApplication([])
    gc.freeze()  # As the application does.
    results = []
    for portraits in (False, True):
        with tempfile.TemporaryDirectory() as folder:
            fill(Path(folder) / "campaign", portraits=portraits)
            print(f"{FILES} heroes", "with a portrait each" if portraits else "without portraits")
            results += measure(Path(folder))
    return not all(results)


if __name__ == "__main__":
    sys.exit(main())
