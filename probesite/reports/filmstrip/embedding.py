"""Gets snapshots and screenshots into a page that may be opened from a disk, where it can fetch nothing."""

import base64
import functools
import os
import re
from pathlib import Path
from urllib.parse import quote

from markupsafe import Markup

from probesite.core.assets import assets
from probesite.core.dice import digest
from probesite.core.snapshots import Snapshots, packed
from probesite.store.run_folder import write_whole

_IN_THE_PAGE_BYTES = 4_000_000
_SCRIPT = re.compile(r"[0-9a-f]{16}\.js")


class Embedding:
    """For one page. The first snapshots go into the page itself, and the rest into scripts in a folder beside it."""

    def __init__(self, page: Path | None = None, *, served: bool = False) -> None:
        """With no `page` there is no folder. A page that is `served` holds everything, and links to nothing."""
        self.page, self._room = page, float("inf") if served else _IN_THE_PAGE_BYTES
        self._scripts: dict[str, str] = {}
        self.has_a_filmstrip = self.has_snapshots = False

    def snapshots(self, snapshots: Snapshots) -> dict[str, str] | None:
        """None if there is no place for them."""
        data = base64.b64encode(packed(snapshots)).decode()
        self.has_snapshots = True
        if self._fits(data):
            return {"packed": data}
        if self._folder is None:
            return None
        self._scripts[name := f"{digest(data).hex()[:16]}.js"] = f'document.currentScript.dataset.packed = "{data}";\n'
        return {"script": quote(f"{self._folder.name}/{name}")}

    def picture(self, file: Path) -> str | None:
        """A screenshot stays where it is, if the page has a place from which to link to it."""
        if self.page:
            return quote(Path(os.path.relpath(file.resolve(), self.page.resolve().parent)).as_posix())
        data = base64.b64encode(file.read_bytes()).decode()
        return f"data:image/{file.suffix[1:]};base64,{data}" if self._fits(data) else None

    def inline_picture(self, url: str) -> str | None:
        """A screenshot that is in a log, as a data URL."""
        return url if re.match(r"data:image/(png|jpeg|webp);", url) and self._fits(url) else None

    def save(self) -> None:
        """Write the folder, and clear it of what an earlier page of that name left."""
        if (folder := self._folder) is None:
            return
        for old in folder.glob("*.js"):
            if _SCRIPT.fullmatch(old.name) and old.name not in self._scripts:
                old.unlink()
        for name, text in self._scripts.items():
            folder.mkdir(parents=True, exist_ok=True)
            write_whole(folder / name, text)

    @property
    def _folder(self) -> Path | None:
        return self.page and self.page.with_name(f"{self.page.stem}-snapshots")

    def _fits(self, data: str) -> bool:
        if fits := len(data) <= self._room:
            self._room -= len(data)
        return fits

    @property
    def fonts(self) -> dict[str, str]:
        """The built-in apps' fonts, once for the whole page."""
        return _fonts() if self.has_snapshots else {}

    @property
    def viewer(self) -> Markup:
        scripts = (assets()[f"js/{name}"].read_text(encoding="utf-8") for name in ("rebuild.js", "filmstrip.js"))
        return Markup("\n".join(scripts))


@functools.cache
def _fonts() -> dict[str, str]:
    fonts = {name: file for name, file in assets().items() if file.suffix == ".woff2"}
    return {f"static/{name}": base64.b64encode(file.read_bytes()).decode() for name, file in fonts.items()}
