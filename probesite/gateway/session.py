"""One episode's use of the gateway: its base URL, and the count of its model calls."""

import json
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import quote, quote_plus

from probesite.core.dice import Dice
from probesite.core.evidence import Traffic
from probesite.core.task import Task
from probesite.gateway.dialects import DIALECTS, PLAIN
from probesite.gateway.failures import Failure
from probesite.gateway.masks import Masks
from probesite.gateway.prices import Prices
from probesite.gateway.recording import RecordedCall, Recorder
from probesite.gateway.replay import Player
from probesite.gateway.translate import Translator
from probesite.gateway.usage import Usage

N = TypeVar("N", int, float)


def marker_for(task: Task) -> str:
    """One word, so that wrapping at spaces and Markdown leave it whole."""
    return "Ref" + Dice("reasoning marker", task.seed, task.scenario).code(10)


@dataclass(frozen=True)
class Recording:
    """Whether an episode's calls are written to a file, answered from one, or both."""

    episode_id: str
    episode_url: str
    write_to: Path | None = None
    answer_from: Sequence[RecordedCall] | None = None
    wait_scale: float = 1


@dataclass
class Entry:
    """One model call in the episode's count."""

    number: int
    is_main: bool
    """It asks a model for a reply. An embedding or an upload does not."""
    usage: Usage = Usage()  # noqa: RUF009
    cost_usd: float | None = None
    failure: Failure | None = None
    in_dialect: bool = False


class GatewaySession:
    def __init__(
        self, url: str, task: Task, dialect: str | None, prices: Prices, recording: Recording | None = None
    ) -> None:
        self.url, self.prices = url, prices
        self.translator = Translator(DIALECTS[dialect or PLAIN], marker_for(task) if task.conditions else None)
        self.password = task.credentials.password if task.credentials else None
        self.masks = recording and Masks.of_episode(recording.episode_id, recording.episode_url, url, self.password)
        self.recorder = Recorder(recording.write_to) if recording and recording.write_to else None
        self.player = None
        if recording and self.masks and recording.answer_from is not None:
            self.player = Player(recording.answer_from, self.masks, recording.wait_scale)
        self.requests = 0
        """How many have begun, model calls or not."""
        self.marked = False
        self._dialect = dialect
        self._entries: list[Entry] = []
        self._secret_seen = False
        self._unread_requests = 0
        self._last_failure: Failure | None = None
        self._fault: str | None = None
        self._silent_since: float | None = None

    def look_for_the_password(self, body: bytes | None, parsed: Any) -> None:
        """`body` is None if it could not be decompressed."""
        self._unread_requests += body is None
        if body and (password := self.password):
            # Written out again, since a client may escape any character.
            text = body.decode(errors="replace") if parsed is None else json.dumps(parsed, ensure_ascii=False)
            self._secret_seen |= any(form in text for form in (password, quote(password), quote_plus(password)))

    def asked(self, *, is_main: bool) -> Entry:
        self._entries.append(Entry(len(self._entries) + 1, is_main))
        self._silent_since = self._silent_since or time.monotonic()
        return self._entries[-1]

    def heard(self) -> None:
        self._silent_since = time.monotonic()

    def ended(self, entry: Entry) -> None:
        self._silent_since, self._last_failure = None, entry.failure or self._last_failure
        if entry.failure and entry.failure.is_outage:
            self._fault = entry.failure.cause
        elif entry.is_main or not self._has_main_calls:  # an embedding that works does not end the model's outage
            self._fault = None

    def traffic(self, *, hung_after_s: float | None = None) -> Traffic:
        """With `hung_after_s`, a call that has been waiting that long is the upstream's fault."""
        fault, silent_s = self._fault, time.monotonic() - (self._silent_since or time.monotonic())
        if hung_after_s is not None and self._silent_since and silent_s >= hung_after_s:
            fault = f"the model's server had sent nothing for {silent_s:.0f} s when the episode ran out of time"
        entries = list(self._entries)
        cost = _sum([(entry, entry.cost_usd) for entry in entries])
        left_out = sum(not (entry.is_main or entry.failure) and entry.cost_usd is None for entry in entries)
        return Traffic(
            calls=len(entries),
            failed_calls=sum(entry.failure is not None for entry in entries),
            last_failure=self._last_failure.cause if self._last_failure else None,
            input_tokens=_sum([(entry, entry.usage.input_tokens) for entry in entries]),
            output_tokens=_sum([(entry, entry.usage.output_tokens) for entry in entries]),
            cost_usd=0.0 if self.player else None if cost is None else round(cost, 10),
            unpriced_calls=0 if cost is None or self.player else left_out,
            unread_requests=self._unread_requests,
            dialect=self._dialect,
            rewritten=sum(entry.in_dialect for entry in entries),
            marker=self.translator.marker if self.marked else None,
            secret_seen=self._secret_seen,
            fault=fault,
            replay=self.player.result() if self.player else None,
        )

    @property
    def _has_main_calls(self) -> bool:
        return any(entry.is_main for entry in self._entries)


def _sum(figures: Sequence[tuple[Entry, N | None]]) -> N | None:
    """Unknown if a main call has no figure and did not fail. One that was dropped halfway was still paid for."""
    if any(figure is None and entry.is_main and not entry.failure for entry, figure in figures):
        return None
    known = [figure for _, figure in figures if figure is not None]
    return sum(known) if known else None
