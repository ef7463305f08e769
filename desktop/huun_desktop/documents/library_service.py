"""Keeps the library read, and answers editors about other documents."""

import time
from collections.abc import Iterator
from functools import cache, partial
from itertools import chain
from pathlib import Path

from PySide6.QtCore import QTimer, Signal

from huun.core.caches import Same
from huun.core.i18n import Translator, Words
from huun.core.identity import id_of
from huun.core.model import Document
from huun.core.portrait import portrait_of
from huun.games.registry import KINDS
from huun.pdf.options import PrintOptions
from huun.storage.library import Card, Library
from huun_desktop.documents import large_files
from huun_desktop.documents.library_access import Change, LibraryAccess, LibraryEntry, revised
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.documents.tabs import Tabs
from huun_desktop.widgets.language import alphabetical, translator

_SLICE_SECONDS = 0.008
# Polled, because the systems' watchers miss network shares, writes in place and a folder that is not made yet.
_POLL_MS = 2000


def describe(data: Document) -> tuple[Words, str]:
    kind = KINDS[data.kind]
    return kind.summary(data), kind.emblem(data)


def _ready_made(data: Document) -> LibraryEntry:
    return LibraryEntry(data.kind, data.name, *describe(data), None, lambda: data, ready_made=True)


@cache
def ready_made(kind: str, language: Translator) -> list[LibraryEntry]:
    """Read when first asked for."""
    return list(map(_ready_made, KINDS[kind].examples(language)))


def as_entry(document: AnyDocument) -> LibraryEntry:
    def edit(name: Words, change: Change) -> None:
        after = revised(document.data, change)
        document.edit(name, lambda _: after)

    described = describe(document.data)
    return LibraryEntry(
        document.kind.id,
        document.title,
        *described,
        document.path,
        lambda: document.data,
        identity=id_of(document.data),
        edit_tab=edit,
        photo=lambda: portrait_of(document.data),
    )


class LibraryService(LibraryAccess):
    files_changed = Signal()
    # The folder has been looked through, whether or not anything was new.
    listed = Signal()

    def __init__(self, tabs: Tabs) -> None:
        super().__init__(tabs, tabs.reader)
        self._tabs = tabs
        self.contents = Library(describe)
        self._steps: Iterator[None] | None = None
        self._is_listed = False
        # False until the first listing, which waits for the window to be shown.
        self.has_started = False
        self._edition, self._delay = 0, _POLL_MS
        self._open: dict[AnyDocument, tuple[object, LibraryEntry]] = {}
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._work)
        tabs.recent_changed.connect(self.look_again)
        tabs.rearranged.connect(self._follow_tabs)
        tabs.changed.connect(self._follow_tabs)
        self.look_again()

    @property
    def folder(self) -> Path:
        return self._tabs.settings.library

    @property
    def inputs(self) -> list[Path]:
        return self._tabs.inputs

    @property
    def print_options(self) -> PrintOptions:
        return self._tabs.print_options

    @property
    def is_busy(self) -> bool:
        return self._steps is not None

    def look_again(self) -> None:
        self._steps, self._is_listed = self._scan(), False
        self._timer.start(self._delay)

    def start(self) -> None:
        """The first listing loads every game, so it waits until the window has been painted."""
        self._delay = 0
        if self.is_busy:
            self._timer.start(1)

    def _scan(self) -> Iterator[None]:
        settings = self._tabs.settings
        yield from self.contents.listing(settings.library, settings.recent)
        for kind in KINDS:
            ready_made(kind, translator())
            yield
        first, self._is_listed, self.has_started = not self.has_started, True, True
        self._announce(anyway=first)
        self.listed.emit()
        unchecked = False
        for _ in chain(large_files.checking(self.contents), self.contents.checking()):
            unchecked = True
            yield
        self._announce(anyway=unchecked)

    def _announce(self, *, anyway: bool = False) -> None:
        if anyway or self._edition != self.contents.edition:
            self._edition = self.contents.edition
            self.files_changed.emit()
            self.changed.emit()

    def _work(self) -> None:
        steps = self._steps = self._steps or self._scan()
        until = time.perf_counter() + _SLICE_SECONDS
        for _ in steps:
            if time.perf_counter() > until:
                self._timer.start(0)
                return
        if steps is self._steps:
            self._steps = None
            self._timer.start(_POLL_MS)

    def _follow_tabs(self) -> None:
        """An edit changes one tab, and the others need not be described again."""
        before, self._open = self._open, {}
        for tab in self._tabs.documents:
            state = Same(tab.data), tab.path
            self._open[tab] = before[tab] if tab in before and before[tab][0] == state else (state, as_entry(tab))
        if [entry for _, entry in before.values()] != [entry for _, entry in self._open.values()]:
            self.changed.emit()

    def load(self, path: Path) -> Document:
        tab = self._tabs.holding(path)
        return tab.data if tab else self.reader.load(path)

    def _filed(self, card: Card) -> LibraryEntry:
        return LibraryEntry(
            card.kind,
            card.title,
            card.summary,
            card.emblem,
            card.path,
            partial(self.load, card.path),
            identity=card.identity,
            photo=card.photo,
        )

    def entries(self, *kinds: str) -> list[LibraryEntry]:
        if not self._is_listed:
            settings = self._tabs.settings
            for _ in self.contents.listing(settings.library, settings.recent):
                pass
        tabs = self._tabs.documents
        held = {tab.path for tab in tabs}
        cards = [card for card in self.contents.cards.values() if card.kind in kinds and card.path not in held]
        for card in cards:
            self.contents.check(card)
        own = [as_entry(tab) for tab in tabs if tab.kind.id in kinds]
        own += [self._filed(card) for card in cards if not card.fault]
        own.sort(key=lambda each: alphabetical(each.title))
        return own + [each for kind in kinds for each in ready_made(kind, translator())]

    def is_open(self, path: Path) -> bool:
        return self._tabs.holding(path.resolve()) is not None

    def save(self, data: Document, path: Path) -> None:
        self._tabs.write(data, path)

    def revise(self, path: Path, name: Words, change: Change) -> None:
        path = path.resolve()
        tab = self._tabs.holding(path)
        if tab is None:
            self.save(revised(self.reader.load(path), change), path)
        else:
            self._tabs.follow_file(tab, trust_times=False)
            after, was_saved = revised(tab.data, change), not tab.modified
            # The file first, so that a refused write leaves no step behind.
            if was_saved:
                self.save(after, path)
            tab.edit(name, lambda _: after)
            if was_saved:
                tab.mark_saved(path)
        self.look_again()
