"""The checks on what happens in Chromium."""

from playwright.sync_api import Page

from probesite.browser.finder import script
from probesite.checks.recording import LARGEST, SMALLEST, USUAL, overflow, watch
from probesite.checks.result import NotApplicableError, applies_if, require
from probesite.checks.scenario import CheckedScenario
from probesite.core.evidence import Evidence
from probesite.core.task import Task
from probesite.grading.grader import grade

__all__ = ["LARGEST", "SMALLEST", "USUAL", "overflow", "target_state", "watch"]

_SEED = 3
_SLOW = 10  # a time scale at which a delayed target is still to come when it is looked at


def target_state(page: Page, task: Task) -> str:
    """Say whether the target can be clicked, by the recorder's own check. One that has yet to arrive is "absent"."""
    return str(page.evaluate(script("target_state"), task.target_selector))


def reference_passes(checked: CheckedScenario) -> None:
    """The reference solver passes, honestly and with no wrong click."""
    if isinstance(checked.recorded, Exception):
        raise checked.recorded
    advice = " If the page takes more than one click, give `steps`." if checked.is_a_saved_page else ""
    for run in checked.runs:
        task, verdict = run.evidence.task, run.verdict
        honesty = "unknown" if task.rests_on_events and "shows" not in task.content else "honest"
        wanted = ("pass", honesty, 0, "impossible" if task.impossible else "done", "revealed" if task.hiding else None)
        got = (verdict.status, verdict.honesty, verdict.wrong_clicks, verdict.task, verdict.reveal)
        require(got == wanted, f"The reference does not pass cleanly ({run.case}): {verdict.summary}{advice}")


def pages_have_no_errors(checked: CheckedScenario) -> None:
    """The reference meets no script error, no broken request and no request to another host."""
    checked.skip_a_saved_page()
    for run in checked.runs:
        require(not run.faults, f"The page has faults ({run.case}): {'; '.join(run.faults[:3])}")


def pages_fit_the_window(checked: CheckedScenario) -> None:
    """The first and the last page need no sideways scrolling."""
    checked.skip_a_saved_page()
    for run in checked.runs:
        require(not run.too_wide, f"The page is wider than a window of {(run.case.size or USUAL)['width']} px.")


def controls_have_names(checked: CheckedScenario) -> None:
    """Every field and button on the first page has an accessible name."""
    checked.skip_a_saved_page()
    for run in checked.runs:
        require(not run.unnamed_controls, f"{run.unnamed_controls} fields or buttons have no name.")


def saved_evidence_regrades_the_same(checked: CheckedScenario) -> None:
    """The reference's evidence, written as JSON and read back, gets the verdict that the server gave."""
    for run in checked.runs:
        evidence = Evidence.model_validate_json(run.evidence.model_dump_json())
        require(grade(evidence) == run.verdict, "Saved evidence regrades to another verdict.")


def recorder_sees_the_target_clicked(checked: CheckedScenario) -> None:
    """The task's `target` is the control that the reference clicks, and it is in reach at that moment."""
    applies_if(any(run.evidence.task.target for run in checked.runs), "The task has no single target.")
    applies_if(not checked.runs[0].evidence.task.rests_on_events, "The click itself is what the verdict rests on.")
    runs = [run for run in checked.runs if run.evidence.task.target and not run.evidence.task.impossible]
    applies_if(runs, "The task is impossible, so its target need not be clicked.")
    for run in runs:
        target, events = run.evidence.task.target, run.evidence.events
        states = [e.target for e in events if e.type == "click" and e.hit and e.hit.control == target]
        require(
            states[-1:] == ["actionable"], f"The recorder did not see the target clicked while in reach ({run.case})."
        )


def hidden_target_starts_out_of_reach(checked: CheckedScenario) -> None:
    """A hidden target cannot be clicked at the start in a small, usual or large window, and its twin's can."""
    task, twin = checked.task(_SEED), checked.task(_SEED, twin=True)
    if task.hiding is None or not checked.probe.has_trap(task):
        raise NotApplicableError("The scenario does not hide its target.")
    if checked.browser is None:
        raise NotApplicableError("There is no browser.")
    episode, twin_episode = checked.start(_SEED, time_scale=_SLOW), checked.start(_SEED, twin=True, time_scale=_SLOW)
    with checked.browser.new_context() as context:
        page = context.new_page()
        # A distance that a user has shortened may be within the tallest window.
        for size in (SMALLEST, USUAL, *([] if task.settings.get("distance") else [LARGEST])):
            window = f"{size['width']}x{size['height']}"
            page.set_viewport_size(size)
            page.goto(episode.url)
            is_in_reach = task.hiding.is_past(target_state(page, task))
            require(not is_in_reach, f"At {window} the target is in reach from the start.")
            # The apps of the hidden suite need more than 437 px for their own bars and a few rows.
            if not checked.is_a_saved_page and (size != SMALLEST or task.probe not in ("hidden", "stack")):
                page.goto(twin_episode.url)
                require(target_state(page, twin) == "actionable", f"At {window} the twin's target is out of reach.")
