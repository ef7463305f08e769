"""The longest time for which the window stands still, with no progress shown, during slow work. It needs a display."""

import sys
import tempfile
import time
from pathlib import Path

from campaign import Driver, year_of_play
from cold import HERO
from PySide6.QtCore import QEventLoop, QObject, QTimer
from PySide6.QtWidgets import QApplication

from huun.storage import files
from huun_desktop.app.gc_timer import collect_between_events
from huun_desktop.printing import output
from huun_desktop.settings import Settings
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.fields import ChoiceField
from huun_desktop.window.main_window import MainWindow

BUDGET_MS = 200


def idle(milliseconds):
    """Unlike `QTest.qWait`, it lets other threads run."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


class Pulse(QObject):
    """Notes the gaps between turns of the event loop, on the clock and in the whole process's CPU time."""

    def __init__(self):
        super().__init__()
        self.beats = []
        self.startTimer(5)

    def timerEvent(self, _event=None):
        self.beats.append((time.perf_counter(), time.process_time()))

    def report(self, name, act, busy=bool):
        self.beats.clear()
        self.timerEvent()
        act()
        while busy():
            idle(20)
        whole = time.perf_counter() - self.beats[0][0]
        idle(400)
        gaps = [(b[0] - a[0], b[1] - a[1]) for a, b in zip(self.beats, self.beats[1:], strict=False)]
        clock, used = (max(each) * 1000 for each in zip(*gaps, strict=True))
        print(f"{name:<44} {whole:5.2f} s   longest pause {clock:5.0f} ms   CPU {used:5.0f}   budget {BUDGET_MS}")
        return clock <= BUDGET_MS


def switches(pulse, window, what):
    yield pulse.report(f"{what}: to night", lambda: window.lighting.choose("night"))
    yield pulse.report(f"{what}: to day", lambda: window.lighting.choose("day"))
    yield pulse.report(f"{what}: larger text", lambda: window.resize_text(1))
    yield pulse.report(f"{what}: the usual text", lambda: window.resize_text(0))
    yield pulse.report(f"{what}: to Russian", lambda: window.switch_language("ru"))
    yield pulse.report(f"{what}: to English", lambda: window.switch_language("en"))


def printing(pulse, app, what):
    window, workspace = app.window, app.window.workspace
    yield pulse.report(f"{what}: the preview", lambda: app.turn_to("Print preview"), app.is_preparing_pages)
    if app.document.kind.role == "campaign":
        later = app.find("Evening", ChoiceField)
        yield pulse.report(f"{what}: another evening", lambda: later.chosen.emit(40), app.is_preparing_pages)
    app.document.turn_to(0)
    yield pulse.report(f"{what}: export", lambda: output.export(window, workspace, workspace.current))


def heroes(pulse, app, folder):
    app.window.workspace.open([HERO])
    idle(1500)
    yield from switches(pulse, app.window, "a hero")
    yield from printing(pulse, app, "a hero")
    for number in range(9):
        (path := folder / f"{number}.huun").write_bytes(
            HERO.with_name(("faust.huun", HERO.name)[number % 2]).read_bytes()
        )
        app.window.workspace.open([path])
    idle(500)
    yield from switches(pulse, app.window, "ten tabs")
    for document in list(app.window.workspace.documents):
        app.window.workspace.close(document)


def campaign(pulse, app, path):
    workspace = app.window.workspace
    yield pulse.report("a year: opening", lambda: workspace.open([path]))
    yield pulse.report("a year: the first edit", lambda: app.document.edit("Name", lambda data: data.changed(name="x")))
    yield pulse.report("a year: saving", lambda: workspace.save(workspace.current))
    yield from switches(pulse, app.window, "a year")
    yield from printing(pulse, app, "a year")


def main():
    application = QApplication(["huun", "-style", "Fusion"])
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (path := folder / "year.huun").write_bytes(files.serialise(year_of_play(folder)))
        dialogs.pick_destination = lambda *_: folder / "pages.pdf"
        dialogs.tell = lambda *_: None
        collect_between_events(application)
        window = MainWindow(Settings(folder / "settings.ini"), "en")
        window.resize(1366, 700)
        window.show()
        pulse, app = Pulse(), Driver(window)
        results = [*heroes(pulse, app, folder), *campaign(pulse, app, path)]
        window.workspace.autosave.close()
    return not all(results)


if __name__ == "__main__":
    sys.exit(main())
