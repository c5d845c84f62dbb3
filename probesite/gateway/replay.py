"""Answers an episode's calls from a recording, in order."""

import asyncio
import itertools
import json
from collections import defaultdict, deque
from collections.abc import AsyncIterator, Sequence

import httpx

from probesite.core.evidence import Replay
from probesite.gateway.differences import difference
from probesite.gateway.failures import NoAnswerError
from probesite.gateway.masks import Masks
from probesite.gateway.recording import RecordedCall
from probesite.gateway.renumbering import Renumbering
from probesite.gateway.sse import Event

RAN_OUT = 410  # no SDK tries again after this


class Player:
    def __init__(self, calls: Sequence[RecordedCall], masks: Masks, wait_scale: float) -> None:
        self._masks, self._wait_scale = masks, wait_scale
        self._left: dict[str, deque[RecordedCall]] = defaultdict(deque)
        for call in calls:
            self._left[call.kind].append(call)
        self._held = {kind: len(queue) for kind, queue in self._left.items()}
        self._found = Replay()

    def take(self, kind: str, path: str, request: object, model_call: int | None) -> RecordedCall:
        """The next recorded call of this kind. `model_call` is the call's number, if it is one to a model."""
        if not (queue := self._left[kind]):
            held = self._held.get(kind, 0)
            cause = f"the recording ran out at call {model_call}: it holds {held or 'none'} of that kind ({kind})"
            if model_call is None:
                raise NoAnswerError(404, f"the recording holds no more requests for {path}")
            self._note(ran_out=self._found.ran_out or cause)
            raise NoAnswerError(RAN_OUT, cause)
        # Calls that were under way together may come in another order this time.
        together = itertools.takewhile(lambda call: call.number <= queue[0].overlaps_up_to, queue)
        taken = next((call for call in together if call.request == request), queue[0])
        queue.remove(taken)
        labels = Renumbering(taken.request, request)
        if model_call and not self._found.difference:
            path = self._masks.masked(path)
            moved = f"the path was {taken.path} and is now {path}" if taken.path != path else None
            if told := "; ".join(filter(None, [moved, difference(labels.request(taken.request), request)])):
                self._note(first_different_call=model_call, difference=told)
        return taken.model_copy(update={"body": labels.reply(taken.body)})

    def next_number(self, kind: str) -> float:
        return self._left[kind][0].number if self._left[kind] else float("inf")

    async def wait(self, call: RecordedCall) -> None:
        """A page goes on loading while a model thinks, so an answer that comes sooner can meet another page."""
        await asyncio.sleep(call.elapsed_s * self._wait_scale)

    def events(self, call: RecordedCall) -> list[Event]:
        return [Event.of(event.name, self._masks.restored(event.data)) for event in call.events or ()]

    def response(self, call: RecordedCall) -> httpx.Response:
        if call.lost and call.events is None:
            raise NoAnswerError(call.status, call.lost)
        return httpx.Response(call.status, headers={"content-type": call.media_type}, content=self._body(call))

    def result(self) -> Replay:
        return self._found

    async def _body(self, call: RecordedCall) -> AsyncIterator[bytes]:
        if call.events is not None:
            for event in self.events(call):
                yield event.raw
        elif call.text is not None:
            yield self._masks.restored(call.text).encode("latin-1", "replace")
        else:
            yield json.dumps(self._masks.restored(call.body)).encode()
        if call.lost:
            raise NoAnswerError(502, call.lost)

    def _note(self, **found: object) -> None:
        self._found = Replay.model_validate({**dict(self._found), **found})
