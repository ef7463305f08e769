"""Design to a risk, with a game's foes and the user's own."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import partial

from PySide6.QtWidgets import QWidget

from huun.core.errors import HuunError
from huun.core.i18n import Words, joined, msg
from huun.core.model import CharacterDocument
from huun.games.kind import AnyKind
from huun.games.shared.charts import share_words
from huun.games.shared.design import bands, wording
from huun.games.shared.design.requests import Design, DesignQuestion, Designs
from huun.games.shared.encounter.fighter_rows import tally
from huun.games.shared.encounter.model import Encounter
from huun.games.shared.forecast.result_words import HEADLINES
from huun_desktop.documents.library_access import LibraryAccess
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.games.shared.design_dialog import DesignDialog, FoeLine, Offer
from huun_desktop.games.shared.encounter.kit import SET_UP_PAGE
from huun_desktop.widgets.fields import Options, named
from huun_desktop.widgets.language import translator

_OWN, _PRESENT = "own", "present"


class Designer:
    """`take` is given the setting with the chosen foes in it."""

    def __init__(
        self,
        designs: Designs,
        foe: AnyKind,
        setting: Encounter,
        library: LibraryAccess,
        take: Callable[[Encounter], object],
        taking: Words,
        about: Words,
    ) -> None:
        self._setting, self._library, self._take, self.taking, self.about = setting, library, take, taking, about
        self._designs, self._foe = designs, foe
        self._loaded: dict[str, bands.Pool] = {}
        present = [(_PRESENT, msg("The foes who are here now"))] if wording.foes_of(setting) else []
        self.pools: Options = [
            ("", msg("Any ready-made foe")),
            *named(designs.bands.listed),
            (_OWN, msg("My own foes")),
            *present,
        ]

    def _own_foes(self) -> list[CharacterDocument]:
        found = []
        for entry in self._library.entries(self._foe.id):
            # A file may have been damaged since the library read it.
            with suppress(HuunError):
                found += [] if entry.ready_made else [self._designs.as_fighter(entry.load()).sheet]
        return found

    def _pool(self, key: str) -> bands.Pool:
        if key not in self._loaded:
            if key in (_OWN, _PRESENT):
                present = [row.sheet for row in wording.foes_of(self._setting)]
                self._loaded[key] = self._designs.bands.own(self._own_foes() if key == _OWN else present)
            else:
                self._loaded[key] = self._designs.bands.ready_made(translator(), key)
        return self._loaded[key]

    def foes(self, pool: str) -> dict[str, Words]:
        return {key: foe.sheet.title for key, foe in self._pool(pool).foes.items()}

    def ask(self, pool: str, barred: Collection[str], risk: float, seed: int) -> Sequence[DesignQuestion]:
        return self._designs.ask(self._setting, self._pool(pool).without(barred), risk, seed)

    def offer(self, pool: str, barred: Collection[str], answer: Design) -> Offer | None:
        if (found := answer.checked) is None:
            return None
        encounter = self._designs.against(self._setting, self._pool(pool).without(barred), answer.line_up)
        foes = [
            FoeLine(self._designs.emblem(row.sheet), tally(row), wording.row_note(row))
            for row in wording.foes_of(encounter)
        ]
        details = (joined((HEADLINES[0], share_words(found.heroes_win)), ": "), self._designs.opening_words(encounter))
        return Offer(foes, found.hero_death, details, partial(self._take, encounter))


def design_foes(designs: Designs, foe: AnyKind, document: AnyDocument, parent: QWidget) -> None:
    def take(designed: Encounter) -> None:
        document.edit(msg("Design to a risk"), lambda _: designed)
        document.turn_to(SET_UP_PAGE)

    about = msg("For this fight’s heroes as they stand, with its ambush and tactics. They replace its foes.")
    DesignDialog(parent, Designer(designs, foe, document.data, document.library, take, msg("Take these"), about))
