"""The rules of Heartland. No input or output, and only the standard library."""
