"""XML for Office parts: the template files beside the code, and escaping for their slots."""

import re
from functools import cache
from pathlib import Path

DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
DRAWING = "http://schemas.openxmlformats.org/drawingml/2006/main"
CHART = "http://schemas.openxmlformats.org/drawingml/2006/chart"
RELATED = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"

_FORMATS = Path(__file__).parent.parent


@cache
def markup(package: str, name: str) -> str:
    """A template with `str.format` slots, less its comments and indentation."""
    text = (_FORMATS / package / "templates" / f"{name}.xml").read_text(encoding="utf-8")
    text = re.sub(r"<!--.*?-->", "", text, flags=re.DOTALL)
    return re.sub(r"\n\s*", "", re.sub(r'"\n\s+(?=\w)', '" ', text))


def escape(text: str) -> str:
    return (
        text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")
    )


def emu(points: float) -> int:
    return round(points * 12700)


def number_format(places: int) -> str:
    return "#,##0." + "0" * places if places else "#,##0"
