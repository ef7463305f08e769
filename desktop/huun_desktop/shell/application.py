"""Starts Qt and the window."""

import gc
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QApplication

from huun import __version__
from huun_desktop.shell.settings import Settings
from huun_desktop.shell.window import MainWindow


def run(files: Sequence[Path], language: str | None) -> int:
    # Python would not see Ctrl+C in the terminal while Qt waits for events.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    application = QApplication(sys.argv[:1])
    application.setApplicationName("huun")
    application.setApplicationVersion(__version__)
    # The modules and tables live to the end, and walking them makes a full collection a visible pause.
    gc.freeze()
    window = MainWindow(Settings(), language)
    window.show()
    window.workspace.open(files)
    return application.exec()
