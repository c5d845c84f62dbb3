"""Follows the labels that a browser makes up anew each time, so that a recorded reply names the same element or tab.

browser-use lists a page's elements under Chromium's node ids. Two loads of one page can number them differently.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from probesite.gateway.masks import each_string

_ARGUMENTS = ("input", "args")  # where Messages and Gemini hold a tool's arguments as an object, and not as text


@dataclass(frozen=True)
class _Label:
    listed: re.Pattern[str]
    """Finds a label in a prompt's list, and what it stands for."""
    mentioned: re.Pattern[str]
    field: str
    """The argument in which a reply names one."""


_LABELS = (
    _Label(
        re.compile(r"\[([0-9]{1,9})\](<[^\n]{0,200}(?:\n[^\n\[*|]{0,200})?)"),
        re.compile(r"(\[)([0-9]{1,9})(?=\]<)"),
        "index",
    ),
    _Label(re.compile(r"\nTab ([0-9A-F]{4}): (\S{0,200})"), re.compile(r"([Tt]ab:? #?)([0-9A-F]{4})\b"), "tab_id"),
)


class Renumbering:
    def __init__(self, recorded: Any, sent: Any) -> None:
        """Pair the labels of two requests. One is followed only if it, and the one before it, read the same in both."""
        self._new: dict[_Label, dict[str, str]] = {}
        for label in _LABELS:
            old, new = _latest_list(recorded, label), _latest_list(sent, label)
            alike = [zip(old[key], new[key], strict=True) for key in old if len(old[key]) == len(new.get(key, ()))]
            if changed := {one: other for pairs in alike for one, other in pairs if one != other}:
                self._new[label] = changed

    def request(self, recorded: Any) -> Any:
        for label, new in self._new.items():
            recorded = _replaced(recorded, label.mentioned, new)
        return recorded

    def reply(self, body: Any) -> Any:
        for label, new in self._new.items():
            body = _replaced(body, re.compile(rf'("{label.field}": ?"?)(\w+)'), new)
            _replace_in_arguments(body, label.field, new, is_inside=False)
        return body


def _latest_list(request: Any, label: _Label) -> dict[tuple[str, str], list[str]]:
    """The labels of the last text that has any, by what each stands for and what comes before it."""
    found = next(filter(None, map(label.listed.findall, reversed(list(_strings(request))))), [])
    labels, before = defaultdict(list), ""
    for name, text in found:
        labels[before, text.strip()].append(name)
        before = text.strip()
    return labels


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _strings(inner)


def _replaced(value: Any, pattern: re.Pattern[str], new: dict[str, str]) -> Any:
    return each_string(value, lambda text: pattern.sub(lambda found: found[1] + new.get(found[2], found[2]), text))


def _replace_in_arguments(value: Any, field: str, new: dict[str, str], *, is_inside: bool) -> None:
    for name, inner in (
        value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    ):
        if is_inside and name == field and isinstance(inner, int | str) and str(inner) in new:
            value[name] = int(new[str(inner)]) if isinstance(inner, int) and field == "index" else new[str(inner)]
        else:
            _replace_in_arguments(inner, field, new, is_inside=is_inside or name in _ARGUMENTS)
