"""A font inside a PDF, with the table that lets a reader copy and search its text."""

from collections.abc import Sequence
from typing import Any

from reportlab.pdfbase.ttfonts import TTFont

_LONGEST_BLOCK = 100  # entries, by the CMap specification


class EmbeddedFont(TTFont):
    """reportlab's own table has overlong blocks, and no UTF-16 pairs for what is past U+FFFF."""

    def addObjects(self, doc: Any) -> None:
        subsets = self.state[doc].subsets
        known = len(doc.idToObject)
        super().addObjects(doc)
        added = list(doc.idToObject.items())[known:]
        tables = [stream for name, stream in added if name.startswith("toUnicodeCMap:")]
        for table, subset in zip(tables, subsets, strict=True):
            table.content = _to_unicode(subset)


def _to_unicode(subset: Sequence[int]) -> str:
    entries = [
        f"<{code:02X}> <{chr(point).encode('utf-16-be').hex().upper()}>"
        for code, point in enumerate(subset)
        if point
    ]
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange <00> <FF> endcodespacerange",
    ]
    for start in range(0, len(entries), _LONGEST_BLOCK):
        block = entries[start : start + _LONGEST_BLOCK]
        lines += [f"{len(block)} beginbfchar", *block, "endbfchar"]
    return "\n".join([*lines, "endcmap CMapName currentdict /CMap defineresource pop end end"])
