"""CSV and its relatives."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice

from huun.core.errors import HuunError
from huun.core.i18n import msg
from huun.exchange.spreadsheets.grid import Cell, Grid, Sheet, too_long
from huun.storage.encodings import CODE_PAGES, encoding_title, is_unicode, likely_encodings

MAX_LINES = 50_000
MAX_CELLS = 500_000
_SEPARATORS = ",;\t|"
# A spreadsheet would run such text as a formula, so it travels behind an apostrophe.
_FORMULA = re.compile(r"'*\s*[=+\-@]")


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def read_delimited(raw: bytes, headings_in: Callable[[Iterable[str]], int], encoding: str = "") -> Grid:
    """Of the likely encodings and the separators, those win that give some early line the most known headings."""

    def fit(text: str, separator: str) -> int:
        lines = islice(filter(str.strip, io.StringIO(text[:200_000], newline=None)), 100)
        best = 0
        # A cell that is too long is reported later, in its row.
        with suppress(csv.Error):
            for cells in islice(csv.reader(lines, delimiter=separator, skipinitialspace=True), 30):
                best = max(best, headings_in(cells[:200]))
        return best

    def best_fit(encoding: str) -> int:
        return max(fit(raw[:200_000].decode(encoding, "replace"), separator) for separator in _SEPARATORS)

    grid = Grid()
    grid.encoding = encoding or max(likely_encodings(raw, CODE_PAGES), key=best_fit)
    if not encoding and not is_unicode(grid.encoding):
        words = msg(
            "The table is not in Unicode, so it was read as {encoding}. If names look wrong, choose another encoding.",
            encoding=encoding_title(grid.encoding),
        )
        grid.remarks.append(words)
    text = raw.decode(grid.encoding, "replace").removeprefix("\ufeff").rstrip("\0").replace("\0", "\ufffd")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    # Copied from a chat, with the fence around it.
    text = re.sub(r"^```\w*$", "", text, flags=re.MULTILINE) if text.startswith("```") else text
    if re.match(r"\s*<[!?a-zA-Z]", text):
        raise HuunError(msg("it is a web page or XML, not a table; save it from a spreadsheet as XLSX or CSV"))
    named = re.match(r'"?sep=(.)"?[,;\t ]*\n', text, re.IGNORECASE)
    # Spreadsheets hide that line, and do not count it as a row.
    text = text[named.end() :] if named else text
    separators = (named[1].strip('" ') or "," if named else "", *_SEPARATORS)[not named :]
    separator = max(separators, key=partial(fit, text))
    # Blank rows at the end may run to the bottom of the sheet.
    text = text.rstrip(f"\n{separator}")
    if text.count("\n") > MAX_LINES or text.count(separator) > MAX_CELLS:
        raise HuunError(msg("it has too many cells; delete the unused rows and columns"))
    grid.sheets.append(Sheet())
    for row, cells in enumerate(_records(io.StringIO(text).readlines(), separator), 1):
        for column, cell in enumerate(cells, 1):
            if cell:
                grid.put(row, column, unguarded(cell))
    return grid


def _records(lines: list[str], separator: str) -> Iterator[list[str]]:
    start = row = 0
    while start < len(lines):
        rest = map(lines.__getitem__, range(start, len(lines)))
        reader, done = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True), 0
        try:
            for cells in reader:
                row, done = row + 1, reader.line_num
                yield cells
            return
        except csv.Error as error:
            row, start = row + 1, start + done + 1
            if "field limit" in str(error) or len(lines[start - 1]) > csv.field_size_limit():
                raise too_long(row) from error
            # Typed quotes, as in `"Jaguar" Paw`, do no harm. One left open would swallow the rows below.
            if lines[start - 1].count('"') % 2:
                raise HuunError(msg("a quotation mark in row {row} is never closed", row=row)) from error
            yield next(csv.reader([lines[start - 1]], delimiter=separator, skipinitialspace=True))


def as_csv(rows: Iterable[Sequence[Cell]], separator: str) -> bytes:
    """Excel needs the byte order mark to see UTF-8, and ignores it after a `sep=` line, so there is none."""
    text = io.StringIO()
    # All text is quoted, or a spreadsheet set to another separator could find a formula inside a cell.
    csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in row] for row in rows
    )
    return text.getvalue().replace("\0", "").encode("utf-8-sig", errors="replace")
