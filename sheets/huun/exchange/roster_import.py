"""A spreadsheet's rows as characters. Whatever is not understood is reported, and kept in the notes."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from msgspec import Struct, field

from huun.core.errors import HuunError
from huun.core.i18n import Words, joined, msg
from huun.core.model import MAX_PROSE, Document
from huun.exchange.spreadsheets.delimited import read_delimited
from huun.exchange.spreadsheets.grid import MAX_BYTES, OTHER_FORMAT, Grid, Sheet, formula_error, letters
from huun.exchange.spreadsheets.workbook import read_workbook
from huun.games.registry import KINDS
from huun.games.roster import Column, Draft, Roster, Vocabulary, plain, quoted
from huun.storage import files
from huun.storage.atomic_write import cannot_open, cannot_write, cause_of, file_name
from huun.storage.library_files import make_folder

SUFFIXES = ("csv", "xlsx", "ods", "xls", "tsv", "txt", "xlsm")
_NUMBERING = ("#", "№", "no", "no.", "n", "№ п/п", "п/п", "номер", "index", "unnamed: 0")
_TOTALS = ("total", "totals", "grandtotal", "sum", "итого", "итог", "всего")
_HINT = re.compile(r"\(.*\)|\[.*\]|\d+ ?[-–—] ?\d+|[-–—=:_*]+")
_SPREADSHEET_ERROR = re.compile(r"#(REF!|N/A|NAME\?|VALUE!|DIV/0!|ИМЯ\?|ЗНАЧ!|ССЫЛКА!|Н/Д|ДЕЛ/0!)")


class Problem(Struct, frozen=True):
    place: Words
    words: Words
    # A bad cell: its row is not imported unless the user says so.
    grave: bool = False

    @property
    def in_full(self) -> Words:
        return joined((self.place, self.words), ": ")


class Row(Struct, frozen=True):
    place: Words
    keys: dict[str, object]
    problems: tuple[Problem, ...]

    @property
    def is_sound(self) -> bool:
        return not any(problem.grave for problem in self.problems)

    def document(self, kind: str) -> Document:
        """`kind` is for a row that does not give its own."""
        document: Document = KINDS[str(self.keys.get("kind", kind))].model.model_validate(self.keys)
        return document


class Reading(Struct):
    roster: Roster
    rows: list[Row] = field(default_factory=list)
    # About the file, its columns, and rows that are not characters.
    remarks: list[Problem] = field(default_factory=list)
    # That of a text file. A workbook has none to choose.
    encoding: str = ""


def rosters(kind: str = "") -> list[Roster]:
    """That of this kind's game if it has one, or else those of all the games."""
    loaders = [each.roster for each in KINDS.values() if each.roster]
    own = [each.roster for each in KINDS.values() if each.roster and kind and each.game == KINDS[kind].game]
    return [load() for load in dict.fromkeys(own or loaders)]


def read_roster(path: Path, encoding: str = "", kind: str = "") -> Reading:
    try:
        with path.open("rb") as file:
            return parse_roster(file.read(MAX_BYTES + 1), encoding, kind)
    except (OSError, HuunError) as error:
        raise cannot_open(path, cause_of(error)) from error


