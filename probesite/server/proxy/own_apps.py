"""The open episodes on users' apps: their ports, and the reset before each."""

import asyncio
import contextlib
import functools
import os
from collections import defaultdict
from collections.abc import AsyncIterator
from typing import TYPE_CHECKING

from probesite.core import limits
from probesite.core.errors import InputError, TooManyError
from probesite.core.evidence import Closing
from probesite.core.own_app import OwnApp, is_on_own_app
from probesite.core.secrets import Secrets
from probesite.core.task import Credentials, Task
from probesite.server.guards import OwnNames
from probesite.server.proxy.episode import ProxiedEpisode
from probesite.server.proxy.listener import Listener
from probesite.server.proxy.ports import Ports
from probesite.server.proxy.reset import prepare
from probesite.store.episodes import StoredEpisode

if TYPE_CHECKING:
    from probesite.server.episodes import Episodes

_OVERLAP = "another episode used the app at {} while this one was open"


def credentials_for(task: Task) -> Credentials | None:
    """The password of a user's app is read when it is handed over, and is never part of the task."""
    app = OwnApp.of(task)
    if not (app and app.account):
        return task.credentials
    if not (password := os.environ.get(app.account.password_env)):
        raise InputError(f"{task.scenario} needs its password. Set {app.account.password_env} for probesite.")
    return Credentials(username=app.account.username, password=password)


class OwnApps:
    def __init__(self, episodes: "Episodes", ports: Ports, names: OwnNames) -> None:
        self._episodes, self._ports, self._names = episodes, ports, names
        self._open: dict[str, tuple[ProxiedEpisode, Listener]] = {}
        self._secrets: dict[str, Secrets] = {}
        self._opened: set[str] = set()
        self._closing: set[asyncio.Task[None]] = set()
        self._user_of: dict[str, str] = {}
        """By an app's origin, the episode that it was last reset for."""
        self._resetting: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    @contextlib.asynccontextmanager
    async def opening(self, stored: StoredEpisode) -> AsyncIterator[None]:
        """Round the storing of an episode: a refusal comes before it, and the app's reset after."""
        app = OwnApp.of(stored.task)
        proxied = app and self._listen(stored, app)
        try:
            yield
        except BaseException:
            self.release(stored.id)
            raise
        if proxied:
            await self._reset(proxied)

    def url_of(self, episode_id: str, host: str) -> str | None:
        if episode_id not in self._open:
            return None
        proxied, listener = self._open[episode_id]
        return listener.url_of(proxied.app.site, host)

    def without_secrets(self, episode_id: str, closing: Closing) -> Closing:
        if episode_id not in self._secrets:
            return closing
        said = closing.model_dump(include={"answer", "reasoning", "transcript", "problem", "steps"})
        return Closing.model_validate(dict(closing) | self._secrets[episode_id].scrub(said))

    async def conclude(self, stored: StoredEpisode) -> None:
        """Before it is graded."""
        if stored.id in self._open:
            await self._open[stored.id][0].look_for_unseen_writes()
        elif is_on_own_app(stored.task):
            self._episodes.note_fault(stored.id, "the server was restarted, and the episode's port went with it")

    def release(self, episode_id: str) -> None:
        """Close its ports. A verdict does not wait for that."""
        self._opened.discard(episode_id)
        if episode_id in self._open:
            self._closing.add(closing := asyncio.create_task(self._open.pop(episode_id)[1].close()))
            closing.add_done_callback(self._closing.discard)

    async def close(self) -> None:
        for episode_id in list(self._open):
            self.release(episode_id)
        await asyncio.gather(*self._closing)

    def _listen(self, stored: StoredEpisode, app: OwnApp) -> ProxiedEpisode:
        if len(self._open) >= limits.PROXIED_EPISODES:
            raise TooManyError(f"{limits.PROXIED_EPISODES} episodes on your own apps are open. Finish some.")
        account = credentials_for(stored.task)
        values = [os.environ.get(name, "") for name in stored.task.content["secret_variables"]]
        known = Secrets([*values, account.password if account else ""])
        proxied = ProxiedEpisode(self._episodes, stored, app, known)
        listener = Listener(stored.id, app.proxied, self._ports, self._names, proxied.upstream)
        proxied.before_request = functools.partial(self._before_request, proxied)
        listener.start(proxied)
        self._open[stored.id], self._secrets[stored.id] = (proxied, listener), known
        if len(self._secrets) > limits.OPEN_EPISODES:
            del self._secrets[next(iter(self._secrets))]
        return proxied

    async def _reset(self, proxied: ProxiedEpisode) -> None:
        origin = proxied.app.proxied[0]
        async with self._resetting[origin]:
            if self._user_of.get(origin) != proxied.stored.id:
                proxied.broken = proxied.secrets.scrub(await prepare(proxied.app, proxied.upstream))
                if proxied.broken:
                    self._episodes.note_fault(proxied.stored.id, proxied.broken)
                else:
                    await proxied.note_first_states()
                self._user_of[origin] = proxied.stored.id

    async def _before_request(self, proxied: ProxiedEpisode) -> None:
        """Episodes may be started together and used in turn. If they are used together, neither is blamed."""
        own_id, origin = proxied.stored.id, proxied.app.proxied[0]
        if not proxied.app.independent and (other := self._user_of.get(origin, own_id)) != own_id:
            if own_id not in self._opened:
                await self._reset(proxied)
            else:
                for each in {own_id, other} & self._opened:
                    self._episodes.note_fault(each, _OVERLAP.format(origin))
        self._opened.add(own_id)
