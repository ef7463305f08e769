"""The rows of the library's list: which there are, and in what order."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import get_args

from msgspec import Struct

from huun.core.i18n import Translator, Words, joined, msg, searchable
from huun.games.kind import Role
from huun.games.registry import KINDS, game_of
from huun.storage.library import Card
from huun_desktop.documents.library_access import LibraryEntry
from huun_desktop.documents.library_service import as_entry, ready_made
from huun_desktop.documents.workspace import Workspace
from huun_desktop.library.shelves import Shelf, campaigns, game_on, party_of
from huun_desktop.widgets.language import alphabetical, say, translator


class Heading(Struct, frozen=True):
    key: str
    title: Words
    count: int
    is_folded: bool
    # What its + makes.
    kinds: Sequence[str] = ()
    # A group within a section.
    minor: bool = False


class Note(Struct, frozen=True):
    title: Words
    tip: Words = ""


# A card is a file, and an entry is ready-made.
Row = Heading | Note | Card | LibraryEntry


def shown(row: Card | LibraryEntry, workspace: Workspace) -> Card | LibraryEntry:
    """An open tab's name and summary win over its file's."""
    tab = workspace.holding(row.path) if isinstance(row, Card) and not row.fault else None
    return as_entry(tab) if tab else row


def fault_of(row: Row) -> Words:
    return row.fault if isinstance(row, Card) else ""


def spoken(row: Row) -> str:
    if isinstance(row, Heading | Note):
        return say(row.title)
    return _line(translator(), row.title, fault_of(row) or row.summary)


@lru_cache(maxsize=20_000)
def _line(language: Translator, title: Words, second: Words) -> str:
    return language(joined((title, second)))


def tip_of(row: Row) -> Words:
    if isinstance(row, Heading | Note):
        return row.tip if isinstance(row, Note) else ""
    if fault := fault_of(row):
        return msg("Could not open {file}: {cause}.", file=row.path, cause=fault)
    origin = msg("ours, not the book’s") if isinstance(row, LibraryEntry) and row.ready_made else str(row.path or "")
    return joined((row.title, row.summary, origin), "\n")


def identity(row: Row) -> object:
    """The same for a row before and after the list is made anew."""
    return row.key if isinstance(row, Heading) else row.path if isinstance(row, Card) else row


_searchable = lru_cache(maxsize=20_000)(searchable)


def _is_found(words: Sequence[str], row: Card | LibraryEntry) -> bool:
    text = _searchable(f"{spoken(row)} {row.path.stem if row.path else ''}")
    return all(word in text for word in words)


def _sections() -> dict[Words, list[str]]:
    sections = defaultdict(list)
    for kind in sorted(KINDS.values(), key=lambda kind: get_args(Role).index(kind.role)):
        sections[kind.section].append(kind.id)
    return sections


def _by_group(cards: Sequence[Card]) -> dict[Words, list[Card]]:
    groups: dict[Words, list[Card]] = defaultdict(list)
    by_path = sorted(cards, key=lambda card: str(card.path))
    for card in sorted(by_path, key=lambda card: alphabetical(card.title)):
        if not card.inside:
            groups["recent"].append(card)
        elif card.kind in KINDS:
            groups[KINDS[card.kind].section].append(card)
        else:
            groups["damaged"].append(card)
    return groups


def _closed(folder: Path, cause: Words) -> Note:
    return Note(f"{folder.name}/", msg("Could not open {file}: {cause}.", file=folder, cause=cause))


def _campaign(workspace: Workspace, path: Path) -> list[Row]:
    party, is_folded = party_of(workspace, path), workspace.settings.folds.get("party", False)
    heading = Heading("party", msg("Party"), len(party), is_folded)
    return [campaigns(workspace)[path], heading, *(() if is_folded else party)]


def arranged(workspace: Workspace, query: str, shelf: Shelf) -> list[Row]:
    """A search looks on every shelf and inside folded groups, and leaves out those where it finds nothing."""
    library, folds, words = workspace.library, workspace.settings.folds, searchable(query).split()
    game = game_on(workspace, shelf)

    def is_shelved(kind: str) -> bool:
        if words or kind not in KINDS:
            return True
        # A campaign has all else in itself.
        return KINDS[kind].game == game and (isinstance(shelf, str) or KINDS[kind].role in ("foe", "dangers"))

    cards = (card for card in library.contents.cards.values() if is_shelved(card.kind))
    groups = _by_group([card for card in cards if not words or _is_found(words, card)])

    def is_folded(key: str, *, default: bool = False) -> bool:
        return not words and folds.get(key, default)

    def section(title: Words, kinds: Sequence[str]) -> Iterator[Row]:
        own, key = groups[title], kinds[0]
        ready = [each for kind in kinds for each in ready_made(kind, translator())]
        ready = [each for each in ready if _is_found(words, each)]
        if words and not own and not ready:
            return
        yield Heading(key, title, len(own), is_folded(key), kinds)
        if is_folded(key):
            return
        yield from own
        if ready:
            # Only the first section starts with them open, so that every heading is in view.
            shut = is_folded(f"{key}/ready", default=bool(own) or key != game_of(key).kinds[0])
            yield Heading(f"{key}/ready", msg("Ready-made"), len(ready), shut, minor=True)
            yield from () if shut else ready

    rows = _campaign(workspace, shelf) if isinstance(shelf, Path) and not words else []
    for title, kinds in _sections().items():
        if shelved := list(filter(is_shelved, kinds)):
            rows += section(title, shelved)
    closed = [] if words else [_closed(*each) for each in library.contents.closed.items()]
    others: list[tuple[str, Words, Sequence[Row]]] = [
        ("recent", msg("Recent"), groups["recent"]),
        ("damaged", msg("Unreadable"), [*closed, *groups["damaged"]]),
    ]
    for key, title, members in others:
        if members:
            rows += [Heading(key, title, len(members), is_folded(key)), *(() if is_folded(key) else members)]
    return rows or [Note(msg("Nothing found"))]
