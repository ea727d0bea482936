"""The rules of Heartland, stated plainly: the referee of records and of the kernel.

No input or output, and only the standard library.
"""
