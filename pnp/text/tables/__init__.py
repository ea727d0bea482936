"""Turns CSV files and workbooks into sheets of cells."""
