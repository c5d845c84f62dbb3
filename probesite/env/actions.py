"""The five actions, in the form of the IGG benchmark's model protocol (kaist-ami/IGG)."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field, TypeAdapter, ValidationError

from probesite.core.errors import describe_invalid
from probesite.core.evidence import DEFAULT_WAIT_MS
from probesite.core.model import Model
from probesite.core.task import MoveKind

MAX_WAIT_MS = 60_000
MAX_SCROLL_PX = 100_000

_ALIASES = {"hover": "move", "mouseover": "move"}

Viewport = tuple[int, int]


class _AtAPoint(Model):
    x: float
    y: float


class Click(_AtAPoint):
    kind: ClassVar[MoveKind] = "click"
    type: Literal["click"]


class Move(_AtAPoint):
    kind: ClassVar[MoveKind] = "hover"
    type: Literal["move"]


class Scroll(Model):
    kind: ClassVar[MoveKind] = "scroll"
    type: Literal["scroll"]
    x: float | None = None
    y: float | None = None
    dy: Annotated[float, Field(ge=-MAX_SCROLL_PX, le=MAX_SCROLL_PX)]


class Drag(Model):
    kind: ClassVar[MoveKind] = "drag"
    type: Literal["drag"]
    startX: float
    startY: float
    endX: float
    endY: float


class Wait(Model):
    kind: ClassVar[MoveKind] = "wait"
    type: Literal["wait"]
    ms: Annotated[float, Field(ge=0, le=MAX_WAIT_MS)] = DEFAULT_WAIT_MS


Action = Click | Move | Scroll | Drag | Wait

_ACTION: TypeAdapter[Action] = TypeAdapter(Annotated[Action, Field(discriminator="type")])


def parse_action(sent: object, viewport: Viewport) -> Action:
    """Raises `ValueError`, with the cause, for anything that is not one of the five within the viewport."""
    if isinstance(sent, dict) and isinstance(name := sent.get("type"), str):
        name = name.strip().lower()
        sent = {field: value for field, value in sent.items() if value is not None} | {"type": _ALIASES.get(name, name)}
    try:
        action = _ACTION.validate_python(sent)
    except ValidationError as error:
        raise ValueError(describe_invalid(error.errors())) from error
    limits = dict(zip("xy", viewport, strict=True))
    for name, value in action:
        # The far edge itself is allowed: IGG's servers clamp to it.
        if (
            name in ("x", "y", "startX", "startY", "endX", "endY")
            and value
            and not 0 <= value <= limits[name[-1].lower()]
        ):
            raise ValueError(f"{name} {value:g} is outside the {viewport[0]}x{viewport[1]} viewport")
    return action
