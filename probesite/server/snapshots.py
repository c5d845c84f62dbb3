"""Keeps episodes' snapshots within their limits and free of secrets. A fault here loses pictures, and nothing else."""

import asyncio
import base64
import contextlib
import logging
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from pydantic import ValidationError
from starlette.requests import HTTPConnection

from probesite.core import limits
from probesite.core.assets import assets
from probesite.core.dice import digest
from probesite.core.model import Model
from probesite.core.secrets import Secrets
from probesite.core.snapshots import Node, PageFile, SnapshotPart, Snapshots, is_text
from probesite.store.episodes import StoredEpisode
from probesite.store.snapshots import Kind, SnapshotFiles

_log = logging.getLogger(__name__)
_KINDS: dict[Kind, type[SnapshotPart | PageFile]] = {"part": SnapshotPart, "file": PageFile}
_LOOK = re.compile(r"text/css|image/|font/|application/(x-)?font")
_OWN_FILE = re.compile(r"\b(?:css|img)/[\w-]+\.(?:css|svg)")


def is_part_of_the_look(media_type: str, destination: str = "") -> bool:
    """Whether a reply is a style sheet, an image or a font. Servers often send a font as plain bytes."""
    return bool(_LOOK.match(media_type.lower())) or destination == "font"


def path_of(request: HTTPConnection) -> str:
    """The path and query as the browser wrote them, which is how a snapshot names the file."""
    path, query = (request.scope[name].decode("latin-1") for name in ("raw_path", "query_string"))
    return f"{path}?{query}" if query else str(path)


@dataclass
class _OpenEpisode:
    sizes: dict[Kind, dict[str, int]]
    secrets: Secrets
    fewest_secrets: int | None = None
    """How many secrets were known when its first entry was written."""
    writes: set[asyncio.Future[bool]] = field(default_factory=set)


