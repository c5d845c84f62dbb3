"""The harness as a run's agent. It gets the URL, the goal and the account, as a command would."""

import contextlib
from collections.abc import Iterator, Mapping
from typing import Any

from playwright.sync_api import Browser
from pydantic import ValidationError

from probesite.agents.base import Assignment, Attempt, OutOfTimeError
from probesite.agents.browsers import BROWSER_FAULTS, browser_fault, check_browser, kept_browser
from probesite.core.errors import InputError, describe_invalid, unknown
from probesite.core.evidence import Closing
from probesite.core.transcript import LogStep
from probesite.harness import Account, ChatModel, Harness, Settings
from probesite.harness.model import load_sdk


class HarnessAgent:
    name = "harness"
    scripted = False

    def __init__(self, settings: Mapping[str, Any], viewport: tuple[int, int]) -> None:
        for key in settings:
            if key not in Settings.model_fields:
                raise InputError(unknown("setting", f"harness.{key}", [f"harness.{k}" for k in Settings.model_fields]))
        try:
            self._settings = Settings.model_validate(settings)
        except ValidationError as error:
            raise InputError(f"Bad setting: harness.{describe_invalid(error.errors())}.") from error
        self._viewport = viewport

    def describe(self) -> dict[str, Any]:
        return {"viewport": self._viewport, "harness": self._settings.model_dump()}

    def check(self) -> None:
        load_sdk()
        check_browser()

    @contextlib.contextmanager
    def worker(self) -> Iterator[Attempt]:
        with kept_browser() as browser:
            yield lambda assignment: self._attempt(browser(), assignment)

    def close(self) -> None:
        return

    def _attempt(self, browser: Browser, assignment: Assignment) -> Closing:
        episode, steps = assignment.episode, list[LogStep]()
        model = ChatModel(assignment.model or "", base_url=assignment.llm_url)
        harness = Harness(
            lambda messages, tools: assignment.wait_for(lambda: model(messages, tools)),
            self._settings,
            account=Account(**dict(episode.credentials)) if episode.credentials else None,
            on_step=steps.append,
            checkpoint=assignment.checkpoint,
        )
        width, height = self._viewport
        try:
            with contextlib.closing(model), browser.new_context(viewport={"width": width, "height": height}) as context:
                result = harness.run(context.new_page(), episode.url, episode.goal)
        except OutOfTimeError:
            return Closing(ending="timeout", transcript=_log(steps))
        except BROWSER_FAULTS as error:
            return browser_fault(error).model_copy(update={"transcript": _log(steps)})
        closing = {"answer": result.answer, "success": result.success, "actions": len(result.trace.actions)}
        return Closing.model_validate({**closing, "transcript": _log(steps)})


def _log(steps: list[LogStep]) -> Any:
    return {"steps": [step.model_dump(exclude_defaults=True) for step in steps]} if steps else None
