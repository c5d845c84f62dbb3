"""The model's server, and where on it a call belongs."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from urllib.parse import urlsplit

import httpx

from probesite.gateway.formats import format_of
from probesite.gateway.formats.gemini import Gemini
from probesite.gateway.formats.messages import Messages
from probesite.gateway.prices import Prices

DEFAULT_TIMEOUT_S = 300
NOT_HERE = (404, 405)
_VERSION = r"v[0-9]+(?:(?:alpha|beta)[0-9]*)?"
# The agent's base URL may end in /v1, and its SDK may add a version of its own.
_LEADING_VERSIONS = re.compile(rf"(?:v1/)?(?:({_VERSION})/)?")
_LAST_VERSION = re.compile(rf"/{_VERSION}$")
_AZURE = re.compile(r"/openai(?:/.*)?$")


def split_version(path: str) -> tuple[str, str]:
    """The version of the API that an agent asked for, and the rest of the path."""
    found = _LEADING_VERSIONS.match(path)
    assert found
    return found[1] or "v1", path[found.end() :]


@dataclass(frozen=True)
class Upstream:
    url: str
    prices: Prices = field(default_factory=Prices)
    timeout_s: float = DEFAULT_TIMEOUT_S
    """The longest that it may stay silent."""

    def urls(self, version: str, path: str, query: str) -> list[str]:
        """The URLs that a call may belong at, the likeliest first. Providers differ on what a base URL includes."""
        parts = urlsplit(self.url)
        asked = [pair for pair in query.split("&") if pair]
        names = {pair.partition("=")[0] for pair in asked}
        asked += [pair for pair in parts.query.split("&") if pair and pair.partition("=")[0] not in names]
        return [
            parts._replace(path=f"{base}/{path}", query="&".join(asked)).geturl()
            for base in dict.fromkeys(_bases(parts.path, version, path))
        ]

    def silent(self) -> str:
        return f"the model's server sent nothing for {self.timeout_s:g} s (--llm-timeout)"

    @staticmethod
    def unreachable(error: Exception) -> str:
        return f"the model's server at --llm-url did not answer ({type(error).__name__})"


def most_telling(missed: Sequence[httpx.Response]) -> httpx.Response:
    """The refusal to show. An unknown model is a 404 too, and says more than an unknown path."""
    return max(missed, key=lambda got: b"model" in got.content.lower())


def _bases(given: str, version: str, path: str) -> list[str]:
    root, api = _LAST_VERSION.sub("", given), format_of("POST", path)
    if path.startswith("openai/"):
        return [_AZURE.sub("", root), given]
    if path.startswith("deployments/"):
        return [_AZURE.sub("/openai", given), f"{_AZURE.sub('', root)}/openai"]
    if version != "v1" or api is Gemini:
        return [f"{root}/{version}", *([given] if root != given else ())]
    if root != given:
        return [given]
    return [f"{given}/v1", given] if api is Messages or not given else [given, f"{given}/v1"]
