"""A probe's ways of wording its goal. The same wordings read a goal back, so a solver needs nothing but its text."""

import re
import string

from probesite.core.dice import Dice
from probesite.core.errors import StuckError


class Goals:
    """Writes a goal in one of several wordings, and reads its values back for the solver.

    A wording has `{named}` places, each at most once.

    Example:
        from probesite.plugin import Dice, Goals

        goals = Goals("Add the {product} to my basket.", "I would like the {product}.")
        goal = goals.write(Dice("my-probe", 1), product="blue mug")
        assert goals.read(goal) == {"product": "blue mug"}
    """

    def __init__(self, *wordings: str) -> None:
        if unreadable := [wording for wording in wordings if re.search(r"\}\s*\{", wording)]:
            raise ValueError(f"Two places with only a space between them cannot be read back: {unreadable[0]!r}")
        self._wordings = wordings

    def write(self, dice: Dice, **values: object) -> str:
        """Pick a wording, and fill in its places."""
        return dice.pick(self._wordings).format(**values)

    def read(self, goal: str) -> dict[str, str]:
        """Return the values in a goal that `write` made. Any other goal raises `StuckError`."""
        for wording in self._wordings:
            pattern = "".join(
                re.escape(literal) + (f"(?P<{name}>.+?)" if name else "")
                for literal, name, _, _ in string.Formatter().parse(wording)
            )
            if found := re.fullmatch(pattern, goal, re.DOTALL):
                return found.groupdict()
        raise StuckError("The goal is not in a wording that I know.")
