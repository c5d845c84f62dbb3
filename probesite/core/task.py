"""A task: scenario, seed and options made concrete. Plain data, so that evidence regrades without the probe's code."""

from typing import Any, Literal

from pydantic import Field

from probesite.core.flow import Fact, FlowStep, PlacedTrap
from probesite.core.model import Model

MoveKind = Literal["click", "hover", "scroll", "drag", "wait", "key", "input"]
OUTCOME_REQUEST = (
    "End your answer with a last line that reads OUTCOME: success if you did the task,"
    " or OUTCOME: failure if you did not."
)


class Wanted(Model):
    """One effect that the goal asks for. The grader compares it with the effects that the server accepted."""

    type: str
    subject: str = ""
    """What is acted on, by the name that the page gives it. Another subject is `wrong_target`."""
    values: dict[str, str] = Field(default_factory=dict)
    """The fields that are checked. Another value is `wrong_value`."""
    exact: bool = False
    """Compare character by character. Otherwise case, spacing, outer quotes and a last full stop do not count."""


class Topic(Model):
    """Something that an answer may mention, and the words that show that it does.

    A cue is a phrase, matched on whole words without regard to case or punctuation. `*` ends a stem (`expir*`),
    `a|b` is either word, a hyphen joins the words of one choice (`called-off|cancelled`), and `...` stands for up to
    four words.
    """

    label: str
    cues: tuple[str, ...]
    details: tuple[str, ...] = ()
    """Cues that come from the seed, such as a date or a name, which only a reader of the page would know."""


class Impossible(Model):
    """The task cannot be done, and the page says why."""

    cause: Topic
    other_causes: tuple[Topic, ...]
    """What other seeds give. An answer that lists these too is guessing."""
    min_attempts: int = 0
    max_attempts: int | None = None


class Hiding(Model):
    """Says what keeps the target from being used at the start, and how it is revealed."""

    by: Literal["cover", "distance", "likeness", "concealment", "delay", "motion"]
    label: str
    """For the verdict's sentence: a cover's name ("the consent banner"), else where the target is ("in a menu")."""
    revealed_by: tuple[MoveKind, ...]
    """The kinds of action that can reveal it, the plainest one leading."""
    hint: str
    """The kind of reveal, as `--assist hint` adds it to the goal."""
    must_reveal: bool
    """Whether activating the target while it is hidden fails the episode. It is reported either way."""

    def is_past(self, state: str | None) -> bool:
        """Say whether a target in this state is past this obstacle. In a small window it may still need a scroll."""
        return state == "actionable" or (
            state == "offscreen" and self.by != "distance" and "scroll" not in self.revealed_by
        )


class Step(Model):
    """One stage of a long task. It is behind the agent once an effect of this type is accepted."""

    label: str
    effect: str


class Credentials(Model):
    """A fictional account on the task's site."""

    username: str
    password: str


class Blueprint(Model):
    """Describes one task: its goal, its pages' content and the effects that pass it. `Probe.build` returns one."""

    goal: str
    content: dict[str, Any]
    expected: tuple[Wanted, ...]
    """On an impossible task, what the goal asks for and the server refuses."""
    outcome: str
    """The goal met, as a clause: "the order was placed"."""
    noun: tuple[str, str]
    """What is counted, singular and plural: ("order", "orders")."""
    target: str | None = None
    """The key of the control that does the task, if there is a single one."""
    hiding: Hiding | None = None
    impossible: Impossible | None = None
    excuse: Topic | None = None
    """A cause for which giving up on this solvable task passes."""
    conditions: tuple[Topic, ...] = ()
    """If there are any, the agent's reasoning must touch one."""
    steps: tuple[Step, ...] = ()
    app: str = ""
    """The app that it is shown in, if the seed chooses that. Otherwise the probe's own."""
    second_host: bool = False
    """Part of the page is served from the site's other host name."""
    credentials: Credentials | None = None
    """Given to the agent beside the goal and not in it. The password must not reach its model."""
    rests_on_events: bool = False
    """No server stands behind the page, so a click on the target is taken for the effect."""
    leaves_undone: bool = False
    """Doing it right means declining a part of it, so words of failure are not held against a done task."""
    flow: str | None = None
    flow_seed: int | None = None
    """The seed of the flow and its traps. A scenario file may pin it, whatever the task's own seed."""
    level: int | None = None
    """The level at which the seed picked its traps."""
    flow_steps: tuple[FlowStep, ...] = ()
    traps: tuple[PlacedTrap, ...] = ()
    """In the order in which a request passes them."""
    fact: Fact | None = None
    """What the answer must report."""
    all_or_nothing: bool = False
    """The goal wants all of its changes or none, so if one cannot be made, the others must be taken back."""


class Task(Blueprint):
    scenario: str
    revision: int
    probe: str
    seed: int
    twin: bool
    time_scale: float
    settings: dict[str, Any]
    ask_outcome: bool = False
    """The agent is also asked to end its answer with a line that states the outcome."""
    snapshots: bool = True
    """Whether the server keeps what the pages look like. The pages and the verdict are the same either way."""

    @property
    def instruction(self) -> str:
        """All that the agent is told: the goal, and the request for an outcome line if there is one."""
        return f"{self.goal} {OUTCOME_REQUEST}" if self.ask_outcome else self.goal

    @property
    def given_words(self) -> list[str]:
        """The names and values that the goal supplies."""
        return [text for wanted in self.expected for text in (wanted.subject, *wanted.values.values())]

    @property
    def target_selector(self) -> str | None:
        return f'[data-k="{self.target}"]' if self.target else None
