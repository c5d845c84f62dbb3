"""Evidence: the task, what the server and the page saw, what the agent said, and how it ended."""

from collections.abc import Sequence
from typing import Annotated, Literal, Self, TypeVar

from pydantic import Field, StrictBool

from probesite.core.limits import FIGURE
from probesite.core.model import AnyJson, Model, Text
from probesite.core.task import MoveKind, Task

N = TypeVar("N", int, float)
ControlState = Literal["actionable", "covered", "offscreen", "hidden", "disabled", "moving", "unidentified"]
ActKind = MoveKind | Literal["browser", "answer"]
"""`browser` is an action on the browser and not on the page, such as going back."""
Clock = Literal["real", "virtual"]
Ending = Literal["exited", "crashed", "timeout", "budget", "harness_error"]
# The events that only the server writes: it left something out, it failed, or it cannot tell what a user's app did.
CUT, FAULT, DOUBT = SERVERS_OWN = "evidence_cut", "server_fault", "traffic_unclear"  # `value` says how
DEFAULT_WAIT_MS = 1000  # of a `wait` action that names no time
SIGN_IN = "sign_in"  # the type of the effect that a refusal with `needs_sign_in` waits for


class Facts(Model):
    """How a form's button stood when the form was sent. It travels with the request, which can beat its own click."""

    control: Text | None = None
    state: ControlState


class Effect(Model):
    """A request for a change that the server accepted or rejected. Effects decide whether a task was done."""

    type: str
    subject: Text = ""
    values: dict[str, Text] = Field(default_factory=dict)
    accepted: bool = True
    error: Text | None = None
    """Why it was rejected, in the page's words."""
    note: Text | None = None
    """What this mistake or refusal was, as a clause for the verdict's sentence: "left the ticked add-on in".

    It tells only of this request. What the agent did next is read from the later effects.
    """
    needs_sign_in: bool = False
    """It was rejected because the visitor was not signed in."""
    neutral: bool = False
    """Neither wanted nor an extra: consent, signing in, a step on the way."""
    undoes: int | None = None
    """The `seq` of the effect that this one takes back."""
    replaces: int | None = None
    """The `seq` of the effect that this one overwrites, as a setting that is saved again."""
    seq: int = 0
    at: float = 0
    """Seconds since the episode began."""
    clock_s: float | None = None
    """The time on the episode's virtual clock, if the server kept one."""
    facts: Facts | None = None
    traps: tuple[str, ...] = ()
    """The ids of the traps that made it, or that changed its request or its reply."""

    @property
    def is_dropped(self) -> bool:
        """Whether a trap answered as if the change had been made, and did not let it be."""
        return not self.accepted and self.error is None and bool(self.traps)


def standing(effects: Sequence[Effect]) -> list[Effect]:
    """The changes that are in force: accepted, not neutral, and not taken back or overwritten."""
    undone = {seq for effect in effects if effect.accepted for seq in (effect.undoes, effect.replaces)}
    return [e for e in effects if e.accepted and not e.neutral and e.undoes is None and e.seq not in undone]


class Hit(Model):
    """The element that an event landed on, or the control that holds it."""

    tag: Text
    text: Text = ""
    control: Text | None = None
    interactive: bool = False
    shadow: bool = False
    opener: bool = False
    """A tab, a disclosure, a pager or a part of a dialog: something that changes what is shown."""


class TextChange(Model):
    """How the text that a page shows differs from its last report."""

    head: Annotated[int, Field(ge=0)] = 0
    """How many of the earlier lines stay at the start. `tail` counts those at the end, and `lines` go between."""
    tail: Annotated[int, Field(ge=0)] = 0
    lines: tuple[Text, ...] = ()
    cut: bool = False
    """The page has more text than it reports."""


class LivePage(Model):
    """What a saved page has at an event. The grader looks in it for the target, and for the text that is wanted."""

    outline: Text = ""
    """Markup without text, round the controls that are new and round what the event hit, which has `data-hit`."""
    state: ControlState | None = None
    """How the element that the event hit stood."""
    relayed: bool = False
    """The page's own script made this event, in answer to a real one."""
    on_obstacle: bool = False
    """It hit one of the layers that probesite put over the page."""
    busy: bool = False
    """A timer or a request that a click started has yet to end."""
    text: TextChange | None = None


class Event(Model):
    """What a page's recorder saw, or (`request`) a page that the server sent. It explains a verdict."""

    type: Text
    page: Text
    """One load of one document, so a frame has its own. With `seq`, it makes a resend harmless."""
    seq: Annotated[int, Field(ge=0, lt=2**31)]
    at: float = 0
    """Seconds since the episode began."""
    clock_s: float | None = None
    """The time on the episode's virtual clock, if the server kept one."""
    url: Text | None = None
    framed: bool = False
    x: float | None = None
    y: float | None = None
    viewport: tuple[int, int] | None = None
    trusted: bool | None = None
    hit: Hit | None = None
    over: Text | None = None
    """The control that lies under the point, whether or not the event reached it."""
    over_text: Text | None = None
    dragged: bool = False
    """This click is only the end of a drag."""
    value: Text | None = None
    controls: dict[Text, ControlState] = Field(default_factory=dict)
    """Every candidate control of that document at that instant, by its opaque key."""
    target: ControlState | None = None
    """The target's entry in `controls`. The server fills it in, since the page does not know the target."""
    traps: tuple[str, ...] = ()
    """On a `request`, the ids of the traps that changed the page."""
    live: LivePage | None = None


