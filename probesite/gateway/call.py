"""One request and its reply, whatever carries them: reads, rewrites, counts and records them."""

import json
import logging
import time
from collections.abc import Sequence
from typing import Any

from probesite.gateway.bodies import loaded
from probesite.gateway.failures import Failure, NoAnswerError, error_body
from probesite.gateway.formats import format_of
from probesite.gateway.formats.other import Other, is_a_model_call
from probesite.gateway.recording import HANDSHAKE, RecordedCall, RecordedEvent
from probesite.gateway.session import GatewaySession
from probesite.gateway.sse import MEDIA_TYPE, Event
from probesite.transcripts.parsing import mapping, mappings

_log = logging.getLogger(__name__)


class Call:
    def __init__(
        self,
        session: GatewaySession,
        method: str,
        path: str,
        body: bytes | None,
        keys: Sequence[str],
        *,
        on_a_socket: bool = False,
    ) -> None:
        """`body` is None if it could not be decompressed. The agent's `keys` are kept out of what is stored."""
        self._session, self._path, self._began = session, path, time.monotonic()
        self._secrets = [*keys, *filter(None, [session.password])]
        self._format = format_of(method, path)(session.translator)
        is_main, request = not isinstance(self._format, Other), loaded(body or b"")
        session.look_for_the_password(body, request)
        session.requests += 1
        self._number = session.requests
        is_counted = is_a_model_call(method, path) or method == HANDSHAKE
        self._entry = session.asked(is_main=is_main) if is_counted else None
        # A marker that could not be taken out of the requests again would spoil their signatures.
        self._rewrites = self._format.rewrites and isinstance(request, dict)
        self.restored: bytes | None = None
        """The body to send in place of the agent's, if that needed a change."""
        may_be_changed = self._rewrites or session.translator.marker
        if isinstance(request, dict) and may_be_changed and (restored := self._format.restore(request)) != request:
            request, self.restored = restored, json.dumps(restored).encode()
        self._model = self._format.model_asked_for(path, mapping(request))
        self._kind = self._format.name if is_main else f"{method} {path}"
        if on_a_socket or self._format.asks_for_a_stream(path, mapping(request)):
            self._kind += ", streamed"
        self._masks = session.masks.hiding(keys) if session.masks else None
        self._masked_request = self._masks.masked_request(request) if self._masks else None
        self._events: list[RecordedEvent] = []
        self._replays: RecordedCall | None = None
        self._is_recorded = session.recorder is not None
        self.is_over = False

    def recorded(self) -> RecordedCall:
        """The call of the recording that answers this one."""
        assert self._session.player
        self._is_recorded, was_recorded = False, self._is_recorded  # the end of a recording is not a reply
        number = self._entry.number if self._entry else None
        self._replays = self._session.player.take(self._kind, self._path, self._masked_request, number)
        self._is_recorded = was_recorded
        return self._replays

    def whole(self, status: int, media_type: str, body: bytes) -> bytes:
        """Take a reply that is not a stream, and return it as the agent is to get it."""
        parsed, failure = loaded(body), None
        # Without `alt=sse`, Gemini streams a JSON array.
        parts = [parsed] if isinstance(parsed, dict) else mappings(parsed)
        if not 200 <= status < 300:
            failure = Failure.of_status(status, body, self._secrets)
        elif not parts and not isinstance(self._format, Other):
            failure = Failure(f"the model's server answered {status} with something that is not a reply")
        for part in () if failure else parts:
            self._format.read(part)
        failure = failure or self._error_inside()
        if self._rewrites and not failure:
            rewritten = [self._format.rewrite_whole(part) for part in parts]
            sent = json.dumps(rewritten[0] if isinstance(parsed, dict) else rewritten).encode()
        else:
            sent = body
        kept = {"text": body.decode("latin-1")} if parsed is None else {"body": loaded(body)}
        self._end(failure, status=status, media_type=media_type, **kept)
        return sent

    def heard(self) -> None:
        if self._entry and not self.is_over:
            self._session.heard()

    def event(self, event: Event) -> list[Event]:
        """Take the next event of a stream, and return what the agent is to get now."""
        if self.is_over or event.data is None:
            return [event]
        if self._is_recorded:
            self._events.append(RecordedEvent(name=event.name, data=event.data))
        if isinstance(event.data, dict):
            self._format.read(event.data)
        if event.name == "error":
            self._format.error = self._format.error or event.data or "event: error"
        sent = [event]
        if self._rewrites and isinstance(event.data, dict):
            rewritten = self._format.rewrite_event(json.loads(json.dumps(event.data)))
            self._session.marked |= self._format.marked
            sent = sent if rewritten == [event.data] else [Event.of(event.name, data) for data in rewritten]
        if self._format.error or self._format.is_last(event):
            self._format.is_complete = True
            return [*self.end_of_stream(), *sent]  # clients hang up on such an event, so the call is counted first
        return sent

    def end_of_stream(self) -> list[Event]:
        if self.is_over:
            return []
        if self._replays and self._replays.abandoned and not self._format.is_complete:
            self.abandon()
            return []
        held_back = [Event.of(None, data) for data in self._format.held_back()] if self._rewrites else []
        is_whole = self._format.is_complete or isinstance(self._format, Other)
        cut = None if is_whole else Failure("the model's server ended its stream before the reply was complete")
        self._end(self._error_inside() or cut, media_type=MEDIA_TYPE, events=self._events)
        return held_back

    def lose(self, error: NoAnswerError, *, in_a_stream: bool) -> Event:
        """End the call with no reply, or no more of one. The event tells the agent why."""
        kept = {"media_type": MEDIA_TYPE, "events": self._events} if in_a_stream else {"status": error.status}
        self._end(Failure(error.cause), lost=error.cause, **kept)
        return Event.of("error" if self._format.names_events else None, error_body(error.status, error.cause))

    def abandon(self) -> None:
        """The agent hung up. Unless the reply was complete, the call stays open, and what it used is unknown."""
        if self._format.is_complete:
            self.end_of_stream()
        elif not self.is_over and self._events:
            self._record(media_type=MEDIA_TYPE, events=self._events, abandoned=True)
        self.is_over = True

    def _error_inside(self) -> Failure | None:
        return Failure.inside_a_reply(self._format.error, self._secrets) if self._format.error else None

    def _end(self, failure: Failure | None, **reply: Any) -> None:
        if self.is_over:
            return
        self.is_over = True
        self._session.marked |= self._format.marked
        self._record(**reply)
        if entry := self._entry:
            _log.debug("A call to the model %r: %s", self._model, failure.cause if failure else "answered")
            entry.failure, entry.usage, entry.in_dialect = failure, self._format.usage(), self._format.in_dialect
            entry.cost_usd = self._session.prices.cost([self._model, self._format.model], entry.usage)
            self._session.ended(entry)

    def _record(self, **reply: Any) -> None:
        if self._is_recorded and self._session.recorder and self._masks:
            call = RecordedCall(
                number=self._number,
                overlaps_up_to=self._session.requests if self._session.requests > self._number else 0,
                kind=self._kind,
                path=self._path,
                request=self._masked_request,
                elapsed_s=self._replays.elapsed_s if self._replays else round(time.monotonic() - self._began, 3),
                **reply,
            )
            self._session.recorder.add(call, self._masks)
