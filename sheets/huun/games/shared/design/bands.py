"""The foes that a fight may be designed from: a people or a place of ours, or the user's own."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from msgspec import Struct

from huun.core.assets import ASSETS
from huun.core.i18n import Translator
from huun.core.model import CharacterDocument
from huun.core.rule_tables import Entry, entries, read_example, read_rules


class Band(Entry, frozen=True, kw_only=True):
    troops: tuple[str, ...]
    leaders: tuple[str, ...] = ()


class Candidate(Struct, frozen=True):
    sheet: CharacterDocument
    most: int
    wild: bool = False
    distance: int | None = None


class Pool(Struct, frozen=True):
    """The bands name their foes by these keys."""

    foes: dict[str, Candidate]
    bands: tuple[Band, ...]

    def without(self, keys: Iterable[str]) -> "Pool":
        barred = set(keys)
        return Pool({key: foe for key, foe in self.foes.items() if key not in barred}, self.bands)


class Bands:
    """A game's, from its `bands` table. `most_own` says how many of one of the user's foes may face four heroes."""

    def __init__(self, game: str, foe: type[CharacterDocument], most_own: Callable[[Any], int]) -> None:
        tables = {name.removeprefix(f"{game}_"): table for name, table in read_rules(game, "bands").items()}
        self.listed, self._limits, self._foe, self._most_own = (
            entries(Band, tables["bands"]),
            tables["foes"],
            foe,
            most_own,
        )

    def ready_made(self, say: Translator, band: str = "") -> Pool:
        """Of one of those listed, or of them all."""
        bands = (self.listed[band],) if band else tuple(self.listed.values())
        folder = ASSETS / "examples" / self._foe.model_fields["kind"].default
        keys = sorted({key for each in bands for key in each.troops + each.leaders})
        sheets = {key: self._foe.model_validate(read_example(folder / f"{key}.huun", say)) for key in keys}
        return Pool({key: Candidate(sheet, **self._limits[key]) for key, sheet in sheets.items()}, bands)

    def own(self, sheets: Sequence[CharacterDocument]) -> Pool:
        """Any of them may stand beside any other."""
        unlike = (sheet for index, sheet in enumerate(sheets) if sheet not in sheets[:index])
        foes = {str(index): Candidate(sheet, self._most_own(sheet)) for index, sheet in enumerate(unlike)}
        return Pool(foes, (Band(id="own", source="ours", troops=tuple(foes)),))
