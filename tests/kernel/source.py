"""The kernel's C source."""

import re
from pathlib import Path

import pnp.kernel

SOURCE = Path(pnp.kernel.__file__).with_name("c")


def constant(name):
    """The value of an enum member that is written as a plain number."""
    text = "".join(file.read_text("utf-8") for file in SOURCE.rglob("*.[ch]"))
    (value,) = re.findall(rf"\b{name} = (\d+)\b", text)
    return int(value)
