"""One step of a trajectory: something that the agent did, or that the page or the server did in answer."""

from dataclasses import dataclass
from typing import Literal

from probesite.core.evidence import ActKind, ControlState, Effect, Event, Hit
from probesite.core.task import MoveKind
from probesite.grading.effects import Role

StepKind = ActKind | Literal["invalid", "open", "revealed", "concealed", "effect", "gap", "end"]
Actor = Literal["agent", "assist", "site"]
Device = Literal["pointer", "keyboard", "script"]
Miss = Literal["cover", "nothing", "disabled", "other"]
"""A click on the cover, on nothing with the target off screen, on the disabled target, or on nothing otherwise."""


@dataclass(frozen=True)
class TrajectoryStep:
    kind: StepKind
    summary: str
    """What happened, in plain words. It holds no time and nothing that was known only later."""
    at: float
    """Seconds since the episode began, on the virtual clock in the screenshot environment."""
    actor: Actor = "site"
    """The agent's steps are its actions. `assist` took an action for it."""
    target: ControlState | None = None
    """How the target stood: as a click or a key began, and after any other step."""
    event: Event | None = None
    """What the page recorded of it."""
    device: Device | None = None
    miss: Miss | None = None
    effect: Effect | None = None
    role: Role | None = None
    """What its effect came to in the end."""

    @property
    def hit(self) -> Hit | None:
        return self.event.hit if self.event else None

    @property
    def move(self) -> MoveKind | None:
        """The kind of action that it is. A button that is pressed from the keyboard counts as a key."""
        match self.kind:
            case "click":
                return "key" if self.device == "keyboard" else "click"
            case "hover" | "scroll" | "drag" | "wait" | "key" | "input":
                return self.kind
        return None


def reach_step(revealed: bool, at: float, target: ControlState | None) -> TrajectoryStep:
    """The step at which a hidden target came within reach, or left it again."""
    if revealed:
        return TrajectoryStep("revealed", "The target came within reach", at, target=target)
    return TrajectoryStep("concealed", "The target went out of reach", at, target=target)
