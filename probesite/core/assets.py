"""The URL path of each file in `static/`.

On disk the files are sorted by app and trap. A URL shows only a file's kind and name, such as `css/bank.css`, so that
no folder's name tells an agent what it is facing.
"""

import functools
from pathlib import Path

from probesite.core.resources import STATIC

_KINDS = {".css": "css", ".js": "js", ".svg": "img", ".woff2": "fonts", ".txt": "fonts"}
# An agent can read a page's requests, so the recorder is served under names that say nothing of recording.
_NEUTRAL_NAMES = {
    "recorder/events.js": "usage.js",
    "recorder/transport.js": "wire.js",
    "recorder/reachability.js": "sight.js",
    "recorder/snapshots.js": "outline.js",
}


@functools.cache
def assets() -> dict[str, Path]:
    """Map each path under `/static/` to its file."""
    found: dict[str, Path] = {}
    for file in sorted(path for path in STATIC.rglob("[!.]*") if path.suffix in _KINDS):
        name = _NEUTRAL_NAMES.get(file.relative_to(STATIC).as_posix(), file.name)
        if (other := found.setdefault(f"{_KINDS[file.suffix]}/{name}", file)) != file:
            raise ValueError(f"{other} and {file} would have the same URL. Rename one.")
    return found
