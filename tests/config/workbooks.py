"""Writes workbooks with libraries that have nothing to do with the one that reads them."""

import openpyxl
import xlwt
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P

ENDINGS = ("xlsx", "xls", "ods")


def write_workbook(path, sheets):
    """`sheets` gives rows by name. Text that is all digits becomes a number."""
    typed = {
        name: [[int(it) if it.isascii() and it.isdigit() else it for it in row] for row in rows]
        for name, rows in sheets.items()
    }
    {".xlsx": _xlsx, ".xls": _xls, ".ods": _ods}[path.suffix](typed).save(str(path))
    return path


def _xlsx(sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append([None if cell == "" else cell for cell in row])
    return book


def _xls(sheets):
    book = xlwt.Workbook()
    for name, rows in sheets.items():
        sheet = book.add_sheet(name)
        for number, row in enumerate(rows):
            for column, cell in enumerate(row):
                sheet.write(number, column, cell)
    return book


def _ods(sheets):
    book = OpenDocumentSpreadsheet()
    for name, rows in sheets.items():
        book.spreadsheet.addElement(table := Table(name=name))
        for row in rows:
            table.addElement(line := TableRow())
            for value in row or [""]:
                if isinstance(value, int):
                    cell = TableCell(valuetype="float", value=value)
                elif value:
                    cell = TableCell(valuetype="string")
                    cell.addElement(P(text=value))
                else:
                    cell = TableCell()
                line.addElement(cell)
    return book
