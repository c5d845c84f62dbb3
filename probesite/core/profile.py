"""A run's profile: five lenses, each scored 0 (absent), 1 (present but weak) or 2 (structural and visible)."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from probesite.core.model import Model, Text

Lens = Literal["loop_anatomy", "reasoning_surface", "verification", "recovery", "display_coupling"]
LENSES: tuple[Lens, ...] = get_args(Lens)
Score = Annotated[int, Field(ge=0, le=2)]


class GivenScore(Model):
    """A person's score, which outranks the rules', and their note."""

    score: Score | None
    """Null if they left only a note."""
    note: Text = ""


class Finding(Model):
    rule: str
    text: str
    score: Score
    counted: bool
    """False if episodes that put the lens to the test outrank these."""
    episodes: int
    examples: tuple[str, ...]
    """The folders of the earliest of them. Each episode's `marks` names all its rules."""


class LensScore(Model):
    score: Score | None
    """Null if it was not measured."""
    by_rules: Score | None
    """For display coupling, only a suggestion."""
    given: GivenScore | None = None
    findings: tuple[Finding, ...] = ()


class Profile(Model):
    lenses: dict[Lens, LensScore]
    total: int
    out_of: int
    """Two for each lens that has a score."""
