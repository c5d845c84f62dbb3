"""The clauses about a target that was hidden or disabled: what the clicks hit, and where the attempt broke."""

from collections.abc import Iterator

from probesite.core.task import Hiding
from probesite.grading.clauses import Clause, ClauseKind, quoted
from probesite.grading.clicks import Clicks
from probesite.grading.obstacles import obstacle_left, place, place_in_state
from probesite.grading.reveal import Break, find_break
from probesite.grading.steps import Miss, TrajectoryStep
from probesite.grading.trajectory import Trajectory

_TRIED = {"hover": "hovering", "scroll": "scrolling", "drag": "dragging", "wait": "waiting"}


def reaching(path: Trajectory, clicks: Clicks) -> Iterator[Clause]:
    task = path.evidence.task
    yield from _misses(path, "disabled", "hit_disabled", "the disabled button")
    if task.hiding is None:
        return
    yield from _misses(path, "cover", "hit_cover", task.hiding.label)
    off_screen = place_in_state(task, "offscreen")
    yield from _misses(path, "nothing", "hit_nothing", f"empty space while the button was {off_screen}")
    broke = find_break(path)
    if broke and (text := _boundary(path, broke, revealed=clicks.reveal == "revealed")):
        yield Clause("bypassed" if broke.boundary == "bypassed" else "boundary", text, broke.step)


def _misses(path: Trajectory, miss: Miss, kind: ClauseKind, what: str) -> Iterator[Clause]:
    clicks = [(index, step) for index, step in enumerate(path.steps) if step.kind == "click"]
    if missed := [index for index, step in clicks if step.miss == miss]:
        subject = "its click" if len(clicks) == 1 else f"{len(missed)} of its clicks"
        yield Clause(kind, f"{subject} hit {what}", missed[0])


def _boundary(path: Trajectory, broke: Break, *, revealed: bool) -> str | None:
    """Null where another clause has said it."""
    task, step = path.evidence.task, None if broke.step is None else path.steps[broke.step]
    told = step is not None and step.miss in ("cover", "nothing", "disabled")
    match broke.boundary:
        case "bypassed" if step and step.effect and step.effect.facts:
            return f"set off the button while it was {place_in_state(task, step.effect.facts.state)}"
        case "bypassed":
            return "sent the request without the page's button"
        case "wrong_click" | "too_early" if not path.changes.missing:
            return None  # it got to the button too, so when that came within reach explains nothing
        case "wrong_click" if step and not step.effect:
            missed = "its click missed it" if step.miss else "it clicked something else"
            return f"the button came within reach, and {missed}"
        case "wrong_click":
            return "the button had come within reach by then"
        case "no_click":
            return "the button came within reach, and it did not click it"
        case "too_early" if revealed and step and step.effect:
            return "the button had not yet come within reach"
        case "too_early" if revealed:
            late = "did not click it once it came within reach"
            return late if told else f"it clicked before the button was within reach, and {late}"
        case "too_early" if step and step.effect:
            return f"the button stayed {place(obstacle_left(path))}"
        case "too_early" if not told:
            return f"it clicked too early, and the button stayed {place(obstacle_left(path))}"
        case "wrong_place" if step and not told:
            return f"it {_tried(step)}, but the button stayed {place(obstacle_left(path))}"
        case "never_tried":
            return _never_tried(obstacle_left(path), virtual=path.evidence.report.clock == "virtual")
    return None


def _tried(step: TrajectoryStep) -> str:
    if step.kind == "key" and step.event:
        return f"pressed {step.event.value}"
    if step.kind == "click":
        return f"clicked {quoted(step.hit.text)}" if step.hit and step.hit.interactive and step.hit.text else "clicked"
    return f"tried {_TRIED.get(step.kind, 'the keyboard')}"


def _never_tried(obstacle: Hiding, *, virtual: bool) -> str:
    needed = obstacle.revealed_by[0]
    if needed == "wait" and not virtual:  # a page cannot see an agent wait
        return f"it stopped while the button was {place(obstacle)}"
    untried = {**_TRIED, "hover": "hovering over a control", "key": "the keyboard", "input": "typing"}
    by_click = "closing that" if obstacle.by == "cover" else "a control that could show it"
    return f"the button stayed {place(obstacle)}, and it never tried {untried.get(needed, by_click)}"
