"""Characters as a spreadsheet's rows, which import again with the same values."""

from collections.abc import Sequence
from pathlib import Path

from huun.core.errors import HuunError
from huun.core.i18n import Translator, Words, msg
from huun.core.model import Document
from huun.exchange.roster_import import rosters
from huun.exchange.spreadsheets.delimited import as_csv
from huun.exchange.spreadsheets.grid import MAX_CELL, MAX_ROWS, Cell
from huun.exchange.spreadsheets.styled import MAX_XLSX_CELL, as_xlsx
from huun.games.roster import quoted
from huun.games.shared.campaign.model import Campaign
from huun.storage.atomic_write import write_whole


def save_roster(documents: Sequence[Document], path: Path, say: Translator) -> list[Words]:
    """As XLSX or CSV, by the path's ending. A campaign gives its party. Returns what the table could not hold."""
    characters: list[Document] = []
    for document in documents:
        characters += document.party if isinstance(document, Campaign) else (document,)
    roster, is_xlsx = rosters(documents[0].kind if documents else "")[0], path.suffix.lower() == ".xlsx"
    longest = MAX_XLSX_CELL if is_xlsx else MAX_CELL - 1
    if len(characters) >= MAX_ROWS:
        raise HuunError(msg("A roster holds no more than {n} characters.", n=MAX_ROWS - 1))
    for stranger in (each for each in characters if each.kind not in roster.kinds):
        raise HuunError(msg("A roster has no columns for “{name}”.", name=quoted(say(stranger.title))))
    columns: list[list[Cell]] = []
    for column in roster.columns:
        cells = [column.write(character, say) for character in characters]
        if column.id == "name":
            # Or an empty sheet would be a blank row, and be lost.
            cells = [cell or say(character.title) for cell, character in zip(cells, characters, strict=True)]
        for cell, character in zip(cells, characters, strict=True):
            if len(str(cell)) > longest:
                words = msg(
                    "“{column}” of “{name}” is too long for a cell, which holds {n} characters.",
                    column=column.title,
                    name=quoted(say(character.title)),
                    n=longest,
                )
                raise HuunError(words)
        if any(cells) or column.id in ("name", "notes"):
            columns.append([say(column.title), *cells])
    rows = list(zip(*columns, strict=True))
    # Excel splits at the system's list separator, which is `;` where the decimal mark is a comma.
    write_whole(
        path, as_xlsx(rows, say(msg("Roster"))) if is_xlsx else as_csv(rows, ";" if say.language == "ru" else ",")
    )
    return [words for words in dict.fromkeys(map(roster.left_out, characters)) if words]