def parse_roster(raw: bytes, encoding: str = "", kind: str = "") -> Reading:
    """The bytes decide what kind of table it is, whatever its name. Without `kind`, the headings name the game."""
    if len(raw) > MAX_BYTES:
        raise HuunError(msg("it is larger than {n} MB", n=MAX_BYTES // 1_000_000))
    if not raw.strip(b"\0 \t\r\n\xef\xbb\xbf"):
        raise HuunError(msg("it is empty"))
    if raw.startswith((b"%PDF", b"{")):
        raise HuunError(OTHER_FORMAT)
    readers = [_Reader(roster) for roster in rosters(kind)]

    def headings_in(cells: Iterable[str]) -> int:
        texts = list(cells)
        return max(reader.headings_in(texts) for reader in readers)

    is_workbook = raw.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0"))
    grid = read_workbook(raw) if is_workbook else read_delimited(raw, headings_in, encoding)
    early = [sheet.rows[row] for sheet in grid.sheets for row in sorted(sheet.rows)[:30]]
    known = [max((reader.headings_in(cells.values()) for cells in early), default=0) for reader in readers]
    # One stray heading does not make it another game's table.
    return readers[known.index(max(known)) if max(known) > known[0] + 1 else 0].read(grid)


class _Reader:
    def __init__(self, roster: Roster) -> None:
        self._reading = Reading(roster)
        # One column's own title may be another's alias, as Karma's attribute Character is for Name.
        titles = [(column, (column.id, column.title)) for column in roster.columns]
        self._known = Vocabulary((*titles, *((column, column.aliases) for column in roster.columns)))
        self._order = {column.id: -index for index, column in enumerate(roster.columns)}
        self._sheet, self._sheet_name = Sheet(), ""
        self._titles: dict[int, str] = {}
        self._columns: dict[int, Column] = {}
        self._reported: set[int] = set()
        self._numbering: set[int] = set()

    def _heading(self, text: str) -> Column | None:
        """Also `Melee (0-3)` and `Weapon 2`."""
        if column := self._known.find(text) or self._known.find(text.partition("(")[0]):
            return column
        column = self._known.find(text.rstrip("0123456789")) if text[-1:].isdigit() else None
        return column if column and column.repeats else None

    def _ids(self, cells: Iterable[str]) -> set[str]:
        return {column.id for text in cells if (column := self._heading(text))}

    def headings_in(self, cells: Iterable[str]) -> int:
        """0 unless one of them is the name's."""
        ids = self._ids(cells)
        return len(ids) if "name" in ids else 0

    def _place(self, row: int = 0, column: int = 0) -> Words:
        title = self._titles.get(column)
        named = letters(column) + (f" ({quoted(title)})" if title else "") if column else ""
        return joined(
            (
                msg("sheet “{sheet}”", sheet=self._sheet_name) if self._sheet_name else "",
                msg("row {n}", n=row) if row else "",
                msg("column {column}", column=named) if column else "",
            )
        )

    def _remark(self, words: Words, row: int = 0, column: int = 0) -> None:
        self._reading.remarks.append(Problem(self._place(row, column), words))

    def _header_row(self, sheet: Sheet) -> int | None:
        early = [(row, self.headings_in(sheet.rows[row].values())) for row in sorted(sheet.rows)[:30]]
        # A title such as “Heroes” may be a heading too, so one alone is the last resort.
        return next((row for least in (2, 1) for row, known in early if known >= least), None)

    def read(self, grid: Grid) -> Reading:
        self._reading.remarks += [Problem("", words) for words in grid.remarks]
        self._reading.encoding = grid.encoding
        sheets, found = [sheet for sheet in grid.sheets if sheet.rows], False
        for sheet in sheets:
            self._sheet, self._sheet_name = sheet, sheet.name if sheets[1:] else ""
            header = self._header_row(sheet)
            sideways = self._ids(cells[min(cells)] for cells in sheet.rows.values())
            if len(sideways) > 3 and (header is None or self.headings_in(sheet.rows[header].values()) < 2):
                if not sheets[1:]:
                    raise HuunError(
                        msg("its headings run down the side; transpose it, so that each character is a row")
                    )
                header = None
            if header is None:
                self._remark(msg("It has no column “Name”, so it is left out."))
            else:
                found = True
                self._read_sheet(header)
        if not found:
            raise HuunError(msg("it has no header row with a column “Name” or “Имя”"))
        if not self._reading.rows:
            raise HuunError(msg("it has no characters under its header"))
        return self._reading

    def _read_sheet(self, header: int) -> None:
        for row, cells in sorted(self._sheet.rows.items()):
            first = cells[min(cells)]
            if row < header:
                self._remark(msg("“{text}” is above the header, so it is left out.", text=quoted(first)), row)
            elif row == header:
                self._take_header(row, cells)
            elif self._is_header(cells):
                self._remark(msg("This is a header again. It applies to the rows below."), row)
                self._take_header(row, cells)
            elif self._is_aside(cells):
                self._remark(msg("“{text}” is not a character, so it is left out.", text=quoted(first)), row)
            elif cells.keys() - self._numbering:
                self._reading.rows.append(self._row(row, cells))

    def _is_aside(self, cells: dict[int, str]) -> bool:
        """A total, a comment, or hints such as `(0-3)` under the headings."""
        first = cells[min(cells)]
        if plain(first) in _TOTALS or (len(cells) == 1 and first.startswith(("# ", "//"))):
            return True
        return all(map(_HINT.fullmatch, cells.values()))

    def _is_header(self, cells: dict[int, str]) -> bool:
        name = next(index for index, column in self._columns.items() if column.id == "name")
        if name in cells and not self._heading(cells[name]):
            return False
        return self.headings_in(cells.values()) > max(len(cells) / 2, len(self._columns) > 1)

    def _take_header(self, row: int, cells: dict[int, str]) -> None:
        self._titles, self._columns, self._reported = cells, {}, set()
        found = [(index, column) for index, text in sorted(cells.items()) if (column := self._heading(text))]
        # Of `Hero` and `Name`, the second is the name.
        own = Vocabulary((column, (column.id, column.title)) for _, column in found)
        for index, column in sorted(found, key=lambda pair: own.find(cells[pair[0]]) is None):
            if column.repeats or column not in self._columns.values():
                self._columns[index] = column
        self._numbering = {index for index, title in cells.items() if title.lower() in _NUMBERING}
        # Scripts and databases put their index before the table, and give it no heading.
        before = min(cells) - 1
        below = [line[before] for n, line in self._sheet.rows.items() if n > row and before in line]
        if all(map(str.isdecimal, below)) and len(set(below)) == len(below):
            self._numbering.add(before)

    def _report_column(self, index: int) -> None:
        if index in self._reported:
            return
        self._reported.add(index)
        title = self._titles.get(index, "")
        if index in self._numbering:
            words: Words = msg("It only numbers the rows, so it is left out.")
        elif not title:
            words = msg("It has no heading, so its cells go into the notes.")
        elif self._heading(title):
            words = msg("Another column has the same meaning, so this one’s cells go into the notes.")
        else:
            words = joined(
                (msg("The heading is unknown, so its cells go into the notes."), self._known.hint(title)), " "
            )
        self._remark(words, column=index)

    def _row(self, row: int, cells: dict[int, str]) -> Row:
        draft, problems, kept = Draft(), list[Problem](), list[int]()
        known = sorted((i for i in cells if i in self._columns), key=lambda i: (self._order[self._columns[i].id], -i))
        for index in known:
            text, draft.warnings = cells[index], []
            try:
                if fault := self._sheet.faults.get((row, index)):
                    raise HuunError(fault)
                if _SPREADSHEET_ERROR.fullmatch(text):
                    raise HuunError(formula_error(text))
                self._columns[index].read(draft, text)
            except HuunError as error:
                problems.insert(0, Problem(self._place(row, index), error.words, grave=True))
                kept.append(index)
            if "\ufffd" in text:
                draft.warnings.append(msg("Some letters were lost in saving. Save the table as XLSX or CSV UTF-8."))
            problems[:0] = [Problem(self._place(row, index), words) for words in draft.warnings]
        for index in sorted(cells.keys() - self._columns.keys()):
            self._report_column(index)
            kept += [] if index in self._numbering else [index]
        if kept:
            lines = (": ".join(filter(None, (self._titles.get(i, "")[:200], cells[i]))) for i in sorted(kept))
            draft.keys["notes"] = "\n".join((draft.keys.get("notes", ""), *lines)).strip()
            if len(draft.keys["notes"]) > MAX_PROSE:
                words = msg("The text is longer than {n} characters.", n=MAX_PROSE)
                problems.append(Problem(self._place(row), words, grave=True))
                draft.keys["notes"] = draft.keys["notes"][:MAX_PROSE]
        if row in self._sheet.hidden_rows:
            problems.append(Problem(self._place(row), msg("This row is hidden in the table, but is read too.")))
        if "name" not in draft.keys:
            problems.append(Problem(self._place(row), msg("There is no name.")))
        elif len(cells) == 1 and len(self._columns) > 1:
            problems.append(Problem(self._place(row), msg("There is only a name. Is this row a character?")))
        self._reading.roster.finish(draft)
        return Row(self._place(row), draft.keys, tuple(problems))


def file_all(documents: Iterable[Document], folder: Path, fallback: str) -> Iterator[Path]:
    """Saves each under a name of its own, and never in place of an existing file."""
    make_folder(folder)
    copies: dict[str, int] = {}
    try:
        taken = {path.name.casefold() for path in folder.iterdir()}
    except OSError as error:
        raise cannot_write(folder, cause_of(error)) from error
    for number, document in enumerate(documents):
        # A system set to plain ASCII cannot name a file in Cyrillic.
        encoding = sys.getfilesystemencoding()
        wanted, otherwise = (text.encode(encoding, "ignore").decode(encoding) for text in (document.name, fallback))
        stem = name = file_name(wanted, otherwise.strip() or document.kind, "")
        while (name + files.SUFFIX).casefold() in taken or os.path.lexists(folder / (name + files.SUFFIX)):
            copies[stem] = copies.get(stem, 1) + 1
            name = f"{stem} {copies[stem]}"
        taken.add((name + files.SUFFIX).casefold())
        files.save(KINDS[document.kind].made(document), path := folder / (name + files.SUFFIX), sweep=number == 0)
        yield path
