"""A fight's heroes and the window's library: the files chosen by hand, and the writing as steps that can be undone."""

from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path

from msgspec import Struct

from huun.core.errors import HuunError
from huun.core.i18n import Words, joined, msg
from huun.core.identity import Known
from huun.core.model import Document
from huun.games.hunger.encounter import aftermath
from huun.games.hunger.encounter.aftermath import Review
from huun.games.hunger.encounter.hero_links import HeroLink, link_heroes, write_heroes
from huun_desktop.games.hunger.encounter.open_encounter import OpenEncounter
from huun_desktop.games.hunger.encounter.picker import own_heroes
from huun_desktop.widgets.language import say


class _Chosen(Struct, frozen=True):
    path: Path | None = None


def _slot(review: Review) -> str:
    return f"{review.state.number} {review.sheet.name}"


def choose(document: OpenEncounter, review: Review, path: Path) -> None:
    document.session.keep(_Chosen(path.resolve()), _slot(review))
    document.changed.emit()


def links_of(document: OpenEncounter) -> list[HeroLink]:
    if (fight := document.data.fight) is None:
        return []
    library = own_heroes(document)

    def load(path: Path) -> Document:
        from_file = partial(document.library.reader.load, path)
        return next((entry.load for entry in library if entry.path == path), from_file)()

    names = [(Known(say(entry.title), entry.identity), entry.path) for entry in library]
    return link_heroes(
        fight, names, lambda review: document.session.of(_Chosen, _slot(review)).path, load, document.data.forecast
    )


def write_back(document: OpenEncounter, links: Iterable[HeroLink]) -> list[Words]:
    """Returns what went wrong."""
    step = msg("After the fight: {encounter}", encounter=document.title)
    written, failures = write_heroes(links, lambda path, change: document.library.revise(path, step, change))
    _mark_written(document, written)
    return failures


def save_as_new(document: OpenEncounter, review: Review, path: Path) -> None:
    """It counts as written back, or the card would offer to undo whatever care the hero gets next."""
    if document.library.is_open(path):
        raise HuunError(msg("{file} is open in another tab. Close it, or choose another name.", file=path.name))
    document.library.save(aftermath.as_hero(document.data, review), path)
    document.session.keep(_Chosen(path.resolve()), _slot(review))
    _mark_written(document, {path: review.who})


def _mark_written(document: OpenEncounter, written: Mapping[Path, int]) -> None:
    if written and (fight := document.data.fight):
        for who in written.values():
            fight = fight.put(("combatants", who, "written_back"), True)
        document.edit(msg("Mark as written back"), lambda encounter: encounter.changed(fight=fight))
        document.remarked.emit(msg("Written to {files}.", files=joined(path.name for path in written)))
