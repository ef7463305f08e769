"""Which file each hero of a fight goes back to. An encounter names no paths, so heroes are found by name."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path

from msgspec import Struct

from huun.core.errors import HuunError
from huun.core.i18n import Words, folded, joined, msg
from huun.core.model import Document
from huun.games.hunger.combat.names import name_of
from huun.games.hunger.encounter import aftermath
from huun.games.hunger.encounter.aftermath import Review
from huun.games.hunger.kinds import HERO
from huun.games.hunger.model.hero import Hero
from huun.storage import files
from huun_desktop.documents.library_access import LibraryEntry
from huun_desktop.games.hunger.encounter.open_encounter import OpenEncounter
from huun_desktop.games.hunger.encounter.picker import own_heroes
from huun_desktop.widgets.language import say


class HeroLink(Struct, frozen=True):
    review: Review
    path: Path | None = None
    # As the file, or its open tab, has the hero now.
    hero: Hero | None = None
    trouble: Words = ""
    namesakes: tuple[Path, ...] = ()
    # Neither a file nor a tab has this name.
    homeless: bool = False

    @property
    def pending(self) -> bool:
        hero = self.hero
        return hero is not None and not self.review.state.written_back and self.review.written_into(hero) != hero

    @property
    def drift(self) -> Words:
        return self.review.drift(self.hero) if self.hero and self.pending else ""


class _Chosen(Struct, frozen=True):
    path: Path | None = None


def _slot(review: Review) -> str:
    return f"{review.state.number} {review.sheet.name}"


def choose(document: OpenEncounter, review: Review, path: Path) -> None:
    document.session.keep(_Chosen(path.resolve()), _slot(review))
    document.changed.emit()


def _hero(data: Document, path: Path) -> Hero:
    if not isinstance(data, Hero) or data.kind != HERO.id:
        raise HuunError(msg("{file} holds no hero of Insatiable Hunger.", file=path.name))
    return data


def _home(
    document: OpenEncounter, review: Review, library: Sequence[LibraryEntry], named: Sequence[LibraryEntry]
) -> HeroLink:
    paths = tuple(entry.path for entry in named if entry.path)
    path = document.session.of(_Chosen, _slot(review)).path
    if path is None:
        if len(paths) > 1 or (paths and review.state.number):
            return HeroLink(
                review, trouble=msg("Several heroes have this name. Choose the right file."), namesakes=paths
            )
        if not paths:
            unsaved = msg("This hero is open but has never been saved. Save that tab first.")
            trouble = unsaved if named else msg("The library has no hero of this name.")
            return HeroLink(review, trouble=trouble, homeless=not named)
        path = paths[0]
    entry = next((entry for entry in library if entry.path == path), None)
    try:
        return HeroLink(review, path, _hero(entry.load() if entry else files.load(path), path), namesakes=paths)
    except HuunError as error:
        return HeroLink(review, path, trouble=error.words, namesakes=paths)


def homes(document: OpenEncounter) -> list[HeroLink]:
    if (fight := document.data.fight) is None:
        return []
    library = own_heroes(document)
    by_name: dict[str, list[LibraryEntry]] = {}
    for entry in library:
        by_name.setdefault(folded(say(entry.title)), []).append(entry)
    reviews = (Review(fight, who) for who in aftermath.reviewed(fight, by_name))
    return [_home(document, review, library, by_name.get(folded(review.sheet.name), ())) for review in reviews]


def _written(review: Review, path: Path, data: Document) -> Hero:
    return review.written_into(_hero(data, path))


def write_back(document: OpenEncounter, chosen: Iterable[HeroLink]) -> list[Words]:
    """Returns what went wrong. A file that cannot be written does not hold up the others."""
    failures: list[Words] = []
    written: dict[Path, int] = {}
    step = msg("After the fight: {encounter}", encounter=document.title)
    for home in chosen:
        review, path = home.review, home.path
        name = name_of(review.fight, review.who)
        if path is None:
            continue
        if path in written:
            failures.append(msg("{name}: {file} has just taken another hero’s wounds.", name=name, file=path.name))
            continue
        try:
            document.library.revise(path, step, partial(_written, review, path))
        except HuunError as error:
            failures.append(joined((name, error.words), ": "))
        else:
            written[path] = review.who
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
