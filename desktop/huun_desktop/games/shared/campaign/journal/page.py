"""The journal, latest first and a screenful or two at a time, so that its length costs nothing."""

from functools import partial
from typing import Any

from msgspec import Struct
from PySide6.QtCore import QDate, QLocale, Qt, QTimer
from PySide6.QtWidgets import QApplication, QFrame, QWidget

from huun.core.caches import Same
from huun.core.i18n import Words, msg, msg_in
from huun.drawing import ornament
from huun.games.shared.campaign.journal import recorded
from huun.games.shared.campaign.journal_index import JournalIndex
from huun.games.shared.campaign.journal_words import Wording, dates, recap
from huun.games.shared.campaign.model import Entry
from huun_desktop.documents.binding import Binder, DraftBinder, discard
from huun_desktop.games.shared.campaign.journal.entries import EntryText
from huun_desktop.games.shared.editor import Page
from huun_desktop.widgets.basics import button, column, frame, hint, page, picture, row, show_if, tipped
from huun_desktop.widgets.fields import ChoiceField, LineField, ProseField, Switch
from huun_desktop.widgets.language import translator
from huun_desktop.widgets.theme import px

_AT_ONCE = 20
# A first search of a long journal goes on between frames.
_WORDED_AT_ONCE = 100
_MOST_DETAILS = _MOST_DATES = 60


class _Reading(Struct, frozen=True):
    query: str = ""
    # So many of the latest entries that fit the query.
    skipped: int = 0
    # The recap's first date. None is the latest that the journal has.
    since: str | None = None


def _day(date: str) -> str:
    day = QDate.fromString(date, Qt.DateFormat.ISODate)
    return QLocale(translator().language).toString(day, "d MMMM yyyy") if day.isValid() else date


def _note_field(bind: Binder[Any, Any]) -> QWidget:
    field = bind.prose("text", msg("Note"), msg("What happened"))

    def fit() -> None:
        lines = min(12, max(1, round(field.document().size().height())))
        field.setFixedHeight(lines * field.fontMetrics().lineSpacing() + px(20))

    field.document().documentLayout().documentSizeChanged.connect(lambda _: fit())
    fit()
    return frame(row(column(picture("actions/edit", 18), None, margin=(1, 6)), (field, 1)))


class _Row(QFrame):
    """It is pointed at one entry after another, which is quicker than building it anew."""

    def __init__(self, wording: Wording, bind: Binder[Any, Any]) -> None:
        super().__init__()
        self._date, self.index = "", -1
        self._shown: object = None
        self._note: QWidget | None = None
        self._bind = own = Binder(bind.document)
        self._heading = own.drawn(lambda: self._date, lambda s, box, day: ornament.heading(s, box, _day(day), 15))
        self._text = EntryText(wording, 15, _MOST_DETAILS)
        self._body = column(self._text, gap=0)
        self._secret = tipped(Switch(msg("Secret")), msg("A secret entry is left out of the recap."))
        self._secret.setProperty("role", "chip")
        self._secret.setMinimumWidth(px(54))
        self._secret.clicked.connect(lambda on: own.put("secret", msg("Secret"), on))
        tools = column(row(self._secret, own.remover(lambda: msg("Journal entry")), gap=2), None)
        card = frame(row((self._body, 1), tools, margin=(10, 5)), "card")
        self.setLayout(column(self._heading.sized(None, 28), card, gap=2))

    def shows(self, index: int, heading: str) -> None:
        own = self._bind
        self.index, own.path = index, ("journal", index)
        entry, rules = own.get(), own.data.house_rules
        if self._shown == (shown := (Same(entry), Same(rules), heading)):
            return
        self._shown, self._date = shown, heading
        if not (is_note := entry.what == "note" and not (entry.who or entry.details)):
            self._text.shows(rules, entry)
        elif self._note is None:
            self._note = _note_field(own)
            self._body.addWidget(self._note)
        if self._note:
            show_if(self._note, is_note)
        show_if(self._text, not is_note)
        show_if(self._heading, heading)
        self._secret.setChecked(entry.secret)
        own.refresh()

    def write(self) -> None:
        if field := self.findChild(ProseField):
            QTimer.singleShot(0, field, field.setFocus)


