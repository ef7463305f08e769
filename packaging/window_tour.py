"""Works the real window through what needs each library: printing, PDFs, rosters and the forecast.

python packaging/window_tour.py    with any Python that has Huun installed

It keeps its settings and library in a temporary folder, and opens off screen unless QT_QPA_PLATFORM says otherwise.
"""

import os
import shutil
import sys
import tempfile
import time
import traceback
from collections.abc import Callable
from pathlib import Path

import pypdfium2
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLineEdit

from huun.games.hunger.forecast.requests import ask
from huun.games.hunger.model.encounter import Encounter
from huun.storage import files
from huun_desktop.app.gc_timer import collect_between_events
from huun_desktop.games.hunger.encounter.forecast.forecast_state import ForecastState
from huun_desktop.settings import Settings
from huun_desktop.window.main_window import MainWindow
from smoke import PATIENCE, SAMPLES, SHEETS, expect


def wait(until: Callable[[], object]) -> None:
    end = time.monotonic() + PATIENCE
    while not until() and time.monotonic() < end:
        QApplication.processEvents()
        time.sleep(0.02)


def choose(window: MainWindow, item: str, file: Path) -> None:
    """Picks a menu item, and gives the file to the dialog that it opens."""

    def answer() -> None:
        if isinstance(dialog := QApplication.activeModalWidget(), QFileDialog):
            dialog.findChildren(QLineEdit, "fileNameEdit")[0].setText(str(file))
            dialog.accept()
        elif isinstance(dialog, QPrintDialog):
            # Its own `accept` would set the printer from the dialog's fields.
            dialog.printer().setOutputFileName(str(file))
            dialog.done(dialog.DialogCode.Accepted)

    timer = QTimer(interval=50)
    timer.timeout.connect(answer)
    timer.start()
    next(action for action in window.findChildren(QAction) if action.text() == item).trigger()
    timer.stop()


def shows_every_page(window: MainWindow, folder: Path) -> None:
    for name in SHEETS:
        window.workspace.open([folder / f"{name}.huun"])
        assert window.view
        for index in range(window.view.tabs.count()):
            window.view.tabs.setCurrentIndex(index)
            QTest.qWait(50)
            window.grab()
        shown = window.workspace.current
        expect(shown and shown.data == files.load(folder / f"{name}.huun"), f"{name} opens, with each of its pages")


def prints(window: MainWindow, folder: Path) -> None:
    window.workspace.open([folder / "ix-saknit.huun"])
    choose(window, "Export PDF…", pdf := folder / "hero.pdf")
    text = pypdfium2.PdfDocument(pdf.read_bytes())[0].get_textpage().get_text_range()
    expect("иш-сакнит" in text.lower(), "the hero's PDF has her name")
    # Windows and macOS have print dialogs of their own, which Qt cannot answer.
    if sys.platform == "linux":
        choose(window, "Print…", job := folder / "job.pdf")
        pages = [len(pypdfium2.PdfDocument(file.read_bytes())) for file in (job, pdf)]
        expect(pages[0] == pages[1], "the printer gets every page")
    window.workspace.open([pdf])
    shown = window.workspace.current
    expect(
        shown and shown.data == files.load(folder / "ix-saknit.huun") and not shown.path, "the PDF opens as the hero"
    )


def imports(window: MainWindow, folder: Path) -> None:
    for suffix in ("csv", "xlsx", "xls", "ods"):
        choose(window, "Import a roster…", folder / f"roster.{suffix}")
        dialog = QApplication.activeModalWidget()
        assert dialog
        next(one for one in dialog.findChildren(QAbstractButton) if one.accessibleName() == "Import").click()
        filed = list((folder / "Huun").glob("*.huun"))
        names = {files.load(file).name for file in filed}
        expect(names == {"Баатз", "Чуэн", "Ahau-Kin"}, f"roster.{suffix} goes into the library")
        for file in filed:
            file.unlink()


def forecasts(window: MainWindow, folder: Path) -> None:
    window.workspace.open([folder / "cenote-ambush.huun"])
    shown = window.workspace.current
    assert shown and isinstance(shown.data, Encounter)
    state = ForecastState.of(shown)
    wait(lambda: state.found and not state.found.rough)
    expect(state.found, "the window gets its forecast from the worker")
    here = ask(shown.data).work_out(lambda _: None)
    expect(state.found and state.found.heroes_win == here.heroes_win, "the odds agree")


def _stop(_kind: type[BaseException], error: BaseException, _trace: object) -> None:
    """Qt would print an error in a slot, and go on."""
    traceback.print_exception(error)
    os._exit(1)


def main() -> None:
    sys.excepthook = _stop
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    collect_between_events(QApplication(["huun", "-style", "Fusion"]))
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        folder = Path(shutil.copytree(SAMPLES, Path(temporary, "моя кампания")))
        window = MainWindow(Settings(folder / "settings.ini"), "en")
        window.show()
        for step in (forecasts, shows_every_page, prints, imports):
            step(window, folder)
        window.workspace.autosave.close()


if __name__ == "__main__":
    main()
