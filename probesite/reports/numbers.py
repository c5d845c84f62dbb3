"""Numbers as spreadsheets write them, with a point or a comma for the decimal mark."""

import math
import re
from collections.abc import Iterable

_MISSING = frozenset({"", "-", "–", "—", "n/a", "na", "null", "none", "nan", "#n/a"})
_EITHER = re.compile(r"-?[1-9]\d{0,2}[.,]\d{3}")  # 1,234: a thousand and more, or one and a bit
_SHAPES = {
    mark: re.compile(rf"-?(?:[1-9]\d{{0,2}}(?:[{other}]\d{{3}})+|\d*)(?:[{mark}]\d*)?(?:e[-+]?\d+)?")
    for mark, other in (".,", ",.")
}


class NumberReader:
    """Learns a file's decimal mark from those of its numbers that can be read only one way."""

    def __init__(self, cells: Iterable[str], *, semicolons: bool) -> None:
        self._marks = {marks[0] for cell in cells if len(marks := _possible_marks(_bare(cell))) == 1}
        self._semicolons = semicolons

    def read(self, cell: str) -> float | None:
        text = _bare(cell)
        if text in _MISSING:
            return None
        marks = _possible_marks(text)
        if _EITHER.fullmatch(text):
            usual = "," if self._semicolons else "."
            marks = list(self._marks) or ([usual] if usual in text else [])
            if len(marks) != 1:
                raise ValueError(f"{cell!r} could have a decimal mark or a thousands mark. Write it as 1234 or 1.2340.")
        try:
            value = float(text.replace({".": ",", ",": "."}[marks[0]], "").replace(",", "."))
        except (ValueError, IndexError):
            value = math.nan
        if not math.isfinite(value):
            raise ValueError(f"{cell!r} is not a number. Leave the cell empty if it is unknown.")
        return value


def _bare(cell: str) -> str:
    text = re.sub(r"us\$|usd|[$\s']|^\+", "", cell.casefold()).replace("−", "-")
    return f"-{text[1:-1]}" if text.startswith("(") and text.endswith(")") else text


def _possible_marks(text: str) -> list[str]:
    return [mark for mark, shape in _SHAPES.items() if shape.fullmatch(text)]
