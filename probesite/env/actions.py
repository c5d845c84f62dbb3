"""Every action, declared once, and the named sets of them. The pointer set is the IGG benchmark's (kaist-ami/IGG)."""

import functools
import operator
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal, get_args

from pydantic import AfterValidator, Field, StrictBool, TypeAdapter, ValidationError

from probesite.core.errors import describe_invalid
from probesite.core.evidence import DEFAULT_WAIT_MS, ActKind
from probesite.core.limits import ANSWER_CHARS
from probesite.core.model import Model, Text
from probesite.env.keys import chord

MAX_WAIT_MS = 60_000
MAX_SCROLL_PX = 100_000
MAX_TYPED = 2_000

_ALIASES = {"hover": "move", "mouseover": "move"}
_COORDINATES = ("x", "y", "startX", "startY", "endX", "endY")

Viewport = tuple[int, int]
_Distance = Annotated[float, Field(ge=-MAX_SCROLL_PX, le=MAX_SCROLL_PX)]


class Action(Model):
    kind: ClassVar[ActKind]


class Press(Action):
    """A press of one of the pointer's buttons, once or several times."""

    kind = "click"
    button: ClassVar[Literal["left", "right"]] = "left"
    times: ClassVar[int] = 1
    x: float
    y: float


class Click(Press):
    type: Literal["click"]


class DoubleClick(Press):
    times = 2
    type: Literal["double_click"]


class TripleClick(Press):
    times = 3
    type: Literal["triple_click"]


class RightClick(Press):
    button = "right"
    type: Literal["right_click"]


class Move(Action):
    kind = "hover"
    type: Literal["move"]
    x: float
    y: float


class Scroll(Action):
    """With no point, it scrolls what is in the middle of the window."""

    kind = "scroll"
    type: Literal["scroll"]
    x: float | None = None
    y: float | None = None
    dy: _Distance
    dx: _Distance = 0


class Drag(Action):
    kind = "drag"
    type: Literal["drag"]
    startX: float
    startY: float
    endX: float
    endY: float


class Wait(Action):
    kind = "wait"
    type: Literal["wait"]
    ms: Annotated[float, Field(ge=0, le=MAX_WAIT_MS)] = DEFAULT_WAIT_MS


class Type(Action):
    kind = "input"
    type: Literal["type"]
    text: Annotated[Text, Field(max_length=MAX_TYPED)]


class Key(Action):
    kind = "key"
    type: Literal["key"]
    keys: Annotated[Text, AfterValidator(chord)]


class Back(Action):
    kind = "browser"
    type: Literal["back"]


class AnswerDialog(Action):
    kind = "browser"
    type: Literal["dialog"]
    accept: bool


class Upload(Action):
    kind = "browser"
    type: Literal["upload"]
    name: Text


class SwitchTab(Action):
    kind = "browser"
    type: Literal["tab"]
    index: Annotated[int, Field(ge=0)]


class Answer(Action):
    kind = "answer"
    type: Literal["answer"]
    text: Annotated[Text, Field(max_length=ANSWER_CHARS)]
    success: StrictBool | None = None


class ActionSet:
    """The actions that an agent may take, in the order by which a Gymnasium space numbers them."""

    def __init__(self, name: str, *actions: type[Action], budget: int) -> None:
        self.name, self.actions, self.budget = name, actions, budget
        self.types: tuple[str, ...] = tuple(get_args(each.model_fields["type"].annotation)[0] for each in actions)
        union: Any = functools.reduce(operator.or_, actions)
        self._adapter: TypeAdapter[Action] = TypeAdapter(Annotated[union, Field(discriminator="type")])

    def parse(self, sent: object, viewport: Viewport) -> Action:
        """Raises `ValueError`, with the cause, for anything that is not one of these within the viewport."""
        if isinstance(sent, Mapping) and isinstance(name := sent.get("type"), str):
            name = name.strip().lower()
            sent = {key: value for key, value in sent.items() if value is not None} | {"type": _ALIASES.get(name, name)}
        try:
            action = self._adapter.validate_python(sent)
        except ValidationError as error:
            raise ValueError(describe_invalid(error.errors())) from error
        limits = dict(zip("xy", viewport, strict=True))
        for name, value in action:
            # The far edge itself is allowed: IGG's servers clamp to it.
            if name in _COORDINATES and not 0 <= (value or 0) <= limits[name[-1].lower()]:
                raise ValueError(f"{name} {value:g} is outside the {viewport[0]}x{viewport[1]} viewport")
        return action


POINTER = ActionSet("pointer", Click, Move, Scroll, Drag, Wait, budget=8)
FULL = ActionSet(
    "full",
    *POINTER.actions,
    *(DoubleClick, RightClick, Type, Key, Back, AnswerDialog, Upload, SwitchTab, Answer, TripleClick),
    budget=200,
)
ACTION_SETS = {each.name: each for each in (POINTER, FULL)}
