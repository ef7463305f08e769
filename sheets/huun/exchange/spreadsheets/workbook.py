"""Reading XLSX, ODS and XLS."""

import io

from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from huun.core.errors import HuunError
from huun.core.i18n import msg
from huun.exchange.spreadsheets.delimited import unguarded
from huun.exchange.spreadsheets.grid import MAX_COLUMNS, MAX_ROWS, Grid, Sheet
from huun.exchange.spreadsheets.markup import DAMAGED, PASSWORD, Markup, read_markup

MAX_SHEETS = 100


def read_workbook(raw: bytes) -> Grid:
    grid = Grid()
    raw, markup = read_markup(raw)
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(raw))
        if len(book.sheet_names) > MAX_SHEETS:
            raise HuunError(msg("it has more than {n} sheets", n=MAX_SHEETS))
        for each in book.sheets_metadata:
            if each.visible != SheetVisibleEnum.Visible:
                grid.remarks.append(msg("The sheet “{sheet}” is hidden, so it is left out.", sheet=each.name[:60]))
            elif each.typ == SheetTypeEnum.WorkSheet:
                _read_sheet(book, each.name, markup.get(each.name, Markup()), grid)
    except PasswordError as error:
        raise HuunError(PASSWORD) from error
    except BaseException as error:
        # A panic in calamine is no Exception, and its class cannot be imported.
        if isinstance(error, CalamineError | OSError) or type(error).__name__ == "PanicException":
            raise HuunError(DAMAGED) from error
        raise
    return grid


def _read_sheet(book: CalamineWorkbook, name: str, markup: Markup, grid: Grid) -> None:
    cells = book.get_sheet_by_name(name)
    grid.sheets.append(sheet := Sheet(name[:60], hidden_rows=markup.hidden_rows))
    top, left = cells.start or (0, 0)
    # Its rows are counted from the sheet's top, but its columns from the first that is filled.
    for row, values in enumerate(cells.iter_rows() if cells.start else (), 1):
        for column, value in enumerate(values if row > top else (), left + 1):
            if value != "":
                # A CSV's guarding apostrophe outlives a save as XLSX. A cell marked as text needs none.
                grid.put(row, column, _text(value) if (row, column) in markup.verbatim else unguarded(_text(value)))
    for (row, column), (text, fault) in markup.faults.items():
        grid.put(row, column, text)
        sheet.faults[row, column] = fault
    # A cell merged down several rows, such as a shared city, belongs to each of them.
    spare = MAX_ROWS * MAX_COLUMNS // 2
    for (above, before), (last, _) in cells.merged_cell_ranges or markup.merged:
        row, column = above + 1, before + 1
        text = sheet.rows.get(row, {}).get(column, "")
        while text and (row := row + 1) <= last + 1 and row in sheet.rows and (spare := spare - 1) > 0:
            grid.put(row, column, sheet.rows[row].get(column, text))


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    return f"{value:.15g}" if isinstance(value, float) else str(value)
