"""Writes workbooks with libraries that have nothing to do with the one that reads them."""

from typing import NamedTuple

import openpyxl
import xlwt
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableColumn, TableRow
from odf.text import P

ENDINGS = ("xlsx", "xls", "ods")


class Merged(NamedTuple):
    """A cell that covers others, which are left empty."""

    text: str
    down: int = 1
    across: int = 1


def write_workbook(path, sheets, hidden=((), ())):
    """`sheets` gives rows by name. Digits become a number, and `=…` a formula with no value.

    `hidden` has the rows and the columns to hide on each sheet, counted from 0.
    """
    {".xlsx": _xlsx, ".xls": _xls, ".ods": _ods}[path.suffix](sheets, *hidden).save(str(path))
    return path


def _typed(cell):
    text, down, across = cell if isinstance(cell, Merged) else Merged(cell)
    return int(text) if text.isascii() and text.isdigit() else text, down, across


def _filled(rows):
    for top, row in enumerate(rows):
        for left, (value, down, across) in enumerate(map(_typed, row)):
            if value != "":
                yield value, top, top + down - 1, left, left + across - 1


def _xlsx(sheets, hidden_rows, hidden_columns):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in hidden_rows:
            sheet.row_dimensions[row + 1].hidden = True
        for column in hidden_columns:
            sheet.column_dimensions[chr(ord("A") + column)].hidden = True
        for value, top, bottom, left, right in _filled(rows):
            sheet.cell(top + 1, left + 1, value)
            if (top, left) != (bottom, right):
                sheet.merge_cells(None, top + 1, left + 1, bottom + 1, right + 1)
    return book


def _xls(sheets, hidden_rows, hidden_columns):
    book = xlwt.Workbook()
    for name, rows in sheets.items():
        sheet = book.add_sheet(name)
        for line in (*map(sheet.row, hidden_rows), *map(sheet.col, hidden_columns)):
            line.hidden = True
        for value, top, bottom, left, right in _filled(rows):
            if (top, left) != (bottom, right):
                sheet.write_merge(top, bottom, left, right, value)
            else:
                sheet.write(top, left, value)
    return book


def _ods(sheets, hidden_rows, hidden_columns):
    book = OpenDocumentSpreadsheet()
    for name, rows in sheets.items():
        book.spreadsheet.addElement(table := Table(name=name))
        for at in range(max(hidden_columns, default=-1) + 1):
            table.addElement(
                TableColumn(visibility="collapse" if at in hidden_columns else "visible")
            )
        for at, row in enumerate(rows):
            table.addElement(
                line := TableRow(visibility="filter" if at in hidden_rows else "visible")
            )
            for value, down, across in map(_typed, row or [""]):
                if isinstance(value, int):
                    cell = TableCell(valuetype="float", value=value)
                elif value.startswith("="):
                    cell = TableCell(formula=f"of:{value}")
                elif value:
                    cell = TableCell(valuetype="string")
                    cell.addElement(P(text=value))
                else:
                    cell = TableCell()
                if down * across > 1:
                    cell.setAttribute("numberrowsspanned", down)
                    cell.setAttribute("numbercolumnsspanned", across)
                line.addElement(cell)
    return book