class SnapshotKeeper:
    def __init__(self, files: SnapshotFiles) -> None:
        self._files = files
        self._open: dict[str, _OpenEpisode] = {}

    def hide(self, episode_id: str, secrets: Secrets) -> None:
        """From now on, hide these in a new episode's snapshots, and whatever is added to them."""
        self._open[episode_id] = _OpenEpisode({kind: {} for kind in _KINDS}, secrets)

    async def keep(self, episode: StoredEpisode, part: SnapshotPart) -> bool:
        """True once it is on disk, with the files that came before it. False if the episode takes no more."""
        about = part.snapshot.model_dump_json() if part.snapshot else ""
        write = self._write(episode, "part", digest(part.table, part.start, about).hex()[:24], part)
        if write:
            await asyncio.wait(self._open[episode.id].writes)
        return bool(write and write.result())

    def keep_file(self, episode: StoredEpisode, path: str, media_type: str, body: bytes) -> None:
        """It is written in the background, so the page does not wait for it."""
        if episode.task.snapshots and len(body) <= limits.SNAPSHOT_FILE_BYTES:
            self._write(episode, "file", digest(path).hex()[:24], _page_file(path, media_type, body))

    async def conclude(self, episode: StoredEpisode) -> None:
        """A token may be on a page before any request shows it to be one, so it is now taken out of those too."""
        if state := self._open.get(episode.id):
            await asyncio.gather(*state.writes)
            if state.fewest_secrets not in (None, len(state.secrets)):
                await asyncio.to_thread(self._scrub_again, episode.id, state.secrets.copy())

    def forget(self, episode_id: str) -> None:
        self._open.pop(episode_id, None)

    async def read(self, episode: StoredEpisode) -> Snapshots:
        return await asyncio.to_thread(self._read, episode.id)

    def _write(self, episode: StoredEpisode, kind: Kind, name: str, entry: Model) -> asyncio.Future[bool] | None:
        if episode.finished or not episode.task.snapshots:
            return None
        state = self._state(episode)
        text, sizes = _scrubbed(entry, state.secrets), state.sizes[kind]
        # Half each, so that a gallery of photographs leaves room for the pages.
        is_full = sum(sizes.values()) + len(text) > limits.SNAPSHOT_BYTES // 2 or len(sizes) >= limits.SNAPSHOT_PARTS
        if is_full and len(text) > sizes.get(name, 0):
            if kind == "part":
                with contextlib.suppress(OSError):
                    self._files.mark_as_cut(episode.id)
            return None
        sizes[name] = len(text)
        if state.fewest_secrets is None:
            state.fewest_secrets = len(state.secrets)
        write = asyncio.ensure_future(asyncio.to_thread(self._save, episode.id, kind, name, text))
        state.writes.add(write)
        write.add_done_callback(state.writes.discard)
        return write

    def _save(self, episode_id: str, kind: Kind, name: str, text: bytes) -> bool:
        try:
            self._files.write(episode_id, kind, name, text)
        except OSError as error:
            _log.warning("Episode %s: a snapshot could not be kept: %s", episode_id, error)
            return False
        return True

    def _state(self, episode: StoredEpisode) -> _OpenEpisode:
        if episode.id not in self._open:  # it may have been under way before a restart
            sizes = {kind: {name: len(text) for name, text in self._files.read(episode.id, kind)} for kind in _KINDS}
            account = episode.task.credentials
            self._open[episode.id] = _OpenEpisode(sizes, Secrets([account.password] if account else []))
        return self._open[episode.id]

    def _scrub_again(self, episode_id: str, secrets: Secrets) -> None:
        for kind, model in _KINDS.items():
            for name, text in list(self._files.read(episode_id, kind)):
                clean = _scrubbed(model.model_validate_json(text), secrets)
                if clean != text and not self._save(episode_id, kind, name, clean):
                    return self._files.delete(episode_id)  # better no pictures than a secret in them
        return None

    def _read(self, episode_id: str) -> Snapshots:
        parts: list[SnapshotPart] = []
        files: list[PageFile] = []
        named: set[str] = set()
        for kind, model in _KINDS.items():
            for _, text in self._files.read(episode_id, kind):
                with contextlib.suppress(ValidationError):
                    entry = model.model_validate_json(text)
                    parts.append(entry) if isinstance(entry, SnapshotPart) else files.append(entry)
                    named.update(_OWN_FILE.findall(text.decode()))
        tables: dict[str, list[Node]] = defaultdict(list)
        for part in sorted(parts, key=lambda part: part.start):
            if part.start == len(tables[part.table]):  # after a part that was lost, the rest mean nothing
                tables[part.table] += part.nodes
        taken = (part.snapshot for part in parts if part.snapshot)
        steps = [step for step in taken if step.root < len(tables[step.table])]
        return Snapshots(
            steps=tuple(sorted(steps, key=lambda step: (step.page, step.seq, not step.own, step.after_s))),
            tables={name: tuple(nodes) for name, nodes in tables.items()},
            files=(*files, *_own_files(named)) if steps else (),
            cut=self._files.is_cut(episode_id),
        )


def _scrubbed(entry: Model, secrets: Secrets) -> bytes:
    if len(secrets) and not (isinstance(entry, PageFile) and not is_text(entry.media_type)):
        entry = type(entry).model_validate(_in_the_content(entry.model_dump(exclude_defaults=True), secrets))
    return entry.model_dump_json(exclude_defaults=True).encode()


def _in_the_content(fields: dict[str, object], secrets: Secrets) -> dict[str, object]:
    return {
        name: secrets.scrub(value) if name in ("nodes", "path", "data") else value for name, value in fields.items()
    }


def _page_file(path: str, media_type: str, body: bytes) -> PageFile:
    media_type = media_type.partition(";")[0].strip().lower()
    data = body.decode("utf-8-sig", "replace") if is_text(media_type) else base64.b64encode(body).decode()
    return PageFile(path=path, media_type=media_type, data=data)


def _own_files(named: Iterable[str]) -> Iterator[PageFile]:
    """probesite's own sheets and drawings are served outside any episode. Its fonts come with the viewer."""
    waiting, seen = sorted(named), set()
    while waiting:
        if (name := waiting.pop()) in assets() and name not in seen:
            seen.add(name)
            media_type = "text/css" if name.endswith(".css") else "image/svg+xml"
            yield (file := _page_file(f"static/{name}", media_type, assets()[name].read_bytes()))
            waiting += _OWN_FILE.findall(file.data)
