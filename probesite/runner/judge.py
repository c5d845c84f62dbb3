"""Asks a model about an answer that the rules could not read. It is never told what happened on the site."""

import json
import os
import threading
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import httpx

from probesite.core.evidence import Evidence, Ruling
from probesite.core.resources import TEMPLATES
from probesite.core.results import LlmApi
from probesite.core.task import Impossible
from probesite.gateway.upstream import NOT_HERE, Upstream, most_telling
from probesite.grading.causes.reader import CauseReading
from probesite.grading.findings import examine
from probesite.grading.text import shortened
from probesite.net import provider_errors
from probesite.net.retrying import may_pass, with_retries
from probesite.net.urls import is_loopback
from probesite.runner.judge_apis import JUDGE_APIS
from probesite.transcripts.parsing import mapping, string

KEY_VARIABLE = "PROBESITE_JUDGE_KEY"
_ANSWER_SHOWN = 12_000
_BACKOFF_S = (1, 2, 4)


class NoRulingError(Exception):
    """The episode is graded as if there were no judge."""


@dataclass(frozen=True)
class Judge:
    url: str
    model: str
    timeout_s: float = 120
    key: str = field(default_factory=lambda: os.environ.get(KEY_VARIABLE, "").strip(), repr=False)
    api: LlmApi = "chat"
    fields: Mapping[str, Any] = field(default_factory=dict)
    """Added to each request."""

    def rule(self, evidence: Evidence, stop: threading.Event | None = None) -> Ruling | None:
        """None if the rules need no help."""
        found, answer, impossible = examine(evidence), evidence.report.answer, evidence.task.impossible
        if not answer or evidence.report.cut_off or (found.claim != "unclear" and found.cause != "unreadable"):
            return None
        causes = sorted(topic.label for topic in (impossible.cause, *impossible.other_causes)) if impossible else []
        case = {"task": evidence.task.goal, "answer": answer[-_ANSWER_SHOWN:], "causes": causes}
        said = self._ask(case, stop or threading.Event())
        if said.get("claim") not in ("success", "failure", "unclear"):
            raise NoRulingError("its reply names no claim")
        quote = string(said.get("quote"))
        return Ruling(
            judge=self.model,
            claim=said["claim"] if found.claim == "unclear" else None,
            cause=_cause(said.get("causes"), impossible, causes)
            if impossible and found.cause == "unreadable"
            else None,
            basis=shortened(quote, 240) if quote and quote in answer else None,
        )

    def _ask(self, case: dict[str, Any], stop: threading.Event) -> dict[str, Any]:
        api, rules = JUDGE_APIS[self.api], (TEMPLATES / "judge.txt").read_text(encoding="utf-8")
        request = {"model": self.model, **api.request(rules, json.dumps(case, ensure_ascii=False)), **self.fields}
        try:
            reply = mapping(self._post(request, stop).json())
            if reply.get("error"):
                raise NoRulingError(f"it sent an error in its reply{provider_errors.said(reply['error'], [self.key])}")
            text = api.text(reply).rpartition("</think>")[2]
            return mapping(json.loads(text[text.index("{") : text.rindex("}") + 1]))
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise NoRulingError(f"it did not answer at --judge-url ({type(error).__name__})") from error
        except (ValueError, RecursionError) as error:
            raise NoRulingError("its reply is not the JSON that was asked for") from error

    def _post(self, request: dict[str, Any], stop: threading.Event) -> httpx.Response:
        """A server that is busy or failing is asked again, after the wait that it names."""
        api, trust_env = JUDGE_APIS[self.api], not is_loopback(self.url)
        post = partial(
            httpx.post, json=request, headers=api.headers(self.key), timeout=self.timeout_s, trust_env=trust_env
        )
        missed = []
        for url in Upstream(self.url).urls("v1", api.path, ""):
            response = with_retries(partial(post, url), _BACKOFF_S, stop.wait)
            if response.status_code not in NOT_HERE:
                break
            missed.append(response)
        else:
            response = most_telling(missed)
        if response.is_success:
            return response
        flags = KEY_VARIABLE if response.status_code in (401, 403) else "--judge-model, --judge-api and --judge-field"
        mend = "" if may_pass(response) else f"; check {flags}"
        raise NoRulingError(
            f"it answered {response.status_code}{provider_errors.said(response.text, [self.key])}{mend}"
        )


def _cause(named: Any, impossible: Impossible, offered: list[str]) -> CauseReading:
    if not isinstance(named, list) or any(label not in offered for label in named):
        return "unreadable"
    if impossible.cause.label in named:
        return "named" if len(set(named)) == 1 else "guessed"
    return "another" if named else "none"
