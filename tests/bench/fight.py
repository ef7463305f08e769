"""From an action in a fight of 40 to the end of its repaint. Run it with a display, or under Xvfb."""

import sys
import tempfile
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from repaint import Driver, report

from huun.storage import files
from huun_desktop.games.hunger.encounter.fight.panel.blow_widgets import MainButton
from huun_desktop.games.shared.rolling import DICE
from huun_desktop.settings import Settings
from huun_desktop.window.main_window import MainWindow

BUDGET = 50


def twenty_a_side():
    encounter = files.load(Path(__file__).parents[1] / "samples" / "cenote-ambush.huun")
    counts = (5, 5, 5, 5, 10, 8, 2)
    return encounter.changed(fighters=[row.changed(count=n) for row, n in zip(encounter.fighters, counts, strict=True)])


def actions(app):
    def restart():
        DICE.seed(1)
        app.menu("Start, or restart from the set-up")
        return next(button for button in app.window.findChildren(MainButton) if button.isVisible())

    def blows(name):
        button, before = restart(), app.document.history.index()
        within = report(name, lambda _: button.click(), BUDGET)
        assert app.document.history.index() - before == 300, "the fight ended before the benchmark"
        return within

    app.window.workspace.add(twenty_a_side())
    yield blows("an attack")
    yield report("undo", lambda _: app.document.history.undo(), BUDGET)
    spend = app.find("3  reaction")
    yield report("spending initiative", lambda _: spend.click(), BUDGET)
    app.menu("For the players")
    QTest.qWait(200)
    yield blows("with the players’ window")


def main():
    QApplication([])
    with tempfile.TemporaryDirectory() as folder:
        window = MainWindow(Settings(Path(folder) / "settings.ini"), "en")
        window.resize(*map(int, (sys.argv[1:] or ["1366x700"])[0].split("x")))
        window.show()
        window.activateWindow()
        QTest.qWait(600)
        results = list(actions(Driver(window)))
    return not all(results)


if __name__ == "__main__":
    sys.exit(main())
