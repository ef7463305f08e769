"""Which file each hero of a fight goes back to. An encounter names no paths, so heroes are found by id or name."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

from msgspec import Struct

from huun.core.errors import HuunError
from huun.core.i18n import Words, msg
from huun.core.identity import Known, known_as
from huun.core.model import Document
from huun.games.hunger.encounter.aftermath import Review, reviewed
from huun.games.hunger.encounter.losses import losses
from huun.games.hunger.model.encounter import Fight
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.model.tactics import Plan
from huun.games.shared.encounter.hero_files import Revise, Writing, locate, write_all
from huun.games.shared.encounter.names import name_of


class HeroLink(Struct, frozen=True):
    review: Review
    path: Path | None = None
    # As the file, or its open tab, has the hero now.
    hero: Hero | None = None
    trouble: Words = ""
    namesakes: tuple[Path, ...] = ()
    # Neither a file nor a tab has this name.
    unfiled: bool = False

    @property
    def pending(self) -> bool:
        hero = self.hero
        return hero is not None and not self.review.state.written_back and self.review.written_into(hero) != hero

    @property
    def drift(self) -> Words:
        return self.review.drift(self.hero) if self.hero and self.pending else ""


def _hero(data: Document, path: Path) -> Hero:
    if not isinstance(data, Hero) or data.is_foe:
        raise HuunError(msg("{file} holds no hero of Insatiable Hunger.", file=path.name))
    return data


def _link(
    review: Review, named: Sequence[Path | None], path: Path | None, load: Callable[[Path], Document]
) -> HeroLink:
    return HeroLink(review, *locate(named, path, lambda path: _hero(load(path), path), copy=bool(review.state.number)))


def link_heroes(
    fight: Fight,
    library: Sequence[tuple[Known, Path | None]],
    chosen: Callable[[Review], Path | None],
    load: Callable[[Path], Document],
    plan: Plan | None = None,
) -> list[HeroLink]:
    """`library` has each hero and their file, or None if never saved. A file `chosen` by hand wins over the name."""
    known = [one for one, _ in library]
    lost = losses(fight, plan or Plan())
    reviews = (Review(fight, who, lost.get(who)) for who in reviewed(fight, known))
    return [
        _link(review, [library[n][1] for n in known_as(review.sheet, known)], chosen(review), load)
        for review in reviews
    ]


def _written(review: Review, path: Path, data: Document) -> Hero:
    return review.written_into(_hero(data, path))


def write_heroes(links: Iterable[HeroLink], revise: Revise) -> tuple[dict[Path, int], list[Words]]:
    reviews = ((link.review, link.path) for link in links)
    return write_all(
        (
            Writing(one.who, name_of(one.fight, one.who), path, partial(_written, one, path))
            for one, path in reviews
            if path
        ),
        revise,
    )
