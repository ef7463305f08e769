"""Starts Qt and the window, and keeps the work when the system ends them."""

import gc
import os
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QSocketNotifier, Qt

from huun import __version__
from huun_desktop.app.error_handler import ErrorHandler
from huun_desktop.app.file_open import Application
from huun_desktop.app.gc_timer import collect_between_events
from huun_desktop.app.hand_over import HandOver, Receiver
from huun_desktop.app.session import resume
from huun_desktop.settings import Settings
from huun_desktop.widgets.fields import finish_typing
from huun_desktop.window.main_window import MainWindow


def _keep_everything(window: MainWindow) -> None:
    workspace = window.workspace
    workspace.autosave.flush()
    workspace.settings.geometry = window.saveGeometry()
    workspace.settings.sync()


def _keep_on_signals(window: MainWindow) -> None:
    """Python sees no signal while Qt waits for events, so a pipe wakes it. Windows announces a logout to Qt."""
    if sys.platform == "win32":
        return
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    signal.set_wakeup_fd(writer)

    def end() -> None:
        number = os.read(reader, 1)[0]
        try:
            _keep_everything(window)
        finally:
            signal.signal(number, signal.SIG_DFL)
            signal.raise_signal(number)

    QSocketNotifier(reader, QSocketNotifier.Type.Read, window).activated.connect(lambda: end())
    for number in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:
            # The handler may run in the middle of an edit, so the work waits for the event loop.
            signal.signal(number, lambda *_: None)


def _receive_files(application: Application, window: MainWindow, hand_over: HandOver) -> None:
    def show(files: list[Path]) -> None:
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        window.raise_()
        window.activateWindow()
        finish_typing()
        window.workspace.open(files)

    # An open dialog or menu is about the document in front.
    Receiver(window, hand_over, lambda: application.activeModalWidget() or application.activePopupWidget(), show)
    # A second window takes over once the first has closed.
    application.applicationStateChanged.connect(lambda _: hand_over.held_by_another())


def run(
    files: Sequence[Path], language: str | None, settings: Settings | None = None, hand_over: HandOver | None = None
) -> int:
    # Python would not see Ctrl+C in the terminal while Qt waits for events.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # The style is named here, or Qt would first load the system’s own.
    application = Application([*sys.argv[:1], "-style", "Fusion"])
    application.setApplicationName("huun")
    application.setApplicationVersion(__version__)
    collect_between_events(application)
    window = MainWindow(settings or Settings(), language)
    error_handler = ErrorHandler(window.workspace)
    error_handler.install()
    _keep_on_signals(window)
    application.commitDataRequest.connect(lambda: _keep_everything(window))
    application.asked_to_open.connect(window.workspace.open)
    window.show()
    if hand_over:
        _receive_files(application, window, hand_over)
    try:
        resume(window.workspace, files)
    except Exception as error:
        error_handler.catch(type(error), error, error.__traceback__)
    # The modules and tables live to the end, and walking them makes a full collection a visible pause.
    gc.freeze()
    return application.exec()
