"""Makes the preview's PDF away from the window's thread."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar

from huun.exchange.pdf_export import Pdf
from huun_desktop.printing.output import PREPARING, in_turn
from huun_desktop.widgets.language import say
from huun_desktop.widgets.progress import in_background, is_quick

_POLL_MS = 20


class PreviewMaker(QProgressBar):
    """The bar is in sight while a PDF is awaited. Of those asked for meanwhile, only the last is made."""

    def __init__(self, show: Callable[[Pdf], object]) -> None:
        super().__init__()
        self._show = show
        self._job: Future[Pdf] | None = None
        self._next: Callable[[], Pdf] | None = None
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._look)
        self.setAccessibleName(say(PREPARING))
        self.setTextVisible(False)
        self.setRange(0, 0)
        self.hide()

    def ask(self, make: Callable[[], Pdf]) -> None:
        self._next = make
        if self._job is None:
            is_quick(self._start(make))
            self._look()

    def _start(self, make: Callable[[], Pdf]) -> Future[Pdf]:
        self._job, self._next = in_background(partial(in_turn, make)), None
        return self._job

    def _look(self) -> None:
        job = self._job
        if job and job.done() and self._next:
            job = self._start(self._next)
        if job and job.done():
            self._job = None
            self._timer.stop()
            self.hide()
            self._show(job.result())
        elif not self._timer.isActive():
            self._timer.start()
            self.show()
