"""Puts pieces on paper: splitting, packing, backs, marks and footers."""
