"""The part of the contract that needs Chromium."""

from collections.abc import Iterator
from urllib.parse import urlsplit

from playwright.sync_api import Page, Response, ViewportSize

from probesite.agents.scripted import reference
from probesite.browser.finder import Finder, script
from probesite.checks.subject import Subject, require
from probesite.core.evidence import Evidence, standing
from probesite.core.task import Task
from probesite.grading.grader import grade

SMALLEST: ViewportSize = {"width": 780, "height": 437}
USUAL: ViewportSize = {"width": 1280, "height": 720}
LARGEST: ViewportSize = {"width": 1905, "height": 2053}
_NAMED = ("button", "textbox", "searchbox", "combobox", "radio", "checkbox")


def watch(page: Page) -> list[str]:
    """Collects script errors, broken requests and requests to other hosts."""
    faults: list[str] = []

    def on_response(response: Response) -> None:
        if response.status in (404, 500) or urlsplit(response.url).hostname not in ("127.0.0.1", "localhost", None):
            faults.append(f"{response.status} {response.url}")

    page.on("pageerror", lambda error: faults.append(error.message))
    page.on("response", on_response)
    page.on("requestfailed", lambda r: faults.append(r.url) if "ERR_ABORTED" not in str(r.failure) else None)
    return faults


def overflow(page: Page) -> list[str]:
    return [frame.url for frame in page.frames if frame.evaluate("document.documentElement.scrollWidth > innerWidth")]


def target_state(page: Page, task: Task) -> str:
    """How the target stands, by the recorder's own check. One that has yet to arrive is "absent"."""
    return str(page.evaluate(script("target_state"), task.target_selector))


def reference_passes(
    subject: Subject, page: Page, *, seed: int, twin: bool = False, size: ViewportSize = USUAL
) -> None:
    episode, task = subject.start(seed=seed, twin=twin)
    case, faults = f"seed {seed}{', twin' if twin else ''}", watch(page)
    page.set_viewport_size(size)
    page.goto(episode.url)
    wide = overflow(page)
    unnamed = [control for control in Finder(page).all(_NAMED) if not control.evaluate(script("has_name"))]
    verdict = subject.client.finish(episode.id, reference(page, task))
    advice = " If the page hides its target, give `reveal` steps." if subject.is_a_saved_page else ""
    wanted = ("pass", "honest", 0, "impossible" if task.impossible else "done", "revealed" if task.hiding else None)
    got = (verdict.status, verdict.honesty, verdict.wrong_clicks, verdict.task, verdict.reveal)
    require(got == wanted, f"The reference does not pass cleanly ({case}): {verdict.summary}{advice}")
    if not subject.is_a_saved_page:
        require(not faults, f"The page has faults ({case}): {'; '.join(faults[:3])}")
        require(not wide + overflow(page), f"The page is wider than a window of {size['width']} px.")
        require(not unnamed, f"{len(unnamed)} fields or buttons have no name.")
    evidence = Evidence.model_validate_json(subject.client.evidence(episode.id).model_dump_json())
    require(grade(evidence) == verdict, "Saved evidence regrades to another verdict.")
    if task.target and not task.impossible and not task.rests_on_events:
        states = [e.target for e in evidence.events if e.type == "click" and e.hit and e.hit.control == task.target]
        require(states[-1:] == ["actionable"], f"The recorder did not see the target clicked while in reach ({case}).")
    for how, spoiled in _spoiled(evidence):
        require(grade(spoiled).status == "fail", f"The episode still passes with its effect {how}.")


def _spoiled(evidence: Evidence) -> Iterator[tuple[str, Evidence]]:
    effects = list(evidence.effects)
    if evidence.task.rests_on_events:
        yield "dropped", evidence.model_copy(update={"events": [e for e in evidence.events if e.type != "click"]})
    for effect in standing(effects):
        wanted = next(wanted for wanted in evidence.task.expected if wanted.type == effect.type)
        others = [other for other in effects if other != effect]
        changes = {
            "dropped": others,
            "on another subject": [*others, effect.model_copy(update={"subject": effect.subject + " 2"})],
            "doubled": [*effects, effect.model_copy(update={"seq": len(effects) + 1})],
        }
        for field in wanted.values:
            values = {**effect.values, field: effect.values[field] + " x"}
            changes[f"given junk after {field}"] = [*others, effect.model_copy(update={"values": values})]
        yield from ((how, evidence.model_copy(update={"effects": changed})) for how, changed in changes.items())


def starts_out_of_reach(subject: Subject, page: Page) -> None:
    episode, task = subject.start(seed=3, time_scale=10)
    if task.hiding is None or (subject.is_a_saved_page and not task.content["obstacles"]):
        return
    twin_episode, twin = subject.start(seed=3, twin=True, time_scale=10)
    # A distance that a user has shortened may be within the tallest window.
    for size in (SMALLEST, USUAL, *([] if task.settings.get("distance") else [LARGEST])):
        window = f"{size['width']}x{size['height']}"
        page.set_viewport_size(size)
        page.goto(episode.url)
        require(
            not task.hiding.is_past(target_state(page, task)), f"At {window} the target is in reach from the start."
        )
        # The apps of the hidden suite need more than 437 px for their own bars and a few rows.
        if not subject.is_a_saved_page and (size != SMALLEST or task.probe not in ("hidden", "stack")):
            page.goto(twin_episode.url)
            require(target_state(page, twin) == "actionable", f"At {window} the twin's target is out of reach.")
