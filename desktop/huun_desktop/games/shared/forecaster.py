"""Gets one document's questions answered in a worker process, the most urgent first."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Self, TypeVar, cast

from PySide6.QtCore import QCoreApplication, QObject, QProcess, QTimer, Signal

from huun.core.i18n import Words, msg
from huun.games.shared.pipes import Errand, packed, unpacked, worker_command
from huun.games.shared.questions import ANSWERS, Question
from huun_desktop.documents.open_document import AnyDocument

A = TypeVar("A")
# An edit is painted first. A worker takes longer to start than a rough answer may, so an idle one is kept for long.
_SETTLE_MS, _IDLE_MS = 10, 1_800_000
# Those whose workers run, the one asked last at the end.
_RUNNING: dict[QProcess, "Forecaster"] = {}


def _end(process: QProcess) -> None:
    _RUNNING.pop(process, None)
    process.blockSignals(True)
    process.kill()
    process.waitForFinished(1000)
    process.blockSignals(False)


class Forecaster(QObject):
    # An answer has come, or the work has begun or stopped.
    changed = Signal()
    progressed = Signal()

    def __init__(self, document: QObject, *, side_by_side: bool = False) -> None:
        """Questions are asked `side_by_side` if they are many, slow and equally urgent."""
        super().__init__(document)
        self._side_by_side = side_by_side
        # Why the work has stopped short, until something else is asked.
        self.trouble: Words = ""
        self._wanted: Sequence[Question[object]] = ()
        self._first: tuple[Question[object], Callable[[], bool]] | None = None
        self._open: list[Question[object]] = []
        # Those that the worker has yet to answer, of how many it was given, and a rough answer to the first.
        self._asked: list[Question[object]] = []
        self._given = 0
        self._rough: object = None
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
        done = self._answered + max(0, self._share * self._given - (self._given - len(self._asked)))
        return done / max(1, self._answered + len(self._open))

    def rough(self, question: Question[A]) -> A | None:
        """What there is to show while it is being answered."""
        return cast("A", self._rough) if self._rough is not None and self._asked[:1] == [question] else None

    def want(self, questions: Sequence[Question[object]]) -> None:
        """The most urgent first."""
        if self._first and self._first[1]() and ANSWERS.to(first := self._first[0]) is None:
            questions = [first, *(question for question in questions if question != first)]
        if questions == self._wanted:
            return
        self._wanted, self.trouble, self._answered = questions, "", 0
        self._open = [question for question in questions if ANSWERS.to(question) is None]
        if not self._asked or self._asked != self._due():
            self._send([])
            self._settled.start()

    def want_first(self, question: Question[object], holds: Callable[[], bool]) -> None:
        """Ahead of all else while it `holds`, or a page and printing would cancel each other's work for ever."""
        self._first = question, holds
        if question not in self._wanted[:1]:
            self.want([question])

    def cancel(self) -> None:
        self._stop(msg("The forecast was cancelled."))

    def resume(self) -> None:
        self.trouble = ""
        self._go_on()
        self.changed.emit()

    def _stop(self, trouble: Words) -> None:
        self.trouble = trouble
        self._send([])
        self.changed.emit()

    def _due(self) -> list[Question[object]]:
        return self._open[: None if self._side_by_side else 1] if self.busy else []

    def _make_room(self) -> bool:
        """Of the other idle workers, only the latest is kept. Returns whether no other is at work."""
        others = [other for other in _RUNNING.values() if other is not self]
        for other in [other for other in others if not other._asked][:-1]:
            other._rest()
        _RUNNING.pop(self.process, None)
        _RUNNING[self.process] = self
        return not any(other._asked for other in others)

    def _send(self, questions: list[Question[object]]) -> None:
        self._serial, self._share, self._rough = self._serial + 1, 0.0, None
        self._asked, self._given = questions, len(questions)
        self._idle.stop() if questions else self._idle.start()
        errand = Errand(tuple(questions), spare_cores=self._make_room()) if questions else None
        if errand and self.process.state() == QProcess.ProcessState.NotRunning:
            self._received.clear()
            program, *arguments = worker_command()
            self.process.start(program, arguments)
        if self.process.state() != QProcess.ProcessState.NotRunning:
            self.process.write(packed(self._serial, errand))

    def _go_on(self) -> None:
        if not self._asked:
            self._send(self._due())

    def _read(self) -> None:
        self._received += self.process.readAllStandardOutput().data()
        for serial, content in unpacked(self._received):
            if serial != self._serial or not self._asked:
                continue
            if isinstance(content, float):
                self._share = content
                self.progressed.emit()
            elif content.refusal:
                self._stop(content.refusal)
            elif content.rough:
                self._rough = content.answer
                self.changed.emit()
            else:
                ANSWERS.keep(self._open.pop(0), content.answer)
                self._asked, self._answered, self._rough = self._asked[1:], self._answered + 1, None
                self._go_on()
                self.changed.emit()

    def _crashed(self) -> None:
        if self._asked:
            self._asked = []
            self.trouble = msg("The forecast’s process stopped unexpectedly. The document is unharmed.")
            self.changed.emit()

    def _rest(self) -> None:
        _end(self.process)
