"""The window's memory with ten documents open, and over 200 cycles of opening and closing. It needs a display."""

import gc
import os
import sys
import tempfile
import time
from collections import Counter
from itertools import cycle, islice
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

sys.path.insert(0, str(Path(__file__).parents[1]))
from cold import HERO, at_home

from huun.games.registry import KINDS
from huun.storage import files
from huun_desktop.app.gc_timer import collect_between_events
from huun_desktop.printing.preview_maker import PreviewMaker
from huun_desktop.settings import Settings
from huun_desktop.widgets.language import translator
from huun_desktop.window.main_window import MainWindow
from support.driver import settle

CYCLES = int(os.environ.get("CYCLES", "200"))
BUDGET_MB = 250
# The allocators' own ebb and flow. One leaked tab in every cycle would be hundreds.
NOISE_MB, NOISE_OBJECTS = 5, 1000


def megabytes():
    """Resident now, which only Linux tells so simply."""
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def one_of_each_kind(folder):
    paths = [folder / f"{key}.huun" for key in KINDS]
    for path, kind in zip(paths, KINDS.values(), strict=True):
        files.save(next(iter(kind.examples(translator())), kind.model()), path)
    return paths


def visit(window, path, turn=None):
    """Opens the file, paints its pages and its preview (or the one whose turn it is), edits it and undoes that."""
    window.workspace.open([path])
    document = window.workspace.current
    pages = window.view.tabs.count()
    for page in reversed(range(pages)) if turn is None else [turn % pages]:
        document.turn_to(page)
        settle()
        while any(bar.isVisible() for bar in window.view.findChildren(PreviewMaker)):
            time.sleep(0.01)
            settle()
    document.edit("Rename", lambda data: data.changed(name=data.name + "x"))
    document.history.undo()
    settle()


def close_all(window):
    for document in list(window.workspace.documents):
        window.workspace.close(document)
    settle()


def census(window):
    gc.collect()
    settle()
    qt = len(window.findChildren(QObject)) + len(QApplication.topLevelWidgets())
    gc.collect()
    return megabytes(), qt, Counter(type(each).__name__ for each in gc.get_objects())


def ten_open(window, paths):
    ten = [HERO, *paths][:10]
    for path in ten:
        visit(window, path, 0)
    used = megabytes()
    print(
        f"{len(window.workspace.documents)} documents open, each painted and edited: {used:.0f} MB, budget {BUDGET_MB}"
    )
    for path in ten:
        visit(window, path)
    used = megabytes()
    print(f"the same, once every page and preview of each has been seen: {used:.0f} MB, budget {BUDGET_MB}")
    close_all(window)
    return used < BUDGET_MB


def cycling(window, paths):
    def turn(cycles):
        for number, path in enumerate(islice(cycle(paths), cycles)):
            visit(window, path, number // len(paths))
            close_all(window)
        return census(window)

    # Whole rounds, so that both counts follow the same kind. The first seven visit every page and fill the caches.
    cycles = -(-CYCLES // len(paths)) * len(paths)
    (used, qt, objects), (used_after, qt_after, objects_after) = turn(7 * len(paths)), turn(cycles)
    grown = objects_after.total() - objects.total()
    print(f"{cycles} cycles: {used:.1f} → {used_after:.1f} MB, Qt objects {qt_after - qt:+}, Python objects {grown:+}")
    if grown > NOISE_OBJECTS:
        print("  most of all:", (objects_after - objects).most_common(12))
    return used_after - used <= NOISE_MB and qt_after <= qt and grown <= NOISE_OBJECTS


def main():
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(at_home(home))
        QApplication([])
        window = MainWindow(Settings(Path(home) / "settings.ini"), "ru")
        collect_between_events(window)
        window.resize(1366, 700)
        window.show()
        paths = one_of_each_kind(Path(home))
        results = [ten_open(window, paths), cycling(window, paths)]
    return not all(results)


if __name__ == "__main__":
    sys.exit(main())