class JournalPage(QFrame):
    def __init__(self, wording: Wording, bind: Binder[Any, Any]) -> None:
        super().__init__()
        self._wording, self._bind, self._reading = wording, bind, DraftBinder(bind.document, _Reading)
        self._rows: list[_Row] = []
        self._index = JournalIndex(wording, translator())
        self._going_on = QTimer(self, singleShot=True, interval=0)
        self._going_on.timeout.connect(self._refresh)
        self._skipped = 0
        self._list, self._nothing, self._place = column(gap=4), hint(), hint()
        self._place.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._search = LineField(msg("Search the journal"), msg("Search"))
        self._search.textEdited.connect(lambda query: self._read(query, 0))
        self._since = ChoiceField(msg("What the recap covers"))
        self._since.chosen.connect(partial(self._reading.put, "since", ""))
        self._copy = button(msg("Copy the recap"), self._copy_recap, "copy", main=True)
        tipped(self._copy, msg("For the players: without secret entries, hidden foes and GM notes."))
        self._later = button(msg_in("journal", "Later"), partial(self._turn, -_AT_ONCE))
        self._earlier = button(msg_in("journal", "Earlier"), partial(self._turn, _AT_ONCE))
        self._turning = frame(row(self._later, (self._place, 1), self._earlier, margin=(14, 5)), "ground")
        tools = row(
            button(msg("Note"), partial(self._add_note, secret=False), "add"),
            button(msg("Secret note"), partial(self._add_note, secret=True), "add"),
            (self._search, 1),
            self._since,
            self._copy,
            gap=6,
            margin=(14, 8),
        )
        self._page = page(self._nothing, self._list)
        self.setLayout(column(frame(tools, "paper"), (self._page, 1), self._turning, gap=0))
        bind.watch(self._refresh)

    def _read(self, query: str, skipped: int) -> None:
        self._reading.draft = _Reading(query, skipped, self._reading.draft.since)
        self._page.verticalScrollBar().setValue(0)

    def _turn(self, by: int) -> None:
        self._read(self._reading.draft.query, max(0, self._skipped + by))

    def _add_note(self, *, secret: bool) -> None:
        self._read("", 0)
        if self._bind.edit(msg("Note"), recorded, Entry(what="note", secret=secret)):
            self._rows[0].write()

    def _copy_recap(self) -> None:
        if text := recap(self._bind.data, self._wording, translator(), str(self._since.value or "")):
            QApplication.clipboard().setText(text)
        copied = msg("The recap is copied, without your secrets. Paste it into a chat.")
        self._bind.document.remarked.emit(copied if text else msg("There is nothing here that the players may read."))

    def _found(self) -> tuple[list[int], bool]:
        """Latest first, and whether that is all. The note that is being written stays, whatever it comes to say."""
        campaign, query = self._bind.data, self._reading.draft.query
        found, complete = self._index.find(campaign, query, _WORDED_AT_ONCE)
        focus = self.focusWidget() if query else None
        written = {each.index for each in self._rows if focus and each.isVisible() and each.isAncestorOf(focus)}
        if written := {index for index in written if index < len(campaign.journal) and isinstance(focus, ProseField)}:
            found = sorted({*found, *written}, reverse=True)
        return found, complete

    def _show_rows(self, shown: list[int]) -> None:
        """A row keeps its entry when a new one comes above it, and is not set again."""
        journal, date = self._bind.data.journal, ""
        kept = {each.index: each for each in self._rows if each.index in shown}
        spare = [each for each in self._rows if each.index not in kept]
        self._rows = [kept.get(n) or (spare.pop() if spare else _Row(self._wording, self._bind)) for n in shown]
        for place, (each, index) in enumerate(zip(self._rows, shown, strict=True)):
            if self._list.indexOf(each) != place:
                self._list.removeWidget(each)
                self._list.insertWidget(place, each)
            before, date = date, journal[index].date
            each.shows(index, date if date != before else "")
        for each in spare:
            self._list.removeWidget(each)
            discard(each)

    def _refresh(self) -> None:
        campaign, reading, (found, complete) = self._bind.data, self._reading.draft, self._found()
        if not complete:
            self._going_on.start()
        self._skipped = first = min(reading.skipped, max(0, len(found) - 1) // _AT_ONCE * _AT_ONCE)
        shown = found[first : first + _AT_ONCE]
        self._show_rows(shown)
        self._search.shows(reading.query)
        days = dates(campaign)[:_MOST_DATES]
        spans: list[tuple[object, Words]] = [(day, msg("since {date}", date=_day(day))) for day in days]
        self._since.offer([*spans, ("", msg("from the beginning"))])
        self._since.shows(reading.since if reading.since in (*days, "") else next(iter(days), ""))
        self._copy.setEnabled(bool(campaign.journal))
        self._place.shows(msg("{first}–{last} of {n}", first=first + 1, last=first + len(shown), n=len(found)))
        self._later.setEnabled(first > 0)
        self._earlier.setEnabled(first + _AT_ONCE < len(found))
        show_if(self._turning, len(found) > _AT_ONCE)
        empty = msg("Awards, rests, rolls and fights write themselves in here. Add your own notes between them.")
        self._nothing.shows(msg("No entry has these words.") if campaign.journal else empty)
        show_if(self._nothing, complete and not found)


def journal_tab(wording: Wording) -> Page[Any, Any]:
    tip = msg("It is saved with the campaign. Secret entries stay out of the recap.")
    return Page(msg("Journal"), lambda bind: JournalPage(wording, bind), tip)
