"""What a roster will become, shown before anything is written."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFrame, QLayout, QWidget

from huun.core.i18n import Words, joined, msg, msg_n
from huun.drawing.palette import CAUTION, DANGER, GOOD, LABEL
from huun.drawing.surface import Face
from huun.exchange.roster_import import Reading, file_all, read_roster
from huun.games.registry import KINDS
from huun.storage.encodings import CODE_PAGES, encoding_title, is_unicode
from huun_desktop.documents.workspace import Workspace
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.basics import (
    Label,
    button,
    column,
    frame,
    heading,
    hint,
    labelled,
    no_mnemonic,
    picture,
    row,
    scrolled,
)
from huun_desktop.widgets.fields import CheckField, ChoiceField, Segments
from huun_desktop.widgets.language import say
from huun_desktop.widgets.progress import Progress, aside

# Cards are made a screenful or so at a time, so that a long roster opens at once.
_BATCH, _MOST_LINES = 25, 30


def _lines(problems: Sequence[tuple[Words, str]]) -> list[QLayout]:
    shown = [*problems[:_MOST_LINES]]
    if more := len(problems[_MOST_LINES:]):
        shown.append((msg("and {n} more", n=more), LABEL))
    texts = ((say(words), colour) for words, colour in shown)
    return [
        row(
            picture("actions/warning", 15, colour), (Label(t[:1].upper() + t[1:], size=13, colour=colour, wrap=True), 1)
        )
        for t, colour in texts
    ]


class ImportDialog(dialogs.Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace, path: Path, reading: Reading) -> None:
        super().__init__(parent, msg("Import a roster"))
        self._workspace, self._path, kinds = workspace, path, reading.roster.kinds
        self._kind = next(iter(kinds))
        self._cards: list[QFrame] = []
        self._list = column(gap=6)
        self._import = dialogs.on_enter(button("", self._file, "tick", main=True))
        self._import.setAccessibleName(say(msg("Import")))
        choice = Segments(msg("Import"), list(kinds.items()))
        choice.shows(self._kind)
        choice.chosen.connect(self._choose)
        self._ready, self._bad = Label("", Face.BOLD, 13, GOOD.dark), Label("", Face.BOLD, 13, DANGER.dark)
        tally = row(self._ready, self._bad, None, gap=14)
        top = row((column(heading(path.name[:60]), tally, gap=0), 1), gap=16, margin=(14, 10))
        if reading.encoding and not is_unicode(reading.encoding):
            self._encoding = ChoiceField(msg("Encoding"), [(e, encoding_title(e)) for e in (*CODE_PAGES, "utf-8")])
            self._encoding.shows(reading.encoding)
            self._encoding.chosen.connect(self._read_again)
            top.addLayout(labelled(msg("Encoding"), self._encoding))
        top.addWidget(choice)
        self._remarks, self._about = QFrame(), hint("")
        self._list.addWidget(self._remarks)
        area = scrolled(frame(column(self._list, None, margin=(14, 10)), "paper"))
        self._area = area
        self._area.verticalScrollBar().valueChanged.connect(self._scrolled)
        bottom = row((self._about, 1), button(dialogs.CANCEL, self.reject), self._import, margin=(14, 8))
        self._take(reading)
        self.present(column(top, (area, 1), bottom, gap=0), 780, 560)

    def _take(self, reading: Reading) -> None:
        self._reading, rows = reading, reading.rows
        self._ticked = {index for index, each in enumerate(rows) if each.is_sound}
        # Those that need attention come first.
        self._order = sorted(range(len(rows)), key=lambda i: (rows[i].is_sound, not rows[i].problems))
        bad = len(rows) - len(self._ticked)
        self._ready.setText(say(msg_n("{n} row is ready", "{n} rows are ready", len(self._ticked))))
        self._bad.setText(say(msg_n("{n} row has mistakes", "{n} rows have mistakes", bad) if bad else ""))
        about = msg("Each ticked row becomes a new file in the library. Nothing is overwritten.")
        mend = msg("Mend the table, or tick a row anyway: its bad cells go into the notes.") if bad else ""
        self._about.setText(say(joined((about, mend), " ")))
        self._remove(self._remarks)
        self._remarks = QFrame()
        self._remarks.setLayout(column(*_lines([(each.in_full, CAUTION.dark) for each in reading.remarks]), gap=6))
        self._list.insertWidget(0, self._remarks)
        self._remarks.setVisible(bool(reading.remarks))
        self._choose(self._kind)
        self._count()

    def _read_again(self, encoding: str) -> None:
        words = msg("Reading {file}…", file=self._path.name)
        with dialogs.telling_errors(self):
            if reading := aside(self, words, partial(read_roster, self._path, encoding)):
                self._take(reading)
        self._encoding.shows(self._reading.encoding)

    def _remove(self, widget: QWidget) -> None:
        self._list.removeWidget(widget)
        widget.hide()
        widget.deleteLater()

    def _card(self, index: int) -> QFrame:
        each = self._reading.rows[index]
        document = each.document(self._kind)
        kind = KINDS[document.kind]
        name = document.name[:60] or kind.model.untitled
        tick = CheckField("")
        tick.setAccessibleName(say(name))
        tick.setChecked(index in self._ticked)
        tick.toggled.connect(partial(self._tick, index))
        problems = [(problem.in_full, DANGER.dark if problem.grave else CAUTION.dark) for problem in each.problems]
        problems += [(notice.words, CAUTION.dark) for notice in kind.derive(document).notices]
        place = Label(joined((kind.section, each.place), " · "), Face.ITALIC, 12, LABEL)
        summary = say(self._reading.roster.summary(document))[:400]
        text = column(
            row((Label(name, Face.BOLD, 16, wrap=True), 1), place),
            *([Label(summary, size=13, colour=LABEL, wrap=True)] if summary else []),
            *_lines(problems),
            gap=2,
        )
        emblem = picture(kind.emblem(document), 40)
        return frame(row(tick, emblem, (text, 1), gap=10, margin=(10, 7)), "card" if each.is_sound else "notice")

    def _scrolled(self, value: int) -> None:
        if value > self._area.verticalScrollBar().maximum() - self._area.verticalScrollBar().pageStep():
            self._show_more()

    def _show_more(self) -> None:
        for index in self._order[len(self._cards) :][:_BATCH]:
            self._cards.append(card := self._card(index))
            self._list.addWidget(card)

    def _choose(self, kind: str) -> None:
        self._kind = kind
        while self._cards:
            self._remove(self._cards.pop())
        self._show_more()

    def _tick(self, index: int, ticked: bool) -> None:
        (self._ticked.add if ticked else self._ticked.discard)(index)
        self._count()

    def _count(self) -> None:
        self._import.setText(no_mnemonic(msg("Add to the library: {n}", n=len(self._ticked))))
        self._import.setEnabled(bool(self._ticked))

    def _file(self) -> None:
        waiting, workspace = sorted(self._ticked), self._workspace
        documents = (self._reading.rows[index].document(self._kind) for index in waiting)
        saved = file_all(documents, workspace.settings.library, say(KINDS[self._kind].model.untitled))
        with dialogs.telling_errors(self), Progress(self, msg("Adding to the library…")) as progress:
            for done, (index, _) in enumerate(zip(waiting, saved, strict=True), 1):
                # So that another try after Cancel or a failed write makes no doubles.
                self._ticked.discard(index)
                progress.step(done, len(waiting))
        if self._ticked:
            self._choose(self._kind)
            self._count()
        else:
            self.accept()
        workspace.library.look_again()
        workspace.remarked.emit(msg("Added to the library: {n}", n=len(waiting) - len(self._ticked)))
