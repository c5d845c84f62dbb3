"""The harness as a run's agent. It gets the URL, the goal and the account, as a command would."""

import contextlib
from collections.abc import Mapping
from typing import Any

from playwright.sync_api import Page
from pydantic import ValidationError

from probesite.agents.base import Assignment
from probesite.agents.browsers import BrowserAgent
from probesite.core.errors import InputError, describe_invalid, unknown
from probesite.core.evidence import Closing
from probesite.core.results import LlmApi
from probesite.core.transcript import LogStep
from probesite.harness import Account, Harness, Settings
from probesite.harness.endpoints import ENDPOINTS, require_sdk


class HarnessAgent(BrowserAgent):
    name = "harness"
    scripted = False

    def __init__(
        self, settings: Mapping[str, Any], viewport: tuple[int, int], api: LlmApi, fields: Mapping[str, Any]
    ) -> None:
        self._api, self._fields = api, fields
        for key in settings:
            if key not in Settings.model_fields:
                raise InputError(unknown("setting", f"harness.{key}", [f"harness.{k}" for k in Settings.model_fields]))
        try:
            self._settings = Settings.model_validate(settings)
        except ValidationError as error:
            raise InputError(f"Bad setting: harness.{describe_invalid(error.errors())}.") from error
        super().__init__(viewport)

    def describe(self) -> dict[str, Any]:
        return {**super().describe(), "harness": self._settings.model_dump()}

    def check(self) -> None:
        require_sdk(self._api)
        super().check()

    def _play(self, page: Page, assignment: Assignment, steps: list[LogStep]) -> Closing:
        episode = assignment.episode
        endpoint = ENDPOINTS[self._api](assignment.model or "", base_url=assignment.llm_url, fields=self._fields)
        with contextlib.closing(endpoint) as model:
            harness = Harness(
                lambda messages, tools: assignment.wait_for(lambda: model(messages, tools)),
                self._settings,
                account=Account(**dict(episode.credentials)) if episode.credentials else None,
                on_step=steps.append,
                checkpoint=assignment.checkpoint,
            )
            result = harness.run(page, episode.url, episode.goal)
        return Closing(answer=result.answer, success=result.success, actions=len(result.trace.actions))
