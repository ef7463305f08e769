"""A table's cells, and the limits on them."""

from msgspec import Struct, field

from huun.core.errors import HuunError
from huun.core.i18n import Words, msg

MAX_BYTES = 20_000_000
MAX_ROWS = 3_000
MAX_COLUMNS = 200
MAX_CELL = 100_000
MAX_TEXT = 10_000_000
OTHER_FORMAT = msg("it is not an XLSX, ODS, XLS or CSV table; open it in your spreadsheet and save it as XLSX or CSV")

Cell = str | int
_BLANK = " \t\r\n\xa0\u2007\u2009\u202f\u200b\ufeff\x1a"


class Sheet(Struct):
    name: str = ""
    # The cells that hold anything, by row and column, both counted from 1.
    rows: dict[int, dict[int, str]] = field(default_factory=dict)
    # Cells with no value to read, and why.
    faults: dict[tuple[int, int], Words] = field(default_factory=dict)
    hidden_rows: set[int] = field(default_factory=set)


class Grid:
    """Filled cell by cell, so that a refusal comes as soon as a limit is passed."""

    def __init__(self) -> None:
        self.sheets: list[Sheet] = []
        self.remarks: list[Words] = []
        # That of a text file. A workbook has none to choose.
        self.encoding = ""
        self._rows = self._text = 0

    def put(self, row: int, column: int, text: str) -> None:
        """Into the last sheet."""
        if len(text) > MAX_CELL:
            raise too_long(row)
        self._text += len(text)
        if not (text := text.strip(_BLANK)):
            return
        rows = self.sheets[-1].rows
        self._rows += row not in rows
        if self._rows > MAX_ROWS:
            raise HuunError(msg("it has more than {n} filled rows; split it into smaller tables", n=MAX_ROWS))
        if column > MAX_COLUMNS:
            raise HuunError(msg("row {row} goes on past column {n}", row=row, n=MAX_COLUMNS))
        if self._text > MAX_TEXT:
            raise HuunError(msg("it holds more than {n} million characters", n=MAX_TEXT // 1_000_000))
        rows.setdefault(row, {})[column] = text


def too_long(row: int) -> HuunError:
    return HuunError(msg("a cell in row {row} is longer than {n} characters", row=row, n=MAX_CELL))


def formula_error(text: str) -> Words:
    return msg("The formula here gives the error {error}.", error=text[:20])


def letters(column: int) -> str:
    """A column as spreadsheets name it: A, Z, AA."""
    before, last = divmod(column - 1, 26)
    return (letters(before) if before else "") + chr(ord("A") + last)
