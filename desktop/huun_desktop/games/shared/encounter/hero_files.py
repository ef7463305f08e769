"""A fight's heroes and the window's library: their files, and the writing as steps that can be undone."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from huun.core.errors import HuunError
from huun.core.i18n import joined, msg
from huun.core.identity import Known
from huun.core.model import Document
from huun.games.shared.encounter.hero_files import Revise
from huun.storage.atomic_write import file_name
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.games.shared.encounter.kit import Kit
from huun_desktop.games.shared.encounter.picker import own_heroes
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.language import say


class _Chosen(dict[str, Path]):
    """By a hero's number and name."""


class HeroFiles:
    def __init__(self, kit: Kit, document: AnyDocument) -> None:
        self._kit, self._document, self._library = kit, document, own_heroes(kit, document)
        self.known = [(Known(say(entry.title), entry.identity), entry.path) for entry in self._library]

    def load(self, path: Path) -> Document:
        from_file = partial(self._document.library.reader.load, path)
        return next((entry.load for entry in self._library if entry.path == path), from_file)()

    def _slot(self, who: int) -> str:
        fight = self._document.data.fight
        return f"{fight.combatants[who].number} {fight.sheets[fight.combatants[who].sheet].name}"

    def chosen(self, who: int) -> Path | None:
        """By hand."""
        return self._document.session.of(_Chosen).get(self._slot(who))

    def choose(self, who: int, path: Path) -> None:
        self._document.session.of(_Chosen)[self._slot(who)] = path.resolve()
        self._document.changed.emit()

    def pick(self, parent: QWidget, who: int, near: Path | None) -> None:
        folder = near.parent if near else self._document.folder
        if path := dialogs.pick_file(parent, msg("The hero’s own file"), folder, msg("Huun files"), ["huun"]):
            self.choose(who, path)

    @property
    def revise(self) -> Revise:
        step = msg("After the fight: {encounter}", encounter=self._document.title)
        return lambda path, change: self._document.library.revise(path, step, change)

    def save_as_new(self, parent: QWidget, who: int, hero: Document) -> None:
        """It counts as written back, or the card would offer to undo whatever care the hero gets next."""
        library = self._document.library
        # A dialog cannot start in a folder that is not there yet.
        with suppress(OSError):
            library.folder.mkdir(parents=True, exist_ok=True)
        suggested = library.folder / file_name(hero.name, self._kit.hero.id, ".huun")
        if path := dialogs.pick_destination(parent, msg("Save as"), suggested, msg("Huun files")):
            with dialogs.telling_errors(parent):
                if library.is_open(path):
                    taken = msg("{file} is open in another tab. Close it, or choose another name.", file=path.name)
                    raise HuunError(taken)
                library.save(hero, path)
                self._document.session.of(_Chosen)[self._slot(who)] = path.resolve()
                self.mark_written({path: who})

    def mark_written(self, written: Mapping[Path, int]) -> None:
        if written and (fight := self._document.data.fight):
            for who in written.values():
                fight = fight.put(("combatants", who, "written_back"), True)
            self._document.edit(msg("Mark as written back"), lambda encounter: encounter.changed(fight=fight))
            self._document.remarked.emit(msg("Written to {files}.", files=joined(path.name for path in written)))
