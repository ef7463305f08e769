"""The foes that a fight may be designed from: a people or a place of ours, or the user's own."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from huun.core.assets import ASSETS
from huun.core.i18n import Translator
from huun.core.rule_tables import Entry, entries, read_example, read_rules
from huun.games.hunger.model.hero import Foe, Hero

# Of one of the user's own, against four heroes.
_MOST_OWN, _MOST_OWN_GIANTS = 16, 2


class Band(Entry, frozen=True, kw_only=True):
    troops: tuple[str, ...]
    leaders: tuple[str, ...] = ()


class Candidate(Struct, frozen=True):
    sheet: Hero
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


_tables = read_rules("hunger", "bands")
BANDS = entries(Band, _tables["bands"])


def ready_made(say: Translator, band: str = "") -> Pool:
    """Of one of BANDS, or of them all."""
    bands = (BANDS[band],) if band else tuple(BANDS.values())
    folder, keys = (
        ASSETS / "examples" / Foe().kind,
        sorted({key for each in bands for key in each.troops + each.leaders}),
    )
    sheets = {key: Foe.model_validate(read_example(folder / f"{key}.huun", say)) for key in keys}
    return Pool({key: Candidate(sheet, **_tables["foes"][key]) for key, sheet in sheets.items()}, bands)


def own(sheets: Sequence[Hero]) -> Pool:
    """Any of them may stand beside any other."""
    unlike = (sheet for index, sheet in enumerate(sheets) if sheet not in sheets[:index])
    foes = {
        str(index): Candidate(sheet, _MOST_OWN_GIANTS if sheet.creature.parts else _MOST_OWN)
        for index, sheet in enumerate(unlike)
    }
    return Pool(foes, (Band(id="own", source="ours", troops=tuple(foes)),))
