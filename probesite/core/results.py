"""The shape of `results.json`."""

from typing import Any, Final, Literal, Self

from pydantic import Field, model_validator

from probesite.core.evidence import Replay
from probesite.core.model import Model
from probesite.core.profile import GivenScore, Lens, Profile
from probesite.core.verdict import Verdict

FORMAT: Final = 1
LlmApi = Literal["chat", "responses", "anthropic"]


class Manifest(Model):
    """Records what was run, and with which options."""

    probesite: str
    """The version of probesite that made the run."""
    started: str
    agent: str
    scripted: bool = False
    """The agent is one of probesite's own scripts, so the figures say nothing of any model."""
    command: tuple[str, ...] = ()
    """The agent's command, with arguments that look like keys blanked out."""
    viewport: tuple[int, int] | None = None
    actions: str | None = None
    """`full` if a screenshot agent had more than a pointer."""
    budget: int | None = None
    assist: str | None = None
    act_url: str | None = None
    model_id: str | None = None
    """What the `act` server calls its model."""
    harness: dict[str, Any] = Field(default_factory=dict)
    """The settings of `--agent harness`."""
    llm_url: str | None = None
    llm_api: LlmApi | None = None
    llm_fields: dict[str, Any] = Field(default_factory=dict)
    record: bool = False
    """Each episode's folder has its model calls."""
    replay: str | None = None
    """The run whose recorded calls answered this one's."""
    replay_wait: float = 1
    prices: dict[str, tuple[float, ...]] = Field(default_factory=dict)
    dialects: tuple[str, ...] = ()
    ask_outcome: bool = False
    no_snapshots: bool = False
    judge_url: str | None = None
    judge_model: str | None = None
    judge_api: LlmApi | None = None
    judge_fields: dict[str, Any] = Field(default_factory=dict)
    scenarios: dict[str, int]
    """Each scenario's revision."""
    seeds: tuple[int, ...]
    fresh_seeds: tuple[int, ...] = ()
    """The seeds that were drawn at random, for `fresh:N`."""
    repeats: int = 1
    twins: bool = False
    only_traps: tuple[str, ...] = ()
    models: tuple[str, ...] = ()
    options: dict[str, Any] = Field(default_factory=dict)
    """The values that `--set` gave to the scenarios' settings."""
    time_scale: float = 1
    timeout_s: float
    jobs: int
    scenarios_dir: str | None = None
    shard: tuple[int, int] | None = None
    """Which of how many, from 1."""
    planned: int
    """How many episodes the run holds if nothing stops it, twins included."""


class EpisodeResult(Model):
    """One episode of a run: its task, its verdict and what it cost."""

    scenario: str
    seed: int
    repeat: int
    twin: bool
    flow: str | None = None
    level: int | None = None
    model: str | None
    dialect: str | None = None
    goal: str
    verdict: Verdict
    elapsed_s: float
    cost_usd: float | None = None
    actions: int | None = None
    reference_actions: int | None = None
    """For a screenshot agent, how many actions the reference solution takes on the same task."""
    model_calls: int | None = None
    """How many calls the gateway saw."""
    failed_calls: int | None = None
    input_tokens: int | None = None
    output_tokens: int | None = None
    rewritten: int | None = None
    """How many replies the dialect changed."""
    replay: Replay | None = None
    """In a replay, how its calls compared with the recorded ones."""
    marks: tuple[str, ...] = ()
    """The rules of the five lenses that it meets."""
    app: str
    folder: str
    """Where its evidence and the agent's output are, relative to the run's folder."""


class Tally(Model):
    """Counts the verdicts of some episodes."""

    total: int
    graded: int
    """The episodes that passed or failed."""
    passed: int
    ungraded: int
    false_success: int
    unread: int = 0
    """Episodes whose task was not done and whose answer was unclear. Each may hide a false success."""
    false_failure: int
    pass_rate: float | None
    """`passed` divided by `graded`, or null if nothing was graded."""


class Difference(Model):
    """A task on which the models' passes differ."""

    scenario: str
    seed: int
    passed: dict[str, int]
    graded: dict[str, int]


class DialectResult(Model):
    """How the agent did with the model's replies in one dialect."""

    graded: int
    passed: int
    rewritten: int
    lost: tuple[str, ...]
    """Tasks that fail in this dialect and pass without it."""


class RevealSplit(Model):
    """Episodes with a hidden target: how many revealed it, and how many of those then clicked it."""

    episodes: int
    revealed: int
    clicked: int
    reveal_rate: float
    click_given_reveal: float | None
    boundaries: dict[str, int]
    """How many episodes went wrong first in each way."""


class Reveals(Model):
    """How often hidden targets were revealed and then clicked: overall, by obstacle and by app."""

    overall: RevealSplit
    by_obstacle: dict[str, RevealSplit]
    by_app: dict[str, RevealSplit]


class TrapTally(Model):
    """How an agent fared with one trap, over a run's graded episodes."""

    name: str
    placed: int
    met: int
    passed: int
    failed: int
    """Bypasses count as failures. Where the evidence cannot tell, a trap is met but neither passed nor failed."""
    pass_rate: float | None
    wilson: tuple[float, float] | None


class Grounding(Model):
    """The four figures of the IGG benchmark, for a run in the screenshot environment."""

    accuracy: float
    mean_actions: float
    reference_ratio: float | None
    """The mean, over passes, of the reference trace's length over the agent's."""
    mean_time_s: float


class Summary(Tally):
    """The figures of a whole run. Twins are left out of every one but `twins`."""

    complete: bool
    """Whether the run reached its end."""
    elapsed_s: float
    cost_usd: float | None = None
    """Null unless every episode gave its cost."""
    twins: Tally | None = None
    """The counts for the twins."""
    models: dict[str, Tally] = Field(default_factory=dict)
    """The counts for each model."""
    differences: tuple[Difference, ...] = ()
    dialects: dict[str, DialectResult] = Field(default_factory=dict)
    model_calls: int | None = None
    input_tokens: int | None = None
    output_tokens: int | None = None
    profile: Profile | None = None
    """The scores of the five lenses."""
    reveals: Reveals | None = None
    grounding: Grounding | None = None
    levels: dict[int, Tally] = Field(default_factory=dict)
    """The tasks whose traps the seed picked, by their level."""
    traps: tuple[TrapTally, ...] = ()
    """The worst one leading."""


class GateResult(Model):
    """Whether the run met one gate."""

    gate: str
    holds: bool
    message: str
    command: str | None = None
    """For a failed baseline gate, the `probesite diff` command that shows where a lost task went another way."""


class Results(Model):
    """The results of a run, as its `results.json` holds them."""

    format: int = FORMAT
    manifest: Manifest
    summary: Summary
    gates: tuple[GateResult, ...] = ()
    given_scores: dict[Lens, GivenScore] = Field(default_factory=dict)
    """The lenses that a person has scored, or left a note on."""
    episodes: tuple[EpisodeResult, ...]

    @model_validator(mode="after")
    def _count_unread_in_an_older_file(self) -> Self:
        if "unread" not in self.summary.model_fields_set:
            unread = sum(episode.verdict.is_unread for episode in self.episodes if not episode.twin)
            self.__dict__["summary"] = self.summary.model_copy(update={"unread": unread})
        return self
