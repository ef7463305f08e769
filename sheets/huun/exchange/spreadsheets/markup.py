"""What calamine does not tell of a workbook: its size in memory, failed formulas and hidden rows."""

import io
import json
import posixpath
import re
import struct
import zipfile
import zlib
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError, fromstring

from msgspec import Struct, field

from huun.core.errors import HuunError
from huun.core.i18n import Words, msg
from huun.exchange.spreadsheets.grid import OTHER_FORMAT, formula_error, letters

MAX_UNPACKED = 30_000_000
# Tags and attributes: a filled cell takes about seven.
MAX_MARKUP = 500_000
MAX_PARTS = 10_000
# From A1 to the last filled row and column. Calamine takes 32 bytes for each, and ends the process if it cannot.
MAX_AREA = 5_000_000
DAMAGED = msg("it is damaged or cut off; save it again from your spreadsheet")
PASSWORD = msg("it has a password; save it again without one")
_UNSAVED = msg("This formula has no saved result. Open the table in a spreadsheet and save it again.")
_DAMAGE = (zipfile.BadZipFile, zlib.error, ParseError, LookupError, ValueError, EOFError, RuntimeError, OSError)
# The record in which an XLS sheet gives its first and last row, and its first and last column.
_XLS_DIMENSIONS = re.compile(rb"\x00\x02\x0e\x00(..\0\0..[\0\1]\0.\0.[\0\1])\0\0", re.DOTALL)
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


class Markup(Struct):
    """Of one sheet. A cell is its row and column, counted from 1."""

    height: int = 0
    width: int = 0
    # Cells that calamine reads as empty: what each shows, and what is wrong.
    faults: dict[tuple[int, int], tuple[str, Words]] = field(default_factory=dict)
    verbatim: set[tuple[int, int]] = field(default_factory=set)
    hidden_rows: set[int] = field(default_factory=set)
    # Only for ODS, and counted from 0 as calamine does for the other formats.
    merged: list[tuple[tuple[int, int], tuple[int, int]]] = field(default_factory=list)

    def reach(self, row: int, column: int) -> None:
        self.height, self.width = max(self.height, row), max(self.width, column)


def read_markup(raw: bytes) -> tuple[bytes, dict[str, Markup]]:
    """The workbook as calamine should get it, and each sheet's markup by its name."""
    if not raw.startswith(b"PK"):
        sizes = (struct.unpack("<4xI2xH", record) for record in _XLS_DIMENSIONS.findall(raw)[:MAX_PARTS])
        _check_area({f"#{n}": Markup(*size) for n, size in enumerate(sizes, 1)})
        return raw, {}
    if raw.count(b"PK\x01\x02") > MAX_PARTS:
        raise HuunError(OTHER_FORMAT)
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive, zipfile.ZipFile(tidied := io.BytesIO(), "w") as copy:
            parts = _Parts(archive, copy)
            is_ods = "content.xml" in parts.names
            sheets = dict(_ods(parts) if is_ods else _xlsx(parts))
    except _DAMAGE as error:
        raise HuunError(DAMAGED) from error
    _check_area(sheets)
    return raw if is_ods else tidied.getvalue(), sheets


def _check_area(sheets: dict[str, Markup]) -> None:
    if sum(sheet.height * sheet.width for sheet in sheets.values()) > MAX_AREA:
        name, sheet = max(sheets.items(), key=lambda pair: pair[1].height * pair[1].width)
        words = msg(
            "the sheet “{sheet}” reaches as far as {cell}; delete the stray cells below and beside the table",
            sheet=name[:60],
            cell=letters(sheet.width) + str(sheet.height),
        )
        raise HuunError(words)


