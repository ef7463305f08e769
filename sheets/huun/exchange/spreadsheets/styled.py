"""Writing XLSX that is pleasant to go on working in."""

import io
import re
from collections.abc import Sequence

from huun.drawing.look import BARK_PAPER
from huun.drawing.palette import GROUND, INK, PAPER
from huun.exchange.spreadsheets.grid import Cell, letters

# Excel's own limit.
MAX_XLSX_CELL = 32_767
_ESCAPED = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")


def as_xlsx(rows: Sequence[Sequence[Cell]], title: str) -> bytes:
    """The first row is the header."""
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font, PatternFill

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = title, "B2"
    dark, pale = (PatternFill("solid", fgColor=BARK_PAPER.colour(role)[1:]) for role in (INK, GROUND))
    heading, bold = Font(name="Calibri", bold=True, color=BARK_PAPER.colour(PAPER)[1:]), Font(name="Calibri", bold=True)
    centred, upright = Alignment(horizontal="center"), Alignment(horizontal="center", text_rotation=90)
    for column, values in enumerate(zip(*rows, strict=True), 1):
        numbers = all(isinstance(value, int) for value in values[1:])
        widest = max(len(str(value)) for value in values)
        sheet.column_dimensions[letters(column)].width = 4.5 if numbers else min(45, widest + 3)
        for row, value in enumerate(values, 1):
            cell = sheet.cell(row, column)
            if isinstance(value, int):
                cell.value, cell.alignment = value, centred
            elif value:
                cell.value = _ESCAPED.sub(lambda sign: f"_x{ord(sign[0]):04X}_", value)
                # Text whatever it starts with, now and after it is edited.
                cell.data_type, cell.quotePrefix = "s", value[0] in "=+-@'"
            if row == 1:
                cell.fill, cell.font = dark, heading
            elif row % 2:
                cell.fill = pale
            if row == 1 and numbers:
                cell.alignment = upright
            elif row > 1 and column == 1:
                cell.font = bold
    sheet.row_dimensions[1].height = 100
    book.save(data := io.BytesIO())
    return data.getvalue()
