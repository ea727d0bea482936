"""Reads tiles and fields from tables: CSV files and workbooks, as people keep them."""
