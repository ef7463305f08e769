"""Gets one document's questions answered in a worker process, one after another."""

import sys
from collections.abc import Sequence
from functools import partial
from typing import Self

from PySide6.QtCore import QCoreApplication, QObject, QProcess, QTimer, Signal

from huun.core.i18n import Words, msg
from huun.games.shared.questions import ANSWERS, Question
from huun.games.shared.worker import packed, unpacked
from huun_desktop import FORECAST_WORKER
from huun_desktop.documents.open_document import AnyDocument

# Edits come in bursts, and an idle worker gives its memory back.
_SETTLE_MS, _IDLE_MS = 200, 90_000


def _end(process: QProcess) -> None:
    process.blockSignals(True)
    process.kill()
    process.waitForFinished(1000)
    process.blockSignals(False)


class Forecaster(QObject):
    # An answer has come, or the work has begun or stopped.
    changed = Signal()
    progressed = Signal()

    def __init__(self, document: QObject) -> None:
        super().__init__(document)
        # Why the work has stopped short, until something else is asked.
        self.trouble: Words = ""
        self._wanted: Sequence[Question[object]] = ()
        self._open: list[Question[object]] = []
        self._asked: Question[object] | None = None
        self._serial, self._share, self._answered = 0, 0.0, 0
        self._received = bytearray()
        self.process = QProcess(self)
        self.process.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
        self.process.readyReadStandardOutput.connect(self._read)
        self.process.finished.connect(self._crashed)
        self.process.errorOccurred.connect(self._crashed)
        self._settled = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settled.timeout.connect(self._go_on)
        self._idle = QTimer(self, singleShot=True, interval=_IDLE_MS)
        self._idle.timeout.connect(self._rest)
        document.destroyed.connect(partial(_end, self.process))
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self._rest)

    @classmethod
    def of(cls, document: AnyDocument) -> Self:
        """It lives in the document's session, so a rebuilt window finds the work going on."""
        return document.session.find(cls) or document.session.keep(cls(document))

    @property
    def busy(self) -> bool:
        return bool(self._open) and not self.trouble

    @property
    def progress(self) -> float:
        return (self._answered + self._share) / max(1, self._answered + len(self._open))

    def want(self, questions: Sequence[Question[object]]) -> None:
        """The most urgent first."""
        if questions == self._wanted:
            return
        self._wanted, self.trouble, self._answered = questions, "", 0
        self._open = [question for question in questions if ANSWERS.to(question) is None]
        if self._asked not in self._open[:1]:
            self._send(None)
            self._settled.start()

    def cancel(self) -> None:
        self._stop(msg("The forecast was cancelled."))

    def resume(self) -> None:
        self.trouble = ""
        self._go_on()
        self.changed.emit()

    def _stop(self, trouble: Words) -> None:
        self.trouble = trouble
        self._send(None)
        self.changed.emit()

    def _send(self, question: Question[object] | None) -> None:
        self._serial, self._asked, self._share = self._serial + 1, question, 0.0
        self._idle.stop() if question else self._idle.start()
        if question and self.process.state() == QProcess.ProcessState.NotRunning:
            self._received.clear()
            module = [] if getattr(sys, "frozen", False) else ["-P", "-m", "huun_desktop"]
            self.process.start(sys.executable, [*module, FORECAST_WORKER])
        if self.process.state() != QProcess.ProcessState.NotRunning:
            self.process.write(packed(self._serial, question))

    def _go_on(self) -> None:
        if self._asked is None:
            self._send(self._open[0] if self.busy else None)

    def _read(self) -> None:
        self._received += self.process.readAllStandardOutput().data()
        for serial, content in unpacked(self._received):
            if serial != self._serial or self._asked is None:
                continue
            if isinstance(content, float):
                self._share = content
                self.progressed.emit()
            elif content.refusal:
                self._stop(content.refusal)
            else:
                ANSWERS.keep(self._open.pop(0), content.answer)
                self._asked, self._answered = None, self._answered + 1
                self._go_on()
                self.changed.emit()

    def _crashed(self) -> None:
        if self._asked:
            self._asked = None
            self.trouble = msg("The forecast’s process stopped unexpectedly. The document is unharmed.")
            self.changed.emit()

    def _rest(self) -> None:
        _end(self.process)
