"""A bar with Cancel for long work. Short work ends before it would appear."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from time import monotonic, sleep
from types import TracebackType
from typing import Self, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QProgressBar, QWidget

from huun.core.i18n import Words
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.basics import Label, button, column, row
from huun_desktop.widgets.language import say

T = TypeVar("T")
# In seconds.
PATIENCE = 0.4
_TICK = 0.02


class _CancelledError(Exception):
    pass


class Progress:
    """Cancel leaves the `with` block at its next step."""

    def __init__(self, parent: QWidget, words: Words) -> None:
        self._parent, self._words = parent, words
        self._due = monotonic() + PATIENCE
        self._shown: tuple[dialogs.Dialog, QProgressBar] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _trace: TracebackType | None) -> bool:
        if self._shown:
            self._shown[0].hide()
            self._shown[0].deleteLater()
        return isinstance(error, _CancelledError)

    def _show(self) -> tuple[dialogs.Dialog, QProgressBar]:
        dialog, bar = dialogs.Dialog(self._parent, "Huun"), QProgressBar()
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
        bar.setAccessibleName(say(self._words))
        bar.setTextVisible(False)
        cancel = row(None, button(dialogs.CANCEL, dialog.reject))
        dialog.present(column(Label(self._words, wrap=True), bar, cancel, gap=12, margin=16), 400)
        return dialog, bar

    def step(self, done: int = 0, total: int = 0) -> None:
        """Without a total the bar only shows that work goes on."""
        if not self._shown and monotonic() < self._due:
            return
        dialog, bar = self._shown = self._shown or self._show()
        bar.setRange(0, total)
        bar.setValue(done)
        QApplication.processEvents()
        if dialog.isHidden():
            raise _CancelledError

    def wait(self, busy: Callable[[], object]) -> None:
        while busy():
            self.step()
            sleep(_TICK)


def aside(parent: QWidget, words: Words, work: Callable[[], T]) -> T | None:
    """For work that has no steps and changes nothing. None if cancelled; it then runs out unheeded."""
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except Exception as error:
            outcome.set_exception(error)

    thread = Thread(target=run, daemon=True)
    with Progress(parent, words) as progress:
        thread.start()
        thread.join(PATIENCE)
        progress.wait(thread.is_alive)
        return outcome.result()
    return None
