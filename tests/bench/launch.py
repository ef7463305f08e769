"""From the start of the process to a painted sheet that takes a key, against a bare window. It needs a display."""

import sys
import tempfile

from cold import HERO, at_home, compared, compile_product, interleaved

BUDGET = 3.5

_FIRST_PAINT = """
import os, sys
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow

class FirstPaint(QObject):
    def __init__(self, widget, then):
        super().__init__(widget)
        self.then = then
        widget.installEventFilter(self)

    def eventFilter(self, widget, event):
        if event.type() == QEvent.Type.Paint:
            widget.removeEventFilter(self)
            # By then the whole window has been painted and sent to the display.
            QTimer.singleShot(0, self.then)
        return False
"""
BARE = (
    _FIRST_PAINT
    + """
application = QApplication([])
window = QMainWindow()
window.resize(1366, 768)
FirstPaint(window, lambda: (mark("ready"), os._exit(0)))
window.show()
application.exec()
"""
)
# The real entry point runs. Only the event loop's start is intercepted, to watch the window.
HUUN = (
    _FIRST_PAINT
    + """
def watch(_application, run=QApplication.exec):
    from PySide6.QtCore import Qt
    from PySide6.QtGui import QKeyEvent
    from PySide6.QtWidgets import QLineEdit

    [window] = [each for each in QApplication.topLevelWidgets() if isinstance(each, QMainWindow)]

    def painted():
        if sys.argv[1:]:
            key = QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, "x")
            QApplication.sendEvent(window.view.findChild(QLineEdit, "name"), key)
            if not window.workspace.current.modified:
                os._exit(1)
        mark("ready")
        window.workspace.shelf.listed.connect(listed)
        if window.workspace.shelf.has_started:
            listed()

    def listed():
        mark("listed")
        os._exit(0)

    FirstPaint(window.view or window.centralWidget(), painted)
    return run()

QApplication.exec = watch
from huun_desktop.launch import main
main()
"""
)


def main():
    compile_product()
    samples = {
        "hero": HERO,
        "Karma character": HERO.with_name("faust.huun"),
        "duellist": HERO.with_name("duellist.huun"),
    }
    programs = {"bare": (BARE, []), **{name: (HUUN, [path]) for name, path in samples.items()}, "welcome": (HUUN, [])}
    with tempfile.TemporaryDirectory() as home:
        times = interleaved(programs, at_home(home))
    floor = times["bare", "ready"]
    compared("a bare QMainWindow", floor, floor)
    results = [compared(f"a {name}, painted and typed in", times[name, "ready"], floor, BUDGET) for name in samples]
    compared("the welcome page, painted", times["welcome", "ready"], floor)
    compared("a hero, and the library listed after it", times["hero", "listed"], floor)
    return not all(results)


if __name__ == "__main__":
    sys.exit(main())
