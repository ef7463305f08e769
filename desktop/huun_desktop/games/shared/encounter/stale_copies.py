"""The strip that says when a lone encounter's heroes have changed in the library."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame

from huun.core.errors import HuunError
from huun.core.i18n import joined, msg
from huun.core.identity import Known, known_as
from huun.core.model import CharacterDocument, Document
from huun.drawing.palette import CAUTION
from huun.games.shared.encounter.fighter_rows import differs, refreshed
from huun.storage.library import Stamp, stamp_of
from huun_desktop.documents.binding import Binder
from huun_desktop.documents.library_access import LibraryEntry
from huun_desktop.games.shared.encounter.kit import Kit
from huun_desktop.games.shared.encounter.picker import own_heroes
from huun_desktop.widgets.basics import Label, button, picture, row, show_if
from huun_desktop.widgets.language import say

_REFRESH = msg("Refresh from the library")
# Typing does not wait for the library.
_DELAY_MS = 120


class StaleCopies(QFrame):
    def __init__(self, kit: Kit, bind: Binder[Any, Any]) -> None:
        super().__init__()
        self._kit, self._document = kit, bind.document
        self._read: dict[Path, tuple[Stamp | None, Document]] = {}
        self._line = Label(size=13, colour=CAUTION.dark, wrap=True)
        self.setObjectName("card")
        refresh = button(_REFRESH, self._refresh, "redo")
        self.setLayout(row(picture("actions/warning", 16, CAUTION.dark), (self._line, 1), refresh, margin=(10, 3)))
        self.hide()
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._look)
        # A campaign's scene has no copies.
        if not self._document.whole:
            bind.watch(self._timer.start)
            self._document.library.changed.connect(self._timer.start)

    def _load(self, entry: LibraryEntry) -> Document | None:
        try:
            if entry.edit_tab or not entry.path:
                return entry.load()
            if entry.path not in self._read or self._read[entry.path][0] != stamp_of(entry.path):
                self._read[entry.path] = stamp_of(entry.path), entry.load()
        except HuunError:
            return None
        return self._read[entry.path][1]

    def _newer(self) -> dict[int, CharacterDocument]:
        """By row. Nobody is guessed from among namesakes."""
        copies = {n: row.sheet for n, row in enumerate(self._document.data.fighters) if not row.sheet.is_foe}
        entries = own_heroes(self._kit, self._document) if copies else []
        known = [Known(say(entry.title), entry.identity) for entry in entries]
        newer = {}
        for index, copy in copies.items():
            found = known_as(copy, known)
            hero = self._load(entries[found[0]]) if len(found) == 1 else None
            if isinstance(hero, CharacterDocument) and hero.kind == self._kit.hero.id and differs(copy, hero):
                newer[index] = hero
        return newer

    def _look(self) -> None:
        parent = self.parentWidget()
        if parent and parent.isVisible():
            names = joined(dict.fromkeys(hero.title for hero in self._newer().values()))
            self._line.shows(msg("The copy here differs from the library’s hero: {names}.", names=names))
            show_if(self, names)

    def _refresh(self) -> None:
        self._document.edit(_REFRESH, lambda encounter: refreshed(encounter, self._newer()))
        self._look()
