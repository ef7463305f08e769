"""From an edit to the end of its repaint, in a real window. Run it with a display, or under Xvfb."""

import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from support.driver import centre_of

sys.path.insert(0, str(Path(__file__).parents[1]))
from huun.games.registry import KINDS
from huun_desktop.app.gc_timer import collect_between_events
from huun_desktop.settings import Settings
from huun_desktop.widgets.drawn import Steps
from huun_desktop.widgets.language import translator
from huun_desktop.window.main_window import MainWindow
from support.driver import Driver

ROUNDS = int(os.environ.get("ROUNDS", "300"))


def report(name, act, budget=10):
    """Prints the times of `act` with the painting that it causes; true if the 95th percentile is within budget."""
    times, busy = [], []
    for turn in range(ROUNDS):
        start, used = time.perf_counter(), time.thread_time()
        act(turn)
        QApplication.processEvents()
        QApplication.processEvents()
        times.append((time.perf_counter() - start) * 1000)
        busy.append((time.thread_time() - used) * 1000)
        QTest.qWait(2)
    slow, working = (statistics.quantiles(series, n=20)[-1] for series in (times, busy))
    # Far less CPU time than time on the clock means that the machine was busy with something else.
    median = statistics.median(times)
    print(f"{name:<32} median {median:5.1f}   p95 {slow:5.1f}   CPU p95 {working:5.1f}   budget {budget} ms")
    return slow <= budget


def hero_edits(app):
    app.window.workspace.add(KINDS["hunger"].examples(translator())[0])

    def marking(name, top):
        steps = app.find(name, Steps)
        return lambda turn: QTest.mouseClick(steps, Qt.MouseButton.LeftButton, pos=centre_of(steps, turn % top + 1))

    name = app.find("Name")
    yield report("a wound (changes every number)", marking("Wounds", 6))
    yield report("a patronage box", marking("Tepeu’s patronage", 4))
    yield report("a skill pip", marking("Melee rank", 3))
    yield report("a letter of the name", lambda turn: QTest.keyClick(name, "a\b"[turn % 2]))
    yield report("undo", lambda _: app.document.history.undo())


def duellist_edits(app):
    app.window.workspace.add(KINDS["repute"].examples(translator())[0])
    name, condition = app.find("Name"), app.find("Suffering from wounds")
    stat = app.find("Daring without conditions")
    yield report("a duellist's condition", lambda _: QTest.mouseClick(condition, Qt.MouseButton.LeftButton))
    yield report("a duellist's stat", lambda turn: stat.setValue(turn % 7 - 3))
    yield report("a letter of a duellist's name", lambda turn: QTest.keyClick(name, "a\b"[turn % 2]))


def karma_edits(app):
    app.window.workspace.add(KINDS["karma"].examples(translator())[0])
    dial, steps = app.find("Level: Agility", Steps), [app.find("Raise: Health"), app.find("Lower: Health")]
    left = Qt.MouseButton.LeftButton
    yield report("Karma: an attribute", lambda turn: QTest.mouseClick(dial, left, pos=centre_of(dial, turn % 5)))
    yield report("Karma: a bought step", lambda turn: QTest.mouseClick(steps[turn % 2], left))


def guided_edits(app):
    """With the steps in sight, and their note on what is being changed."""
    left = Qt.MouseButton.LeftButton

    def point_at(widget):
        QTest.mouseMove(app.window.windowHandle(), widget.mapTo(app.window, widget.rect().center()))

    app.window.workspace.new("hunger")
    name, pips = app.find("Name"), app.find("Melee rank", Steps)
    yield report("steps: a letter of the name", lambda turn: QTest.keyClick(name, "ab\b\b"[turn % 4]))
    app.click("Step 2: Skills")
    point_at(pips)
    yield report("steps: a skill pip", lambda turn: QTest.mouseClick(pips, left, pos=centre_of(pips, turn % 3 + 1)))
    app.window.workspace.new("hunger")
    app.click("Step 2: Skills")
    callings = [app.find("Warrior"), app.find("Priest")]
    yield report("steps: another calling", lambda turn: QTest.mouseClick(callings[turn % 2], left))
    app.click("Step 4: Gear")
    items = [app.find("Add: Axe"), app.find("Add: Spear"), app.find("Add: Bow")]
    yield report("pointing at gear", lambda turn: point_at(items[turn % 3]))
    app.window.workspace.new("karma")
    app.click("Step 2: Attributes")
    callings, dial = [app.find("Scout"), app.find("Mystic")], app.find("Level: Agility", Steps)
    yield report("steps: a Karma calling", lambda turn: QTest.mouseClick(callings[turn % 2], left))
    point_at(dial)
    yield report("steps: a Karma attribute", lambda turn: QTest.mouseClick(dial, left, pos=centre_of(dial, turn % 5)))


def main():
    QApplication(["huun", "-style", "Fusion"])
    results = []
    with tempfile.TemporaryDirectory() as folder:
        window = MainWindow(Settings(Path(folder) / "settings.ini"), "en")
        collect_between_events(window)
        window.resize(*map(int, (sys.argv[1:] or ["1366x700"])[0].split("x")))
        window.show()
        for theme in ("day", "night"):
            print(f"By {theme}:")
            window.lighting.choose(theme)
            QTest.qWait(600)
            for edits in (hero_edits, duellist_edits, karma_edits, guided_edits):
                results += edits(Driver(window))
        window.workspace.autosave.close()
    return not all(results)


if __name__ == "__main__":
    sys.exit(main())
