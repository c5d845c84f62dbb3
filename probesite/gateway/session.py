"""One episode's use of the gateway: its base URL, and the count of its model calls."""

import json
import time
from collections.abc import Sequence
from typing import Any, TypeVar
from urllib.parse import quote, quote_plus

from probesite.core.dice import Dice
from probesite.core.evidence import Traffic
from probesite.core.task import Task
from probesite.gateway.dialects import DIALECTS, PLAIN
from probesite.gateway.prices import Prices
from probesite.gateway.translate import TranslatedReply, Translator
from probesite.transcripts.parsing import total

N = TypeVar("N", int, float)


def marker_for(task: Task) -> str:
    """One word, so that wrapping at spaces and Markdown leave it whole."""
    return "Ref" + Dice("reasoning marker", task.seed, task.scenario).code(10)


class GatewaySession:
    def __init__(self, url: str, task: Task, dialect: str | None, prices: Prices) -> None:
        self.url = url
        self.translator = Translator(DIALECTS[dialect or PLAIN], marker_for(task) if task.conditions else None)
        self._dialect, self._prices = dialect, prices
        self._password = task.credentials.password if task.credentials else None
        self._calls = self._rewritten = 0
        self._failures: list[str] = []
        self._answered: list[tuple[int | None, int | None, float | None]] = []
        self._marked = self._secret_seen = False
        self._fault: str | None = None
        self._silent_since: float | None = None

    def asked(self, body: bytes, parsed: Any) -> None:
        self._calls += 1
        self._silent_since = self._silent_since or time.monotonic()
        if password := self._password:
            # Written out again, since a client may escape any character.
            text = body.decode(errors="replace") if parsed is None else json.dumps(parsed, ensure_ascii=False)
            self._secret_seen |= any(form in text for form in (password, quote(password), quote_plus(password)))

    def heard(self, *, more_to_come: bool) -> None:
        self._fault = None
        self._silent_since = time.monotonic() if more_to_come else None

    def passed_on(self, reply: TranslatedReply) -> None:
        self._marked |= reply.marked

    def answered(self, model: str, usage: dict[str, Any], reply: TranslatedReply | None) -> None:
        self._rewritten += bool(reply and reply.changed)
        read, written = (
            total(usage, name if name in usage else other)
            for name, other in (("prompt_tokens", "input_tokens"), ("completion_tokens", "output_tokens"))
        )
        self._answered.append((read, written, self._prices.cost(model, usage)))

    def failed(self, cause: str, *, unanswered: bool = False) -> None:
        self._failures.append(cause)
        self._fault, self._silent_since = cause if unanswered else None, None

    def traffic(self, *, hung_after_s: float | None = None) -> Traffic:
        """With `hung_after_s`, a call that has been waiting that long is the upstream's fault."""
        fault, silent_s = self._fault, time.monotonic() - (self._silent_since or time.monotonic())
        if hung_after_s is not None and self._silent_since and silent_s >= hung_after_s:
            fault = f"the model's server had sent nothing for {silent_s:.0f} s when the episode ran out of time"
        # A call that was dropped halfway was paid for, and its usage never came.
        whole = bool(self._answered) and len(self._answered) + len(self._failures) == self._calls
        cost = _sum([cost for _, _, cost in self._answered]) if whole else None
        return Traffic(
            calls=self._calls,
            failed_calls=len(self._failures),
            last_failure=self._failures[-1] if self._failures else None,
            input_tokens=_sum([read for read, _, _ in self._answered]) if whole else None,
            output_tokens=_sum([written for _, written, _ in self._answered]) if whole else None,
            cost_usd=None if cost is None else round(cost, 10),
            dialect=self._dialect,
            rewritten=self._rewritten,
            marker=self.translator.marker if self._marked else None,
            secret_seen=self._secret_seen,
            fault=fault,
        )


def _sum(values: Sequence[N | None]) -> N | None:
    known = [value for value in values if value is not None]
    return sum(known) if len(known) == len(values) else None
