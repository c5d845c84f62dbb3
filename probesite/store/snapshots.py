"""Open and finished episodes' snapshots, as files in a folder beside the SQLite store."""

import contextlib
import gzip
import os
import secrets
import shutil
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

Kind = Literal["part", "file"]
_CUT = "cut"


class SnapshotFiles:
    """Each entry is a file of its own, so a crash tears none, and one that is sent again only replaces itself."""

    def __init__(self, store: Path) -> None:
        self._folder = store.with_name(f"{store.name}-snapshots")

    def write(self, episode_id: str, kind: Kind, name: str, text: bytes) -> None:
        """Returns once it is on disk."""
        (folder := self._folder / episode_id).mkdir(parents=True, exist_ok=True)
        draft = folder / f".{secrets.token_hex(8)}"
        try:
            with draft.open("wb") as file:
                file.write(gzip.compress(text, 1))
                file.flush()
                os.fsync(file.fileno())
            draft.replace(folder / f"{name}.{kind}.gz")
        finally:
            draft.unlink(missing_ok=True)

    def read(self, episode_id: str, kind: Kind) -> Iterator[tuple[str, bytes]]:
        """Each entry's name and text. One that is damaged is left out."""
        for path in sorted((self._folder / episode_id).glob(f"*.{kind}.gz")):
            with contextlib.suppress(OSError, EOFError, zlib.error):
                yield path.name.partition(".")[0], gzip.decompress(path.read_bytes())

    def mark_as_cut(self, episode_id: str) -> None:
        (self._folder / episode_id).mkdir(parents=True, exist_ok=True)
        (self._folder / episode_id / _CUT).touch()

    def is_cut(self, episode_id: str) -> bool:
        return (self._folder / episode_id / _CUT).exists()

    def delete(self, episode_id: str) -> None:
        if episode_id.isalnum():  # a store may have been written by anyone
            shutil.rmtree(self._folder / episode_id, ignore_errors=True)
