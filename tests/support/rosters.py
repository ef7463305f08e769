"""The sample roster, and ways to save it again."""

import csv
import io
import zipfile

from openpyxl import Workbook

from huun.exchange.roster_import import parse_roster
from support import EN, SAMPLES

ROSTER = SAMPLES / "roster.csv"
ROWS = list(csv.reader(io.StringIO(ROSTER.read_text("utf-8"))))
SHEET = "xl/worksheets/sheet1.xml"


def as_text(rows=ROWS, separator=",", ending="\r\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=ending).writerows(rows)
    return text.getvalue()


def workbook(*sheets, change=lambda book: None):
    book = Workbook()
    book.remove(book.active)
    for n, rows in enumerate(sheets, 1):
        sheet = book.create_sheet(f"S{n}")
        for row in rows:
            sheet.append([int(cell) if str(cell).isdigit() else cell or None for cell in row])
    change(book)
    book.save(data := io.BytesIO())
    return data.getvalue()


def repacked(raw, change, part=SHEET):
    with (
        zipfile.ZipFile(io.BytesIO(raw)) as old,
        zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name == part else old.read(name))
    return data.getvalue()


def read(table, encoding=""):
    """The heroes of the sound rows, and everything that was said."""
    reading = parse_roster(table.encode() if isinstance(table, str) else table, encoding)
    said = [EN(each.in_full) for each in (*reading.remarks, *(p for row in reading.rows for p in row.problems))]
    return [row.document(next(iter(reading.roster.kinds))) for row in reading.rows if row.is_sound], said
