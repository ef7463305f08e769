"""From an edit to a rough forecast on the screen, and to the final one. Run it with a display, or under Xvfb."""

import statistics
import sys
import tempfile
import time
from pathlib import Path

from forecast import SAMPLE, judged
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget
from repaint import Driver

from huun.core.i18n import Translator
from huun.games.hunger.campaign_kind import CAMPAIGN as HUNGER_CAMPAIGN
from huun.games.karma.campaign_kind import CAMPAIGN as KARMA_CAMPAIGN
from huun.games.karma.encounter_kind import ENCOUNTER as KARMA_ENCOUNTER
from huun.storage import files
from huun_desktop.games.shared.forecaster import Forecaster
from huun_desktop.settings import Settings
from huun_desktop.window.main_window import MainWindow

BUDGET, SAY = 0.3, Translator("en")


def until(app, wanted):
    chart, deadline = app.find("Chances", QWidget), time.monotonic() + 120
    while not wanted(chart.accessibleDescription()):
        assert time.monotonic() < deadline
        QTest.qWait(2)
    QApplication.processEvents()
    return time.perf_counter()


def measured(app, name, document, harm):
    app.window.workspace.add(document)
    app.turn_to("Forecast")
    while any(each.busy for each in app.document.findChildren(Forecaster)):
        QTest.qWait(50)
    times = []
    for n in range(1, 6):
        start = time.perf_counter()
        app.document.edit("Edit", lambda data, n=n: data.put(harm, n))
        times.append([until(app, wanted) - start for wanted in (bool, lambda told: "≈" not in told)])
    rough, final = map(statistics.median, zip(*times, strict=True))
    return judged(f"{name}, final in {final:.2f} s; rough in", rough, most=BUDGET)


def main():
    QApplication([])
    documents = {
        "Hunger fight": (files.load(SAMPLE), ("fighters", 0, "sheet", "wounds")),
        "Hunger evening": (HUNGER_CAMPAIGN.examples(SAY)[0], ("party", 0, "wounds")),
        "Karma fight": (KARMA_ENCOUNTER.examples(SAY)[0], ("fighters", 0, "sheet", "damage")),
        "Karma evening": (KARMA_CAMPAIGN.examples(SAY)[0], ("party", 0, "damage")),
    }
    with tempfile.TemporaryDirectory() as folder:
        window = MainWindow(Settings(Path(folder) / "settings.ini"), "en")
        window.resize(1366, 700)
        window.show()
        return not all([measured(Driver(window), name, *each) for name, each in documents.items()])  # noqa: C419


if __name__ == "__main__":
    sys.exit(main())
