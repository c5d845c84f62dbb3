"""One episode on a user's app: passes each request through the task's traps to the app, and records it."""

import secrets
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from probesite.core.errors import ProbesiteError
from probesite.core.evidence import Effect, Event, standing
from probesite.core.own_app import CannedReply, Expected, OwnApp
from probesite.core.secrets import Secrets, is_secret_name, safe_path
from probesite.grading.effects import loose, meets
from probesite.sdk.exchange import Exchange, Response
from probesite.server.proxy.backend import ProxyBackend, app_down
from probesite.server.proxy.cookies import expired_cookies
from probesite.server.proxy.forwarding import Forwarding
from probesite.server.proxy.snapshots import copied, masked, safe_url
from probesite.server.proxy.state import State, read_state
from probesite.server.proxy.upstream import AppDownError, Upstream
from probesite.server.proxy.writes import AppRequest, Meaning, meaning
from probesite.server.site.events import Acknowledgement, Batch, store_batch
from probesite.server.site.pipeline import Pipeline
from probesite.server.snapshots import is_part_of_the_look, path_of
from probesite.server.status import http_status
from probesite.store.episodes import StoredEpisode

if TYPE_CHECKING:
    from probesite.server.episodes import Episodes


class ProxiedEpisode:
    scripts: Sequence[str] = ()

    def __init__(self, episodes: "Episodes", stored: StoredEpisode, app: OwnApp, known: Secrets) -> None:
        self.stored, self.app, self.secrets = stored, app, known
        episodes.snapshots.hide(stored.id, known)
        self.upstream = Upstream(app.contacted)
        self.broken: str | None = None
        """Why the app may not be used. If its reset failed, a write would land on unknown data."""
        self.before_request: Callable[[], Awaitable[None]] | None = None
        self._episodes, self._task = episodes, stored.task
        self._last: Forwarding | None = None
        self._first_states: dict[int, State | None] = {}
        self._unseen: dict[int, str] = {}
        """For an expected write, by its place: a sign that it was made where the proxy cannot tell."""

    async def answer(self, forwarding: Forwarding) -> Response:
        if self.before_request:
            await self.before_request()
        if self.broken:
            return app_down(self.broken)
        try:
            with self._episodes.owning_faults(self.stored):
                response = await self._through_the_traps(forwarding)
        except AppDownError as error:
            if error.may_have_arrived and self._read(forwarding)[1].effect:
                self._doubt(str(error))
            return app_down(error)
        except ProbesiteError as error:
            return Response(http_status(error), str(error).encode(), {"content-type": "text/plain; charset=utf-8"})
        return await self._episodes.virtual_clocks.delayed(self.stored.id, response, self._task.time_scale)

    async def store(self, batch: Batch) -> Acknowledgement:
        if batch.part:
            part = batch.part.model_copy(update={"nodes": tuple(map(masked, batch.part.nodes))})
            return await store_batch(self._episodes, self.stored.id, batch.model_copy(update={"part": part}))
        for event in (event for event in batch.events if event.type == "outside"):
            method, origin, path = [*(event.value or "").split(" ", 2), "", ""][:3]
            for place, expected in enumerate(self.app.expect):
                if expected.pattern.model_copy(update={"fields": {}}).matches(method, path):
                    self._unseen[place] = f"the page sent {expected.label} to {origin[:200]}, which is not in `origins`"
        kept = tuple(self._without_secrets(event) for event in batch.events if event.type != "outside")
        await store_batch(self._episodes, self.stored.id, batch.model_copy(update={"events": kept}))
        return {"stored": [event.seq for event in batch.events]}

    def saw_message(self, text: str) -> None:
        for place, expected in enumerate(self.app.expect):
            if expected.fields and all(loose(value) in loose(text[:100_000]) for value in expected.fields.values()):
                self._unseen[place] = f"the page sent the values of {expected.label} down a WebSocket"

    async def note_first_states(self) -> None:
        self._first_states = {place: await self._state(each) for place, each in enumerate(self.app.expect)}

    async def look_for_unseen_writes(self) -> None:
        """Before a write is called missing, ask whether it may have been made in another way."""
        made = standing(self._episodes.effects(self.stored))
        for place, (expected, wanted) in enumerate(zip(self.app.expect, self._task.expected, strict=True)):
            if any(meets(effect, wanted) for effect in made):
                continue
            first, last = self._first_states.get(place), await self._state(expected) if self._last else None
            is_explained = any(effect.type == wanted.type for effect in made)
            if last and last.count > (first.count if first else 0) and not is_explained:
                self._doubt(f"the app's state holds the change, though it was not seen to accept {expected.label}")
            elif place in self._unseen and last is None:
                self._doubt(self._unseen[place])

    async def _through_the_traps(self, forwarding: Forwarding) -> Response:
        request, meant = self._read(forwarding)
        self._learn_secrets(forwarding, request)
        task, route = self._task, forwarding.route
        if any(is_secret_name(name) for name, _ in forwarding.headers) or self._last is None:
            self._last = forwarding
        own = forwarding.path.removeprefix(route.folder) if forwarding.path.startswith(route.folder) else None
        steps = [step for step in task.flow_steps if meant.effect and step.effect == meant.effect.type]
        reply = task.content["replies"].get(steps[0].id) if steps else None
        backend = ProxyBackend(
            forwarding,
            self.app,
            reply and CannedReply.model_validate(reply),
            lambda: self._read(forwarding),
            self._doubt,
        )
        exchange = Exchange(
            method=request.method,
            path=request.path if own is None else own,
            backend=backend,
            query=forwarding.query,
            form=request.fields,
            headers=forwarding.request.headers,
            now=self._episodes.clock(self.stored),
            time_scale=task.time_scale,
            root_url=route.own_url,
            static_url=f"{route.own_url}static",
        )
        pipeline = Pipeline(task.traps, task.flow_steps)
        is_a_page = forwarding.destination == "document"

        def handle(effects: Sequence[Effect]) -> Awaitable[Response]:
            return pipeline.handle(
                self._episodes.virtual_clocks.timed(self.stored.id, replace(exchange, effects=effects))
            )

        # Only what can make an effect waits its turn, so a long poll holds nothing up.
        if meant.effect or (own is not None and request.is_a_write):
            response = await self._episodes.apply(self.stored.id, handle, None)
        elif is_a_page or own is not None:
            response = await handle(self._episodes.effects(self.stored))
        else:
            return self._keeping_its_look(await backend.send(exchange), forwarding)
        if is_a_page and own is None:
            await self._note_page(request, exchange.now, pipeline.met)
            old = expired_cookies(forwarding.request.headers.get("cookie", ""), self._episodes.is_finished)
            response = replace(response, cookies=(*response.cookies, *old))
        return response

    def _keeping_its_look(self, response: Response, forwarding: Forwarding) -> Response:
        """The app's style sheets, images and fonts are kept as they pass. The app is never asked for them again."""
        media_type, stream = response.headers.get("content-type", ""), response.stream
        is_whole = response.status == 200 and forwarding.method == "GET"
        if not (
            stream and is_whole and self._task.snapshots and is_part_of_the_look(media_type, forwarding.destination)
        ):
            return response
        path = safe_url(path_of(forwarding.request))

        def keep(body: bytes) -> None:
            self._episodes.snapshots.keep_file(self._episodes.get(self.stored.id), path, media_type, body)

        return replace(response, stream=copied(stream, response.headers.get("content-encoding"), keep))

    def _read(self, forwarding: Forwarding) -> tuple[AppRequest, Meaning]:
        request = AppRequest.of(forwarding.method, forwarding.path, forwarding.fields())
        if forwarding.path.startswith(forwarding.route.folder):
            return request, Meaning(None)
        earlier = self._episodes.effects(self.stored) if request.is_a_write else ()
        return request, meaning(request, self.app, self._task, earlier, self.secrets)

    def _learn_secrets(self, forwarding: Forwarding, request: AppRequest) -> None:
        asked_for = {name for expected in self.app.expect for name in expected.fields}
        others = {name: value for name, value in request.fields.items() if name not in asked_for}
        self.secrets.learn_from_request(others, forwarding.headers)

    def _without_secrets(self, event: Event) -> Event:
        is_secret = event.type == "input" and event.hit is not None and is_secret_name(event.hit.text)
        hidden = {"url": event.url and safe_path(event.url), "value": None if is_secret else event.value}
        return Event.model_validate(self.secrets.scrub(event.model_dump() | hidden))

    async def _note_page(self, request: AppRequest, at: float, met: tuple[str, ...]) -> None:
        url = self.secrets.scrub(safe_path(request.path))
        served = Event(type="request", page=secrets.token_hex(6), seq=0, at=at, url=url, traps=met)
        await self._episodes.record(self.stored, [served])

    async def _state(self, expected: Expected) -> State | None:
        if expected.state is None:
            return None
        url = self.app.url_of(expected.state.url)
        return await read_state(self.upstream, url, expected.state, self._last.sign_in_for(url) if self._last else ())

    def _doubt(self, why: str) -> None:
        self._episodes.note_doubt(self.stored.id, self.secrets.scrub(why))
