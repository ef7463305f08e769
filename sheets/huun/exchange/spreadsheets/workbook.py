"""Reading XLSX. Only the cells' parts are unpacked, each against a budget, which openpyxl's reader cannot do."""

import io
import posixpath
import re
import zipfile
import zlib
from datetime import datetime
from xml.etree.ElementTree import Element, ParseError, fromstring

from huun.core.errors import HuunError
from huun.core.i18n import Words, msg
from huun.exchange.spreadsheets.delimited import unguarded
from huun.exchange.spreadsheets.grid import MAX_COLUMNS, MAX_ROWS, Grid, Sheet

MAX_UNPACKED = 30_000_000
# Tags and attributes: a filled cell takes about seven.
MAX_MARKUP = 500_000
MAX_SHEETS = 100
MAX_PARTS = 10_000
OTHER_FORMAT = msg("it is not an XLSX or CSV table; open it in your spreadsheet and save it as XLSX or CSV")
_DAMAGE = (zipfile.BadZipFile, zlib.error, ParseError, LookupError, ValueError, EOFError, RuntimeError, OSError)


def read_workbook(raw: bytes) -> Grid:
    if raw.count(b"PK\x01\x02") > MAX_PARTS:
        raise HuunError(OTHER_FORMAT)
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            return _Workbook(archive).read()
    except _DAMAGE as error:
        raise HuunError(msg("it is damaged or cut off; save it again from your spreadsheet")) from error


def _named(node: Element, name: str) -> list[Element]:
    """Children by their bare name, since the strict dialect has other namespaces."""
    return [child for child in node if child.tag.rpartition("}")[2] == name]


def _text(node: Element) -> str:
    text = "".join(piece.text or "" for run in (node, *_named(node, "r")) for piece in _named(run, "t"))
    return re.sub("_x([0-9A-Ca-cEeFf][0-9A-Fa-f]{3})_", lambda code: chr(int(code[1], 16)), text)


def _column(reference: str) -> int:
    number = 0
    for letter in reference[:3].upper().rstrip("0123456789"):
        number = number * 26 + "ABCDEFGHIJKLMNOPQRSTUVWXYZ".index(letter) + 1
    return number


