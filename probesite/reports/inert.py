"""Keeps an agent's text from acting on whatever shows a report."""

import re

# Control characters but tabs and line ends, and those that turn the direction of text. Joiners, which emoji need, stay.
_ACTIVE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]|\r(?!\n)")


def inert(text: str) -> str:
    """Each is written as an escape, in a form that keeps its meaning inside JSON."""
    return _ACTIVE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
