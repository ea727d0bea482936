"""The printed kit: pieces become drawings in millimetres, drawings become pages and files."""
