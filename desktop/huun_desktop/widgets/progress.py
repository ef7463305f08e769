"""A bar with Cancel for long work. Short work ends before it would appear."""

from collections.abc import Callable
from concurrent.futures import Future, wait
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
PATIENCE = 0.12
# How long the window stands still for a thread, in case it is quick.
QUICK = PATIENCE
_TICK = 0.02


class _CancelledError(Exception):
    pass


class Progress:
    """Cancel leaves the `with` block at its next step."""

    def __init__(self, parent: QWidget, words: Words, *, may_cancel: bool = True) -> None:
        self._parent, self._words, self._may_cancel = parent, words, may_cancel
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
        cancel = [row(None, button(dialogs.CANCEL, dialog.reject))] if self._may_cancel else []
        dialog.present(column(Label(self._words, wrap=True), bar, *cancel, gap=12, margin=16), 400)
        return dialog, bar

    def step(self, done: int = 0, total: int = 0) -> None:
        """Without a total the bar only shows that work goes on."""
        if not self._shown and monotonic() < self._due:
            return
        dialog, bar = self._shown = self._shown or self._show()
        bar.setRange(0, total)
        bar.setValue(done)
        QApplication.processEvents()
        if dialog.isHidden() and self._may_cancel:
            raise _CancelledError
        dialog.show()

    def wait(self, busy: Callable[[], object]) -> None:
        while busy():
            self.step()
            sleep(_TICK)


def in_background(work: Callable[[], T]) -> Future[T]:
    """Unlike an executor's thread, this one does not hold up the program's end."""
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except Exception as error:
            outcome.set_exception(error)

    Thread(target=run, daemon=True).start()
    return outcome


def is_quick(job: Future[T]) -> bool:
    return bool(wait([job], QUICK).done)


def aside(parent: QWidget, words: Words, work: Callable[[], T], *, may_cancel: bool = True) -> T | None:
    """For work that has no steps. None if cancelled; it then runs out unheeded, so it must change nothing."""
    with Progress(parent, words, may_cancel=may_cancel) as progress:
        if not is_quick(job := in_background(work)):
            progress.wait(lambda: not job.done())
        return job.result()
    return None
