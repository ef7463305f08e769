"""Which file each hero of a fight goes back to. An encounter names no paths, so heroes are found by id or name."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from huun.core.errors import HuunError
from huun.core.i18n import Words, msg
from huun.core.identity import Known, known_as
from huun.core.model import Document
from huun.games.karma.encounter.aftermath import Outcome, outcomes, written_back
from huun.games.karma.model.character import Character
from huun.games.karma.model.encounter import Fight, Plan
from huun.games.shared.encounter.hero_files import HeroFile, Revise, Writing, locate, write_all
from huun.games.shared.encounter.names import name_of


class HeroLink(NamedTuple):
    outcome: Outcome
    name: Words
    # The fight's copy.
    sheet: Character
    file: HeroFile[Character]
    written: bool

    @property
    def owed(self) -> bool:
        return not self.written and any(self.outcome.lines())

    @property
    def pending(self) -> bool:
        return self.owed and self.file.hero is not None


def _character(data: Document, path: Path) -> Character:
    if not isinstance(data, Character) or data.is_foe:
        raise HuunError(msg("{file} holds no character of Karma.", file=path.name))
    return data


def link_heroes(
    fight: Fight,
    plan: Plan,
    library: Sequence[tuple[Known, Path | None]],
    chosen: Callable[[int], Path | None],
    load: Callable[[Path], Document],
) -> list[HeroLink]:
    """A foe who fought on the heroes' side has no file to go back to."""

    def link(found: Outcome) -> HeroLink:
        state = fight.combatants[found.who]
        sheet = fight.sheets[state.sheet]
        named = [library[n][1] for n in known_as(sheet, [one for one, _ in library])]
        file = locate(named, chosen(found.who), lambda path: _character(load(path), path), copy=bool(state.number))
        return HeroLink(found, name_of(fight, found.who), sheet, file, state.written_back)

    return [
        link(found) for found in outcomes(fight, plan) if not fight.sheets[fight.combatants[found.who].sheet].is_foe
    ]


def _written(found: Outcome, path: Path, data: Document) -> Character:
    return written_back(_character(data, path), found)


def write_heroes(links: Iterable[HeroLink], revise: Revise) -> tuple[dict[Path, int], list[Words]]:
    filed = ((link, link.file.path) for link in links)
    return write_all(
        (Writing(one.outcome.who, one.name, path, partial(_written, one.outcome, path)) for one, path in filed if path),
        revise,
    )


def as_new_hero(link: HeroLink, rows: Iterable[Character]) -> Character:
    """With the story and the portrait, which the set-up's `rows` have and the fight's copy lacks."""
    whole = next((row for row in rows if (row.id, row.name) == (link.sheet.id, link.sheet.name)), link.sheet)
    sheet = link.sheet.changed(story=whole.story, notes=whole.notes, portrait=whole.portrait, grown=(), stolen=())
    return written_back(sheet, link.outcome)
