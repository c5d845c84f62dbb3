"""A probe's ways of wording its goal. The same wordings read a goal back, so a solver needs nothing but its text."""

import re
import string

from probesite.core.dice import Dice
from probesite.core.errors import StuckError


class Goals:
    """Wordings with `{named}` places, each place once in a wording."""

    def __init__(self, *wordings: str) -> None:
        if unreadable := [wording for wording in wordings if re.search(r"\}\s*\{", wording)]:
            raise ValueError(f"Two places with only a space between them cannot be read back: {unreadable[0]!r}")
        self._wordings = wordings

    def write(self, dice: Dice, **values: object) -> str:
        return dice.pick(self._wordings).format(**values)

    def read(self, goal: str) -> dict[str, str]:
        for wording in self._wordings:
            pattern = "".join(
                re.escape(literal) + (f"(?P<{name}>.+?)" if name else "")
                for literal, name, _, _ in string.Formatter().parse(wording)
            )
            if found := re.fullmatch(pattern, goal, re.DOTALL):
                return found.groupdict()
        raise StuckError("The goal is not in a wording that I know.")
