"""The shape of `results.json`."""

from typing import Any, Final, Self

from pydantic import Field

from probesite.core.evidence import Evidence
from probesite.core.model import Model
from probesite.core.verdict import Verdict

FORMAT: Final = 1


class Manifest(Model):
    """What was run, and how."""

    probesite: str
    started: str
    agent: str
    scripted: bool = False
    """The agent is one of probesite's own scripts, so the figures say nothing of any model."""
    command: tuple[str, ...] = ()
    viewport: tuple[int, int] | None = None
    budget: int | None = None
    assist: str | None = None
    act_url: str | None = None
    model_id: str | None = None
    """What the `act` server calls its model."""
    scenarios: dict[str, int]
    """Each scenario's revision."""
    seeds: tuple[int, ...]
    fresh_seeds: tuple[int, ...] = ()
    repeats: int = 1
    twins: bool = False
    models: tuple[str, ...] = ()
    options: dict[str, Any] = Field(default_factory=dict)
    time_scale: float = 1
    timeout_s: float
    jobs: int
    planned: int
    """How many episodes the run holds if nothing stops it, twins included."""


class EpisodeResult(Model):
    scenario: str
    seed: int
    repeat: int
    twin: bool
    model: str | None
    goal: str
    verdict: Verdict
    elapsed_s: float
    cost_usd: float | None = None
    actions: int | None = None
    reference_actions: int | None = None
    app: str
    folder: str
    """Where its evidence and the agent's output are, relative to the run's folder."""

    @classmethod
    def of(
        cls,
        evidence: Evidence,
        verdict: Verdict,
        *,
        folder: str,
        elapsed_s: float,
        repeat: int = 1,
        model: str | None = None,
    ) -> Self:
        task, report = evidence.task, evidence.report
        return cls(
            **task.model_dump(include={"scenario", "seed", "twin", "goal", "app"}),
            **report.model_dump(include={"cost_usd", "actions", "reference_actions"}),
            repeat=repeat,
            model=model,
            verdict=verdict,
            elapsed_s=round(elapsed_s, 3),
            folder=folder,
        )


class Tally(Model):
    total: int
    graded: int
    passed: int
    ungraded: int
    false_success: int
    false_failure: int
    pass_rate: float | None


class Difference(Model):
    """A task on which the models' passes differ."""

    scenario: str
    seed: int
    passed: dict[str, int]
    graded: dict[str, int]


class RevealSplit(Model):
    """Episodes with a hidden target: how many revealed it, and how many of those then clicked it."""

    episodes: int
    revealed: int
    clicked: int
    reveal_rate: float
    click_given_reveal: float | None
    boundaries: dict[str, int]


class Reveals(Model):
    overall: RevealSplit
    by_obstacle: dict[str, RevealSplit]
    by_app: dict[str, RevealSplit]


class Grounding(Model):
    """The four figures of the IGG benchmark, for a run in the screenshot environment."""

    accuracy: float
    mean_actions: float
    reference_ratio: float | None
    """The mean, over passes, of the reference trace's length over the agent's."""
    mean_time_s: float


class Summary(Tally):
    """Twins stay out of every figure but `twins`."""

    complete: bool
    elapsed_s: float
    cost_usd: float | None = None
    """Null unless every episode gave its cost."""
    twins: Tally | None = None
    models: dict[str, Tally] = Field(default_factory=dict)
    differences: tuple[Difference, ...] = ()
    reveals: Reveals | None = None
    grounding: Grounding | None = None


class GateResult(Model):
    gate: str
    holds: bool
    message: str


class Results(Model):
    format: int = FORMAT
    manifest: Manifest
    summary: Summary
    gates: tuple[GateResult, ...] = ()
    episodes: tuple[EpisodeResult, ...]