class _Workbook:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive, self._grid = archive, Grid()
        self._bytes, self._markup = MAX_UNPACKED, MAX_MARKUP
        self._strings: list[str] = []
        self._dates: set[str] = set()
        self._verbatim: set[str] = set()
        self._mac_epoch = False

    def _part(self, name: str) -> Element:
        info = self._archive.getinfo(name)
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise HuunError(OTHER_FORMAT)
        self._bytes -= info.file_size
        if self._bytes < 0:
            raise HuunError(msg("it unpacks to more than {n} MB", n=MAX_UNPACKED // 1_000_000))
        with self._archive.open(info) as file:
            raw = file.read(info.file_size)
        text = raw.decode("utf-16" if raw[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
        if "<!DOCTYPE" in text or "\0" in text:
            raise HuunError(msg("it declares XML entities, which no spreadsheet does"))
        self._markup -= text.count("<") + text.count("=")
        if self._markup < 0:
            raise HuunError(msg("it has too many cells; delete the unused rows and columns"))
        return fromstring(text)

    def _links(self, part: str) -> dict[str, tuple[str, str]]:
        """Each link's type and target. A target is only ever looked up inside the archive."""
        folder, name = posixpath.split(part)
        return {
            link.attrib["Id"]: (
                link.attrib["Type"].rpartition("/")[2],
                posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/"),
            )
            for link in self._part(posixpath.join(folder, "_rels", f"{name}.rels"))
        }

    def read(self) -> Grid:
        top = dict(self._links("").values()) if "_rels/.rels" in self._archive.namelist() else {}
        main = top.get("officeDocument", "")
        if not main.endswith(".xml") or not (sheets := (book := self._part(main)).findall("{*}sheets/{*}sheet")):
            raise HuunError(OTHER_FORMAT)
        if len(sheets) > MAX_SHEETS:
            raise HuunError(msg("it has more than {n} sheets", n=MAX_SHEETS))
        links = self._links(main)
        parts = dict(links.values())
        self._mac_epoch = any(node.get("date1904") in ("1", "true") for node in _named(book, "workbookPr"))
        if "sharedStrings" in parts:
            self._strings = list(map(_text, _named(self._part(parts["sharedStrings"]), "si")))
        if "styles" in parts:
            self._read_styles(self._part(parts["styles"]))
        for sheet in sheets:
            kind, target = links[{key.rpartition("}")[2]: value for key, value in sheet.items()}["id"]]
            name = sheet.get("name", "")[:60]
            if sheet.get("state", "visible") != "visible":
                self._grid.remarks.append(msg("The sheet “{sheet}” is hidden, so it is left out.", sheet=name))
            elif kind == "worksheet":
                self._grid.sheets.append(Sheet(name))
                self._cells(self._part(target))
        return self._grid

    def _read_styles(self, styles: Element) -> None:
        from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format

        codes = {str(key): code for key, code in BUILTIN_FORMATS.items()}
        own = styles.findall("{*}numFmts/{*}numFmt")[:1000]
        codes |= {node.get("numFmtId", ""): node.get("formatCode", "")[:255] for node in own}
        dated = {key for key, code in codes.items() if is_date_format(code)}
        formats = list(enumerate(styles.findall("{*}cellXfs/{*}xf")))
        self._dates = {str(n) for n, each in formats if each.get("numFmtId") in dated}
        self._verbatim = {str(n) for n, each in formats if each.get("quotePrefix") in ("1", "true")}

    def _cells(self, root: Element) -> None:
        sheet, row = self._grid.sheets[-1], 0
        for line in (line for data in _named(root, "sheetData") for line in data):
            row, column = int(line.get("r", row + 1)), 0
            for cell in line:
                column = _column(cell.get("r", "")) or column + 1
                if len(cell):
                    text, fault = self._value(cell)
                    # A CSV's guarding apostrophe outlives a save as XLSX. A cell marked as text needs none.
                    self._grid.put(row, column, text if cell.get("s") in self._verbatim else unguarded(text))
                    if fault:
                        sheet.faults[row, column] = fault
        # A cell merged down several rows, such as a shared city, belongs to each of them.
        spare = MAX_ROWS * MAX_COLUMNS // 2
        for merge in root.iterfind("{*}mergeCells/{*}mergeCell"):
            if span := re.fullmatch(r"([A-Z]{1,3})(\d{1,7}):[A-Z]+(\d{1,7})", merge.get("ref", "")):
                column, row = _column(span[1]), int(span[2])
                text = sheet.rows.get(row, {}).get(column, "")
                while text and (row := row + 1) <= int(span[3]) and row in sheet.rows and (spare := spare - 1) > 0:
                    self._grid.put(row, column, sheet.rows[row].get(column, text))

    def _value(self, cell: Element) -> tuple[str, Words]:
        parts, kind = {child.tag.rpartition("}")[2]: child for child in cell}, cell.get("t", "n")
        if "is" in parts:
            return _text(parts["is"]), ""
        value = parts["v"].text or "" if "v" in parts else ""
        if "f" in parts and not value and kind != "str":
            fault = msg("This formula has no saved result. Open the table in a spreadsheet and save it again.")
            return f"={parts['f'].text or ''}", fault
        if kind == "e":
            return value, msg("The formula here gives the error {error}.", error=value[:20])
        if kind == "s" and value:
            return self._strings[int(value)], ""
        if kind == "b":
            return "TRUE" if value == "1" else "FALSE", ""
        return self._number(float(value), cell.get("s", "0") in self._dates) if kind == "n" and value else value, ""

    def _number(self, number: float, is_date: bool) -> str:
        if not is_date or not 0 <= number < 2_000_000:
            return f"{number:.15g}"
        from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel

        moment: datetime = from_excel(number, MAC_EPOCH if self._mac_epoch else WINDOWS_EPOCH)
        return str(moment).removesuffix(" 00:00:00")
