"""From the start of the process to a painted sheet that takes a key, against a bare window. It needs a display."""

import sys
import tempfile

from cold import HERO, compared, compile_product, interleaved

BUDGET = 3

_FIRST_PAINT = """
def on_first_paint(widget, then):
    from PySide6.QtCore import QEvent, QObject, QTimer

    class FirstPaint(QObject):
        def eventFilter(self, widget, event):
            if event.type() == QEvent.Type.Paint:
                widget.removeEventFilter(self)
                # By then the whole window has been painted and sent to the display.
                QTimer.singleShot(0, then)
            return False

    widget.installEventFilter(FirstPaint(widget))
"""
BARE = (
    _FIRST_PAINT
    + """
import os
from PySide6.QtWidgets import QApplication, QMainWindow

application = QApplication([])
window = QMainWindow()
window.resize(1366, 768)
on_first_paint(window, lambda: (mark("ready"), os._exit(0)))
window.show()
application.exec()
"""
)
# What any such program would pay before a line of its own: one validated model, and one line of text in Qt.
LIBRARIES = """
import gc, os
gc.disable()
os.environ["PYDANTIC_DISABLE_PLUGINS"] = "__all__"
import msgspec, pydantic

class One(pydantic.BaseModel):
    name: str = pydantic.Field("", max_length=9)
""" + BARE.replace(
    "window.show()",
    "from PySide6.QtCore import Qt\nfrom PySide6.QtWidgets import QLineEdit\n"
    "QLineEdit('Huun', window).setAlignment(Qt.AlignmentFlag.AlignLeft)\nwindow.show()",
)
# The real entry point runs, and loads Qt when it chooses. The event loop's start is intercepted,
# from the last call that it makes without Qt.
HUUN = (
    _FIRST_PAINT
    + """
import os, sys
from huun_desktop import launch
from huun_desktop.app import preflight

def watch(application):
    from PySide6.QtCore import QEvent, Qt
    from PySide6.QtGui import QKeyEvent
    from PySide6.QtWidgets import QLineEdit, QMainWindow

    [window] = [each for each in application.topLevelWidgets() if isinstance(each, QMainWindow)]

    def painted():
        if sys.argv[1:]:
            key = QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, "x")
            application.sendEvent(window.view.findChild(QLineEdit, "name"), key)
            if not window.workspace.current.modified:
                os._exit(1)
        mark("ready")
        window.workspace.library.listed.connect(listed)
        if window.workspace.library.has_started:
            listed()

    def listed():
        mark("listed")
        os._exit(0)

    on_first_paint(window.view or window.centralWidget(), painted)

def check_display(check=preflight.check_display):
    check()
    from PySide6.QtWidgets import QApplication

    QApplication.exec = lambda application, run=QApplication.exec: watch(application) or run()

preflight.check_display = check_display
launch.main()
"""
)
# Where Qt keeps the settings on Linux.
NIGHT = """
import os
os.makedirs(folder := os.environ["XDG_CONFIG_HOME"] + "/huun", exist_ok=True)
with open(folder + "/huun.ini", "w") as settings:
    settings.write("[view]\\ntheme=night\\n")
"""


def main():
    compile_product()
    samples = {
        "hero": HERO,
        "Karma character": HERO.with_name("faust.huun"),
        "duellist": HERO.with_name("duellist.huun"),
    }
    programs = {"bare": (BARE, []), **{name: (HUUN, [path]) for name, path in samples.items()}, "welcome": (HUUN, [])}
    programs["libraries"] = (LIBRARIES, [])
    programs["night"] = (NIGHT + HUUN, [HERO])
    with tempfile.TemporaryDirectory() as home:
        times = interleaved(programs, home)
    floor = times["bare", "ready"]
    compared("a bare QMainWindow", floor, floor)
    compared("the same with pydantic and one field", times["libraries", "ready"], floor)
    results = [compared(f"a {name}, painted and typed in", times[name, "ready"], floor, BUDGET) for name in samples]
    compared("the welcome page, painted", times["welcome", "ready"], floor)
    compared("a hero, with its panel and the library", times["hero", "listed"], floor)
    results.append(
        compared("a hero at night, against one by day", times["night", "ready"], times["hero", "ready"], 1.05)
    )
    return not all(results)


if __name__ == "__main__":
    sys.exit(main())
