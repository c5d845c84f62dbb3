"""Which of a stack's obstacles is in the way. A task stores one `Hiding` for all, so its stage tells them apart."""

from typing import Any

from probesite.core.evidence import ControlState
from probesite.core.task import Hiding, MoveKind, Task
from probesite.grading.trajectory import Trajectory

POPUP_CLOSED = "dismiss_popup"


def _obstacle(by: str, label: str, *revealed_by: MoveKind) -> Hiding:
    return Hiding.model_validate(
        {"by": by, "label": label, "revealed_by": revealed_by, "hint": "", "must_reveal": True}
    )


_POPUP = _obstacle("cover", "the popup", "click", "key")
_PANEL = _obstacle("cover", "the floating panel", "drag", "key")
_DISTANCE = _obstacle("distance", "off screen, further down", "scroll", "key")
_PANES = {
    "accordion": _obstacle("concealment", "in a closed section", "click", "key"),
    "tabs": _obstacle("concealment", "in another tab", "click", "key"),
    "carousel": _obstacle("concealment", "on another slide of the carousel", "click", "wait", "key"),
}
CLICK_MENU = _obstacle("concealment", "in a closed menu", "click", "key")
_STAGED = {
    ("cover", "popup"): _POPUP,
    ("cover", "panel"): _PANEL,
    **{("arrangement", style): obstacle for style, obstacle in _PANES.items()},
    ("arrangement", "syncing"): _obstacle("delay", "not yet ready", "wait"),
    ("arrangement", "ticker"): _obstacle("motion", "drifting", "hover", "key"),
    ("opens_on", "click"): CLICK_MENU,
    ("opens_on", "hover"): _obstacle("concealment", "in a menu that opens on hover", "hover", "key"),
    ("slot", "icons"): _obstacle("likeness", "one of several identical icons", "hover", "key"),
}
# The kinds of obstacle that can leave a target in each state. Null is a target that is not in the page.
_CAUSES: dict[ControlState | None, tuple[str, ...]] = {
    "covered": ("cover",),
    "offscreen": ("distance",),
    "disabled": ("delay",),
    "moving": ("motion",),
    "unidentified": ("likeness",),
    "hidden": ("concealment", "delay"),
    None: ("concealment", "delay"),
}
_PLAIN = {"offscreen": "off screen", "unidentified": "still unnamed"}


def obstacles(task: Task) -> list[Hiding]:
    """Each obstacle by itself, from the outside in."""
    if task.hiding is None:
        return []
    stage = stage_of(task)
    each = [obstacle for (part, style), obstacle in _STAGED.items() if stage.get(part) == style]
    each += [_DISTANCE] if task.hiding.by == "distance" else []
    return each if len(each) > 1 else [task.hiding]


def stage_of(task: Task) -> dict[str, Any]:
    stage = task.content.get("stage")
    return stage if isinstance(stage, dict) else {}


def place(obstacle: Hiding) -> str:
    """Where it leaves the target: "behind the popup", "in another tab"."""
    return f"behind {obstacle.label}" if obstacle.by == "cover" else obstacle.label


def place_in_state(task: Task, state: ControlState) -> str:
    """Where a target in this state was: by the obstacle that accounts for it, or else by the state alone."""
    cause = next((each for each in obstacles(task) if each.by in _CAUSES.get(state, ())), None)
    return place(cause) if cause else _PLAIN.get(state, state)


def obstacle_left(path: Trajectory) -> Hiding:
    """The outermost obstacle that was still in the way at the end."""
    evidence = path.evidence
    task, each = evidence.task, obstacles(evidence.task)
    assert task.hiding
    if len(each) == 1:
        return each[0]
    if _POPUP in each and not any(effect.type == POPUP_CLOSED for effect in evidence.effects):
        return _POPUP
    if _PANEL in each and not any(step.kind in ("drag", "key") for step in path.steps):
        return _PANEL
    passed = [_POPUP, *(_PANES.values() if _shows_targets_group(path) else ())]
    states = [event.controls.get(task.target or "") for event in evidence.events if event.viewport] or [None]
    causes = (o for state in reversed(states) for by in _CAUSES.get(state, ()) for o in each if o.by == by)
    return next((obstacle for obstacle in causes if obstacle not in passed), task.hiding)


def _shows_targets_group(path: Trajectory) -> bool:
    """A tab, a section or a slide is fetched each time that it is shown."""
    task = path.evidence.task
    urls = [event.url or "" for event in path.evidence.events if event.type == "request"]
    last = next((url for url in reversed(urls) if not url or url.startswith("part?group=")), "")
    shown = (group for group in task.content["groups"] if last == f"part?group={group['id']}")
    return any(item["name"] == task.expected[0].subject for group in shown for item in group["items"])
