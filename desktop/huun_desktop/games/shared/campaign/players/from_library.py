"""Ticking the library's heroes and encounters for a campaign. Their files are only read."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec import Struct
from PySide6.QtWidgets import QWidget

from huun.core.errors import HuunError
from huun.core.i18n import Words, joined, msg
from huun.core.identity import Known, Someone, are_the_same
from huun.core.model import CharacterDocument, Document
from huun.games.kind import AnyKind
from huun.games.shared.campaign.fights.lone_encounters import left_behind, strangers, with_encounters
from huun.games.shared.campaign.fights.scene_fights import AnyFights
from huun.games.shared.campaign.players.membership import under_their_rules, welcomed
from huun.games.shared.campaign.players.returned import Sheets, candidates
from huun_desktop.documents.library_access import LibraryEntry
from huun_desktop.documents.library_service import describe
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.games.shared.campaign.players.arrivals import rules_lines, take
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.basics import button, column, hint, page, row
from huun_desktop.widgets.language import say
from huun_desktop.widgets.tick_list import A_TABLE, TickList

_TITLE = msg("From the library")
# A folder with more is an archive.
_AN_ADVENTURE = 30


class LoneScenes(Struct, frozen=True):
    """A game's documents that can become scenes."""

    kind: AnyKind
    # Each is given the campaign and those documents.
    added: Callable[[Any, Sequence[Any]], Any]
    left_behind: Callable[[Any, Sequence[Any]], Iterable[Words]]
    # The copies of heroes that one of them holds.
    heroes: Callable[[Any], Iterable[CharacterDocument]] = lambda _: ()
    command: Words = msg("Heroes and encounters from the library…")


def lone_encounters(kind: AnyKind, fights: AnyFights) -> LoneScenes:
    return LoneScenes(kind, partial(with_encounters, fights), partial(left_behind, fights), partial(strangers, ()))


def _as_entry(one: CharacterDocument) -> LibraryEntry:
    return LibraryEntry(one.kind, one.title, *describe(one), None, lambda: one, identity=one.id)


def _without_files(scenes: LoneScenes, fights: Sequence[LibraryEntry], known: Sequence[Someone]) -> list[LibraryEntry]:
    """The heroes who are nowhere but in these encounters, each once."""
    found: list[CharacterDocument] = []
    for entry in fights:
        # One that cannot be read is named if it is ticked.
        with suppress(HuunError):
            for one in scenes.heroes(entry.load()):
                if not any(one == other or are_the_same(one, other) for other in (*known, *found)):
                    found.append(one)
    return list(map(_as_entry, found))


class LibraryDialog(dialogs.Dialog):
    def __init__(self, sheets: Sheets, scenes: LoneScenes, document: AnyDocument, parent: QWidget) -> None:
        super().__init__(parent.window(), _TITLE)
        self._sheets, self._scenes, self._document, self._window = sheets, scenes, document, parent.window()
        present, is_empty = {one.id for one in document.view.members}, not document.data.party
        heroes = [each for each in document.library.entries(sheets.kind.id) if each.identity not in present]
        own = [each for each in heroes if not each.ready_made]
        fights = [each for each in document.library.entries(scenes.kind.id) if not each.ready_made]
        afresh = is_empty and not document.data.evenings
        known: list[Someone] = [*document.view.members, *(Known(say(each.title), each.identity) for each in own)]
        copies = _without_files(scenes, fights[:_AN_ADVENTURE], known)
        lists = (
            (sheets.kind.section, "", own, is_empty and len(own) <= A_TABLE),
            (msg("Only in encounters"), "", copies, is_empty and not own and len(copies) <= A_TABLE),
            (scenes.kind.section, msg("become an evening’s scenes"), fights, afresh and len(fights) <= _AN_ADVENTURE),
            (msg("Ready-made"), msg("ours, not the book’s"), [each for each in heroes if each.ready_made], False),
        )
        self._lists = [
            TickList(title, note, entries, ticked=ticked) for title, note, entries, ticked in lists if entries
        ]
        about = hint(msg("The campaign takes copies. The library’s files stay as they are."))
        add = dialogs.on_enter(button(msg("Add to the campaign"), self._add, "add", main=True))
        buttons = row(None, button(dialogs.CANCEL, self.reject), add, margin=(14, 8))
        self.present(column((page(about, *self._lists), 1), buttons, gap=0), 580, 560)

    def _loaded(self, entry: LibraryEntry) -> Document:
        data = entry.load()
        if entry.ready_made:
            made: Document = self._sheets.kind.made(data)
            return made
        return data if data.name.strip() else data.changed(name=say(entry.title))

    def _add(self) -> None:
        with dialogs.telling_errors(self):
            if not (chosen := [self._loaded(entry) for each in self._lists for entry in each.ticked]):
                raise HuunError(msg("Tick at least one."))
            self.accept()
            self._gather(chosen)

    def _gather(self, chosen: Sequence[Document]) -> None:
        party, document = self._sheets.party, self._document
        fights = [each for each in chosen if each.kind == self._scenes.kind.id]
        newcomers: list[CharacterDocument] = []
        returns: list[CharacterDocument] = []
        for one in (each for each in chosen if isinstance(each, CharacterDocument)):
            (returns if candidates(party, document.data, one)[0] else newcomers).append(one)

        def gathered(campaign: Any) -> Any:
            return self._scenes.added(welcomed(party, under_their_rules(campaign, chosen), newcomers), fights)

        if document.edit(_TITLE, gathered):
            left = list(self._scenes.left_behind(document.data, fights))
            lines = (*rules_lines(self._sheets, document, (*newcomers, *fights)), *left[:8], "…" if left[8:] else "")
            if words := joined(lines, "\n\n"):
                dialogs.tell(self._window, words, "icon")
        take(self._sheets, document, self._window, returns)
