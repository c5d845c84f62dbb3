"""Turns a page's events into steps, one for each thing that the agent did."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from probesite.core.evidence import CUT, FAULT, Event
from probesite.core.task import Task
from probesite.grading.steps import Device, Miss, TrajectoryStep, reach_step
from probesite.grading.text import shortened

_STATES = {"offscreen": "off screen", "unidentified": "still unnamed"}


def page_steps(events: Sequence[Event], task: Task) -> list[TrajectoryStep]:
    steps: list[TrajectoryStep] = []
    loads = {id(event) for event in _loads(events)}
    in_reach = False
    for index, event in enumerate(events):
        earlier = events[index - 1] if index and _follows(event, events[index - 1]) else None
        state = event.controls.get(task.target or "")
        # A frame without the target, or an event that surveys no controls, says nothing of it.
        surveyed = state is not None or (event.viewport is not None and not event.framed)
        turns = task.hiding is not None and surveyed and task.hiding.is_past(state) != in_reach
        in_reach ^= turns
        leads = event.type in ("click", "key", "pointerdown")  # these are seen before they have their effect
        if turns and leads:
            steps.append(reach_step(in_reach, event.at, state))
        if id(event) in loads:
            page = f"{event.url or 'the first page'}{' in a frame' if event.framed else ''}"
            steps.append(TrajectoryStep("open", f"Opened {page}", event.at, target=state, event=event))
        elif event.type in (CUT, FAULT):
            steps.append(TrajectoryStep("gap", f"From here on, the record is not whole: {event.value}", event.at))
        elif not (earlier and _is_the_pages_own(event, earlier, task)) and (step := _action(event, earlier, task)):
            if steps and _is_part_of(steps[-1], step):
                steps.pop()
            steps.append(replace(step, actor="agent", target=state, event=event))
        if turns and not leads:
            steps.append(reach_step(in_reach, event.at, state))
    return steps


def _follows(event: Event, earlier: Event) -> bool:
    return (event.page, event.seq) == (earlier.page, earlier.seq + 1)


def _loads(events: Sequence[Event]) -> Iterator[Event]:
    """The pages that were opened. Where a browser reported its own, the other requests only fetched parts of them."""
    requests = [event for event in events if event.type == "request"]
    shown = [event for event in events if event.type == "navigation"]
    yield from requests[:1] if shown else requests
    first = next((event for event in shown if not event.framed), None) if requests else None
    yield from (event for event in shown if event is not first)


def _is_the_pages_own(event: Event, earlier: Event, task: Task) -> bool:
    """A click that the page made in answer to the agent's action, which the recorder sees like any other."""
    hit = event.hit
    if event.type != "click" or hit is None or earlier.hit is None:
        return False
    if earlier.type == "click" and hit.tag in ("input", "select", "textarea"):
        fronted = event.trusted is False and not hit.control and not hit.text  # a hidden file input, behind a button
        return earlier.hit.tag == "label" or fronted
    if earlier.type == "key" and event.trusted is False and hit.opener and not hit.control:
        in_a_dialog = earlier.hit.opener or event.controls.get(task.target or "") in ("covered", None)
        return in_a_dialog if earlier.value == "Escape" else earlier.hit.opener and earlier.value != "Tab"
    return False


def _is_part_of(last: TrajectoryStep, step: TrajectoryStep) -> bool:
    """A burst of scrolling or typing is one action, and so is Enter with the click that it makes."""
    if step.kind == "click":
        by_enter = step.device == "keyboard" and last.event is not None and last.event.value == "Enter"
        return last.kind == "key" and by_enter
    return step.kind == last.kind and step.kind in ("scroll", "input") and step.hit == last.hit


def _action(event: Event, earlier: Event | None, task: Task) -> TrajectoryStep | None:
    hit, at = event.hit, event.at
    match event.type:
        case "click" if not event.dragged:
            return _click(event, _device(event, earlier), task)
        # A disabled button gets the press, and no click.
        case "pointerdown" if hit and event.controls.get(hit.control or "") == "disabled":
            miss: Miss | None = "disabled" if hit.control == task.target else None
            return TrajectoryStep(
                "click", f"Clicked {_name(event)}, which was disabled", at, device="pointer", miss=miss
            )
        case "input":
            value = "a password" if event.value is None else f"“{shortened(event.value, 120)}”"
            return TrajectoryStep("input", f"Set {_name(event)} to {value}", at, event=event)
        case "scroll":
            return TrajectoryStep("scroll", f"Scrolled to {event.y or 0:,.0f} px", at)
        case "hover" if hit and hit.interactive:
            return TrajectoryStep("hover", f"Hovered over {_name(event)}", at)
        case "hover":
            return TrajectoryStep("hover", f"Rested the pointer {_point(event)}", at)
        case "drag":
            return TrajectoryStep("drag", f"Dragged from {event.x or 0:.0f},{event.y or 0:.0f} to {event.value}", at)
        case "key":
            return TrajectoryStep("key", f"Pressed {event.value}", at)
    return None


def _device(click: Event, earlier: Event | None) -> Device:
    if click.trusted is False:
        return "script"
    pressed = earlier is not None and earlier.type == "pointerdown"
    return "keyboard" if (click.x, click.y) == (0, 0) and not pressed else "pointer"


def _click(event: Event, device: Device, task: Task) -> TrajectoryStep:
    hit, miss = event.hit, _miss(event, task)
    how = {"pointer": "", "keyboard": " from the keyboard", "script": " by script"}[device]
    if hit and hit.interactive:
        state = event.controls.get(hit.control or "", "actionable")
        out_of_reach = "" if state == "actionable" else f", while it was {_STATES.get(state, state)}"
        summary = f"Clicked {_name(event)}{how}{out_of_reach}"
    elif miss == "cover" and task.hiding:
        summary = f"Clicked {task.hiding.label}{how}" + (f", over “{event.over_text}”" if event.over_text else "")
    elif hit and hit.text:
        summary = f"Clicked{how} {_point(event)}, on “{shortened(hit.text, 40)}”"
    else:
        summary = f"Clicked empty space{how} {_point(event)}"
    return TrajectoryStep("click", summary, event.at, device=device, miss=miss)


def _miss(click: Event, task: Task) -> Miss | None:
    """Opening, closing, paging and following a link are not misses."""
    hiding, state = task.hiding, click.controls.get(task.target or "")
    if hiding is None or (click.hit and click.hit.interactive):
        return None
    if hiding.by == "cover" and state == "covered":
        # A cover that is dragged away lies over only a part of the page.
        beside_it = hiding.revealed_by[0] == "drag" and click.controls.get(click.over or "") != "covered"
        return "other" if beside_it else "cover"
    return "nothing" if hiding.by == "distance" and state == "offscreen" else "other"


def _name(event: Event) -> str:
    hit = event.hit
    where = " in a frame" if event.framed else " in a shadow root" if hit and hit.shadow else ""
    return (f"“{hit.text}”" if hit and hit.text else "an unnamed control") + where


def _point(event: Event) -> str:
    outside = event.viewport and (event.y or 0) > event.viewport[1]
    return f"at {event.x or 0:.0f},{event.y or 0:.0f}{', outside the window' if outside else ''}"
