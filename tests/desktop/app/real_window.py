"""Run as a program: the real start of Huun, which then does each line of its input in its event loop."""

import os
import sys
import threading
from pathlib import Path

from PySide6.QtCore import QSocketNotifier, QTimer
from PySide6.QtWidgets import QApplication, QMessageBox

from huun_desktop.app import application, error_handler
from huun_desktop.settings import Settings
from huun_desktop.widgets.drawn import Drawn
from support.driver import Driver, settle

failures = []


def fail(*_):
    failures.append(1)
    raise ZeroDivisionError("on purpose")


def boxes():
    return [box for box in QApplication.topLevelWidgets() if isinstance(box, QMessageBox) and box.isVisible()]


def stop_autosaving(workspace):
    workspace.autosave._timer.setInterval(3_600_000)


def forget_errors(workspace):
    handler = workspace.findChild(error_handler.ErrorHandler)
    handler._last_seen.clear()
    handler._quiet_until = 0.0


def fail_in(place, window):
    if place == "slot":
        for _ in range(50):
            QTimer.singleShot(0, fail)
    elif place == "thread":
        thread = threading.Thread(target=fail)
        thread.start()
        thread.join()
    else:
        widget = Drawn(painting=fail).sized(50, 50)
        window.statusBar().addWidget(widget)
        for delay in range(0, 100, 10):
            QTimer.singleShot(delay, widget.update)


def resume_and_listen(workspace, files):
    resume(workspace, files)
    names = {**globals(), "app": Driver(workspace.window), "workspace": workspace, "settle": settle}
    notifier = QSocketNotifier(0, QSocketNotifier.Type.Read, workspace)

    def obey():
        # The driver runs the event loop too.
        notifier.setEnabled(False)
        try:
            print(ascii(eval(os.read(0, 9999) or "os._exit(1)", names)), flush=True)
        finally:
            notifier.setEnabled(True)

    notifier.activated.connect(lambda: obey())


if __name__ == "__main__":
    # However slow the machine, a repeated error comes within the quiet spell.
    error_handler._QUIET_SECONDS = 3600
    resume, application.resume = application.resume, resume_and_listen
    sys.exit(application.run(list(map(Path, sys.argv[2:])), "en", Settings(Path(sys.argv[1]))))
