"""A fight's copies of the sheets have no photos. They stay in the set-up's rows, which may since have moved."""

from collections.abc import Hashable, Sequence
from typing import Any


def _who(sheet: Any) -> Hashable:
    return sheet.id or (sheet.name, frozenset(sheet.face.items()))


def photos_of(sheets: Sequence[Any], rows: Sequence[Any]) -> list[str]:
    """One for each of a fight's sheets, empty if it has none."""
    found: dict[Hashable, str] = {}
    for row in rows:
        who, photo = _who(row.sheet), row.sheet.portrait
        # Where two rows cannot be told apart, the photo may be that of one who is hidden from the players.
        found[who] = photo if found.get(who, photo) == photo else ""
    return [found.get(_who(sheet), "") for sheet in sheets]
