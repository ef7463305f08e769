"""How long the window stands still in the largest encounters. Run it with a display, or under Xvfb.

It takes the games and the numbers of cards to try, such as `karma 200`. Each figure stands beside its floor: the same
work among 10 fighters, with a short log.
"""

import statistics
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

import crowds
from PySide6.QtCore import QEvent, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QTabBar
from repaint import Driver

from huun.core.caches import forget_documents
from huun.storage import files
from huun_desktop.app.gc_timer import collect_between_events
from huun_desktop.games.hunger.encounter.fight.fight_controller import FightController
from huun_desktop.games.hunger.encounter.fight.panel.blow_widgets import MainButton
from huun_desktop.games.karma.encounter.fight.tracker import Tracker
from huun_desktop.games.shared.encounter.batches import Batches
from huun_desktop.games.shared.rolling import DICE
from huun_desktop.settings import Settings
from huun_desktop.widgets.fields import NumberField
from huun_desktop.window.main_window import MainWindow

START = "Start, or restart from the set-up"
ATTACKS, FREEZE = 100, 200
BUDGETS = {
    "starting the fight": 500,
    "an attack, p95": 50,
    "switching the language": 1000,
    "Make up and add": 300,
    "opening a full log": 300,
}
# Heroes' cards, foes' cards, and how many of those hold two copies.
SIZES = {"10": (4, 6, 0), "75": (25, 50, 25), "200": (100, 100, 0)}


def is_filling():
    return any(each.isActive() for window in QApplication.topLevelWidgets() for each in window.findChildren(Batches))


def pause(act, watch=0.3):
    """The longest time, on the clock and of the processor, for which `act` and what follows it held up the events."""
    beats = []

    def beat():
        beats.append((time.perf_counter() * 1000, time.thread_time() * 1000))

    # It beats only if the work lets events through, as a progress bar does.
    pulse = QTimer(interval=20, timeout=beat)
    beat()
    pulse.start()
    act()
    pulse.stop()
    end = time.monotonic() + watch
    # The second pass paints what the first has laid out.
    QApplication.processEvents()
    while True:
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        beat()
        if time.monotonic() > end and not (watch and is_filling()):
            break
        time.sleep(0.002)
    return [max(b - a for a, b in pairwise(series)) for series in zip(*beats, strict=True)]


def command(app, text):
    return next(action for action in app.window.view.commands if action.text() == text).trigger


def fighting(app, game):
    def controller():
        return (FightController if game == "hunger" else Tracker)(app.document)

    def restart():
        pause(command(app, START))

    if game == "hunger":
        attack = next(button for button in app.window.findChildren(MainButton) if button.isVisible()).click
    else:
        strike = command(app, "Strike")

        def attack():
            strike() if controller().preview else controller().play_turn()

    times = [pause(attack, 0) for _ in range(ATTACKS)]
    yield "an attack, p95", [statistics.quantiles(series, n=20)[-1] for series in zip(*times, strict=True)]
    yield "undo", pause(app.document.history.undo)
    restart()
    yield "Play the foes", max(pause(foes_turn(controller), 0) for _ in range(3))
    restart()
    yield "the players’ window", pause(command(app, "For the players"))
    yield "an attack, with it open", max(pause(attack, 0) for _ in range(10))
    for other in QApplication.topLevelWidgets():
        if other is not app.window:
            other.close()
    yield "Reinforcements…", pause(command(app, "Reinforcements…"))
    yield "Make up and add", pause(app.find("Make up and add", QAbstractButton).click)
    app.front.reject()
    yield "switching the language", pause(lambda: app.window.switch_language("ru"))
    app.window.switch_language("en")


def foes_turn(controller):
    """Heroes play until a foe is due."""
    for _ in range(20):
        if (who := controller().actor) is None or controller().fight.combatants[who].side == "foes":
            break
        controller().play_turn()
    pause(lambda: None, 0)
    return controller().play_foes


def steps(app, game, size, folder):
    workspace, encounter = app.window.workspace, getattr(crowds, game)(*SIZES[size])

    def opening(data):
        path = folder / f"{game}-{size}-{bool(data.fight)}.huun"
        # Not `save`, after which the file would be known and not read.
        path.write_bytes(files.serialise(data))
        forget_documents()
        return lambda: workspace.open([path])

    def turning(page):
        return pause(lambda: app.document.turn_to(page))

    def close():
        app.document.history.setClean()
        workspace.close(app.document)
        QTest.qWait(300)

    DICE.seed(1)
    yield "opening the set-up", pause(opening(encounter))
    yield "Who hurts whom", turning(1)
    yield "back to the set-up", turning(0)
    yield "House rules…", pause(command(app, "House rules…"))
    if game == "karma":
        app.front.findChild(QTabBar).setCurrentIndex(1)
    app.front.findChild(NumberField).stepUp()
    yield "applying a house rule", pause(app.find("Apply", QAbstractButton).click)
    yield "undoing that", pause(app.document.history.undo)
    if size == "200":
        # Room for a reinforcement.
        yield "removing a card", pause(lambda: app.document.edit("", lambda data: data.remove(("fighters", 0))))
    yield "starting the fight", pause(command(app, START))
    yield from fighting(app, game)
    yield "Aftermath", turning(4)
    close()
    long = crowds.with_a_full_log(encounter)
    if size == "10":
        long = long.put(("fight", "log"), long.fight.log[:50])
    yield "opening a file with a full log", pause(opening(long))
    yield "opening a full log", turning(3)
    yield "a turn with a full log", pause((FightController if game == "hunger" else Tracker)(app.document).play_turn)
    close()


def main():
    application = QApplication([])
    collect_between_events(application)
    games = [game for game in ("hunger", "karma") if game in sys.argv] or ["hunger", "karma"]
    sizes = [size for size in SIZES if size in sys.argv] or ["75", "200"]
    missed = False
    with tempfile.TemporaryDirectory() as folder:
        window = MainWindow(Settings(Path(folder) / "settings.ini"), "en")
        window.resize(1366, 700)
        window.show()
        window.activateWindow()
        QTest.qWait(600)
        for game in games:
            # The first time round pays for the imports.
            for _ in range(2):
                floors = dict(steps(Driver(window), game, "10", Path(folder)))
            for size in sizes:
                print(f"{game}, {size} cards: {'clock':>22} {'CPU':>5} {'floor':>5} budget, ms")
                for name, (clock, busy) in steps(Driver(window), game, size, Path(folder)):
                    budget = BUDGETS.get(name, FREEZE) if size == "75" else max(FREEZE, BUDGETS.get(name, 0))
                    missed |= clock > budget
                    floor = floors.get(name, (0, 0))[1]
                    print(f"  {name:<32} {clock:6.0f} {busy:5.0f} {floor:5.0f} {budget:6}", flush=True)
        window.workspace.autosave.close()
    return missed


if __name__ == "__main__":
    sys.exit(main())