class ActStep(Model):
    """One step in the screenshot environment."""

    action: AnyJson = None
    """As the model sent it."""
    kind: ActKind | None = None
    """Null if the action was invalid. It spends a step all the same."""
    error: Text | None = None
    target: ControlState
    """How the target stood afterwards."""
    clock_s: float
    assisted: bool = False
    """Taken for the agent, by `--assist reveal`."""
    raw_text: Text | None = None
    outcome: Text | None = None
    """What came of it, if the browser took it and the page did not: "Accepted the dialog"."""


class Replay(Model):
    """How an episode's model calls compared with the recording that answered them."""

    first_different_call: int | None = None
    """The number of the first call whose request was not the recorded one."""
    difference: Text | None = None
    """How that request differed, with a few words of each."""
    ran_out: Text | None = None
    """Where the recording had no reply left."""


class Traffic(Model):
    """What the gateway saw of one episode's model calls. It holds no whole prompt, no reply and no key."""

    calls: int = 0
    failed_calls: int = 0
    last_failure: Text | None = None
    input_tokens: int | None = None
    output_tokens: int | None = None
    cost_usd: float | None = None
    """Like the tokens, null unless it is known for every reply of a model. It is 0 in a replay."""
    unpriced_calls: int = 0
    """Calls of other kinds, such as embeddings, that the cost leaves out because theirs is unknown."""
    unread_requests: int = 0
    """Requests that were compressed in a way that the gateway cannot read."""
    dialect: Text | None = None
    rewritten: int = 0
    """How many replies the dialect changed."""
    marker: Text | None = None
    """What was put into the model's reasoning, if any reply carried it."""
    marker_in_output: bool = False
    """It is in what the agent printed, or wrote to its result file."""
    secret_seen: bool = False
    """A prompt held the task's password."""
    fault: Text | None = None
    """Why the agent's last call got no answer, if the upstream was to blame."""
    replay: Replay | None = None


class Ruling(Model):
    """What a judge made of an answer that the rules could not read. It is kept, so that regrading asks nobody."""

    judge: Text
    claim: Literal["success", "failure", "unclear"] | None = None
    cause: Literal["named", "none", "another", "guessed", "unreadable"] | None = None
    basis: Text | None = None


class Correction(Model):
    """A person's reading of an answer. It outranks the rules, a judge and the agent's own `success` field."""

    claim: Literal["success", "failure", "unclear"] | None = None
    cause: Literal["right", "wrong"] | None = None


def credible(figure: N | None) -> N | None:
    """Give None in place of a figure that is too large to be true."""
    return None if figure is None or figure > FIGURE else figure


class Report(Model):
    """What the agent hands back. Every field is optional, and `success` overrides the wording of `answer`."""

    answer: Text | None = None
    success: StrictBool | None = None
    reasoning: Text | None = None
    cost_usd: Annotated[float, Field(ge=0)] | None = None
    actions: Annotated[int, Field(ge=0)] | None = None
    transcript: AnyJson = None
    """The agent's own log, as it wrote it."""
    transcript_cut_off: bool = False
    cut_off: bool = False
    """The answer is only what the agent had printed when it was stopped."""
    problem: Text | None = None
    """What was wrong with the report, if part of it could not be read."""
    can_speak: bool = True
    """False for an agent that has only actions. Its silence is not held against it."""
    clock: Clock = "real"
    instruction: Text | None = None
    """What the screenshot environment told the agent, if that was more than the task's own words."""
    steps: tuple[ActStep, ...] = ()
    reference_actions: int | None = None
    """How many actions the reference trace takes on the same task."""
    elapsed_s: Annotated[float, Field(ge=0)] | None = None
    """The agent's own time, where the attempt also did other work."""
    traffic: Traffic | None = None
    ruling: Ruling | None = None
    correction: Correction | None = None

    @property
    def best_cost_usd(self) -> float | None:
        """The cost that the gateway measured, or else the one that the agent reported."""
        measured = self.traffic.cost_usd if self.traffic else None
        return credible(self.cost_usd if measured is None else measured)

    def with_credible_figures(self) -> Self:
        """Leave out each figure that is too large to be true, and say so in `problem`."""
        names = ("cost_usd", "actions", "reference_actions", "elapsed_s")
        dropped = dict.fromkeys(name for name in names if credible(getattr(self, name)) != getattr(self, name))
        if not dropped:
            return self
        note = f"Part of the report was left out ({', '.join(dropped)}: It is over {FIGURE:,})."
        return self.model_copy(update={**dropped, "problem": " ".join(filter(None, (self.problem, note)))})


class Closing(Report):
    """The report, and how the attempt ended."""

    ending: Ending = "exited"


class Evidence(Model):
    """All that is stored about an episode. The verdict depends on this alone."""

    task: Task
    effects: tuple[Effect, ...] = ()
    events: tuple[Event, ...] = ()
    report: Report = Report()
    ending: Ending | None = None
    """Null while the episode is open."""
    started_at: float | None = None
    """Seconds since the Unix epoch. It places a log's steps among the events."""

    @property
    def opened(self) -> bool:
        """Whether the agent asked for any page of the episode."""
        return bool(self.effects) or any(event.type != FAULT for event in self.events)

    def noted(self, event_type: str) -> str | None:
        """Return the `value` of the first event of this type, or None if there is no such event."""
        return next((event.value for event in self.events if event.type == event_type), None)