class _Parts:
    """The XML files in a zip, each unpacked against one budget, and copied in the only form that calamine reads."""

    def __init__(self, archive: zipfile.ZipFile, copy: zipfile.ZipFile) -> None:
        self._archive, self._copy, self._bytes, self._markup = archive, copy, MAX_UNPACKED, MAX_MARKUP
        self.names = {info.filename.replace("\\", "/").lower(): info for info in archive.infolist()}

    def read(self, name: str, usual_name: str = "") -> Element:
        info = self.names[name.lower()]
        self._bytes -= info.file_size
        if self._bytes < 0:
            raise HuunError(msg("it unpacks to more than {n} MB", n=MAX_UNPACKED // 1_000_000))
        with self._archive.open(info) as file:
            raw = file.read(info.file_size)
        text = re.sub(r"^<\?xml[^>]*>", "", raw.decode(json.detect_encoding(raw)))
        if "<!DOCTYPE" in text or "\0" in text:
            raise HuunError(msg("it declares XML entities, which no spreadsheet does"))
        self._markup -= text.count("<") + text.count("=")
        if self._markup < 0:
            raise HuunError(msg("it has too many cells; delete the unused rows and columns"))
        self._copy.writestr(usual_name or name, text)
        return fromstring(text)

    def links(self, part: str) -> dict[str, str]:
        """The targets, both by id and by type."""
        folder, name = posixpath.split(part)
        return {
            key: posixpath.normpath(posixpath.join(folder, link.attrib["Target"].replace("\\", "/"))).lstrip("/")
            for link in self.read(posixpath.join(folder, "_rels", f"{name}.rels"))
            for key in (link.attrib["Id"], link.attrib["Type"].rpartition("/")[2])
        }


def _attribute(node: Element, name: str) -> str:
    """In whichever namespace. The last wins, as LibreOffice's own type of a cell follows the standard one."""
    return {key.rpartition("}")[2]: value for key, value in node.items()}.get(name, "")


def _xlsx(parts: _Parts) -> Iterator[tuple[str, Markup]]:
    from openpyxl.utils.cell import coordinate_to_tuple

    main = parts.links("").get("officeDocument", "") if "_rels/.rels" in parts.names else ""
    if not main.endswith(".xml") or not (sheets := parts.read(main).findall("{*}sheets/{*}sheet")):
        raise HuunError(OTHER_FORMAT)
    links = parts.links(main)
    shared = {
        kind: parts.read(links[kind], posixpath.join(posixpath.dirname(main), f"{kind}.xml"))
        for kind in ("sharedStrings", "styles")
        if links.get(kind, "").lower() in parts.names
    }
    styles = shared["styles"].findall("{*}cellXfs/{*}xf") if "styles" in shared else []
    verbatim = {str(n) for n, style in enumerate(styles) if style.get("quotePrefix") in ("1", "true")}
    for sheet in (sheet for sheet in sheets if sheet.get("state", "visible") == "visible"):
        markup, row = Markup(), 0
        for line in parts.read(links[_attribute(sheet, "id")]).iterfind("{*}sheetData/{*}row"):
            row, column = int(line.get("r", row + 1)), 0
            if line.get("hidden") in ("1", "true"):
                markup.hidden_rows.add(row)
            for cell in line:
                row, column = place = coordinate_to_tuple(cell.attrib["r"]) if cell.get("r") else (row, column + 1)
                if len(cell):
                    markup.reach(row, column)
                if cell.get("s") in verbatim:
                    markup.verbatim.add(place)
                value, formula, kind = cell.findtext("{*}v", ""), cell.findtext("{*}f"), cell.get("t")
                if formula is not None and not value and kind not in ("str", "inlineStr"):
                    markup.faults[place] = f"={formula}", _UNSAVED
                elif kind == "e":
                    markup.faults[place] = value, formula_error(value)
        yield sheet.get("name", ""), markup


def _ods(parts: _Parts) -> Iterator[tuple[str, Markup]]:
    if parts.read("META-INF/manifest.xml").find(".//{*}encryption-data") is not None:
        raise HuunError(PASSWORD)
    if not (tables := parts.read("content.xml").findall("{*}body/{*}spreadsheet/{*}table")):
        raise HuunError(OTHER_FORMAT)
    for table in tables:
        markup, row = Markup(), 1
        for line in table.iter(_TABLE + "table-row"):
            below, column = row + int(line.get(_TABLE + "number-rows-repeated", 1)), 1
            if line.get(_TABLE + "visibility", "visible") != "visible":
                markup.hidden_rows.add(row)
            for cell in line:
                after = column + int(cell.get(_TABLE + "number-columns-repeated", 1))
                kind, formula = _attribute(cell, "value-type"), cell.get(_TABLE + "formula")
                if kind or formula:
                    markup.reach(below - 1, after - 1)
                if formula and not kind and not len(cell):
                    markup.faults[row, column] = formula.removeprefix("of:"), _UNSAVED
                elif kind == "error":
                    markup.faults[row, column] = (text := cell.findtext("{*}p", "")), formula_error(text)
                if span := int(cell.get(_TABLE + "number-rows-spanned", 0)):
                    markup.merged.append(((row - 1, column - 1), (row + span - 2, column - 1)))
                column = after
            row = below
        yield table.get(_TABLE + "name", ""), markup
