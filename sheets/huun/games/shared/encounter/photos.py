"""A fight's copies of the sheets have no photos. They stay in the set-up's rows."""

from collections.abc import Sequence
from typing import Any


def photos_of(sheets: Sequence[Any], rows: Sequence[Any]) -> tuple[str, ...]:
    """One for each of a fight's sheets, empty if it has none. A row may have moved since the fight began."""
    by_id = {row.sheet.id: row.sheet.portrait for row in rows if row.sheet.id}

    def photo(index: int, sheet: Any) -> str:
        own = rows[index].sheet if index < len(rows) else None
        # Not just any namesake's, who may be hidden from the players.
        found: str = own.portrait if own and (own.id, own.name) == (sheet.id, sheet.name) else by_id.get(sheet.id, "")
        return found

    return tuple(photo(index, sheet) for index, sheet in enumerate(sheets))
