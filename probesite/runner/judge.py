"""Asks a model about an answer that the rules could not read. It is never told what happened on the site."""

import json
import os
import threading
from dataclasses import dataclass, field
from typing import Any

import httpx

from probesite.agents.redact import HIDDEN
from probesite.core.evidence import Evidence, Ruling
from probesite.core.resources import TEMPLATES
from probesite.core.task import Impossible
from probesite.grading.causes.reader import CauseReading
from probesite.grading.findings import examine
from probesite.grading.text import shortened
from probesite.net.retrying import may_pass, with_retries
from probesite.net.urls import is_loopback
from probesite.transcripts.parsing import mapping, mappings, string

KEY_VARIABLE = "PROBESITE_JUDGE_KEY"
_ANSWER_SHOWN = 12_000
_MESSAGE_SHOWN = 300
_BACKOFF_S = (1, 2, 4)


class NoRulingError(Exception):
    """The episode is graded as if there were no judge."""


@dataclass(frozen=True)
class Judge:
    url: str
    model: str
    timeout_s: float = 120
    key: str = field(default_factory=lambda: os.environ.get(KEY_VARIABLE, "").strip(), repr=False)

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
        messages = [
            {"role": "system", "content": (TEMPLATES / "judge.txt").read_text(encoding="utf-8")},
            {"role": "user", "content": json.dumps(case, ensure_ascii=False)},
        ]
        try:
            response = self._post({"model": self.model, "messages": messages}, stop)
            choice = mappings(mapping(response.json()).get("choices"))[0]
            text = string(mapping(choice.get("message")).get("content")).rpartition("</think>")[2]
            return mapping(json.loads(text[text.index("{") : text.rindex("}") + 1]))
        except httpx.HTTPError as error:
            raise NoRulingError(f"it did not answer at --judge-url ({type(error).__name__})") from error
        except (ValueError, IndexError, RecursionError) as error:
            raise NoRulingError("its reply is not the JSON that was asked for") from error

    def _post(self, request: dict[str, Any], stop: threading.Event) -> httpx.Response:
        """A server that is busy or failing is asked again, after the wait that it names."""
        headers = {"Authorization": f"Bearer {self.key}"} if self.key else {}

        def send() -> httpx.Response:
            url, trust_env = f"{self.url}/chat/completions", not is_loopback(self.url)
            return httpx.post(url, json=request, headers=headers, timeout=self.timeout_s, trust_env=trust_env)

        response = with_retries(send, _BACKOFF_S, stop.wait)
        if response.is_success:
            return response
        message = _message(response).replace(self.key, HIDDEN) if self.key else _message(response)
        said = f" and said “{shortened(message, _MESSAGE_SHOWN)}”" if message else ""
        mend = "" if may_pass(response) else f"; check --judge-model and {KEY_VARIABLE}"
        raise NoRulingError(f"it answered {response.status_code}{said}{mend}")


def _message(response: httpx.Response) -> str:
    """The provider's own words for a failure: those of an OpenAI-style error, else the whole body."""
    try:
        error = mapping(response.json()).get("error")
    except (ValueError, RecursionError):
        error = None
    return " ".join((string(mapping(error).get("message")) or string(error) or response.text).split())


def _cause(named: Any, impossible: Impossible, offered: list[str]) -> CauseReading:
    if not isinstance(named, list) or any(label not in offered for label in named):
        return "unreadable"
    if impossible.cause.label in named:
        return "named" if len(set(named)) == 1 else "guessed"
    return "another" if named else "none"
