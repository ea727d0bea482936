"""Finds tiles and fields on a sheet, laid out as people keep them."""
