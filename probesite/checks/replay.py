"""Sends the requests that the reference made to another episode, without a browser."""

import functools
from dataclasses import dataclass
from email import message_from_bytes
from urllib.parse import parse_qsl, urljoin

import httpx

from probesite.client import Client
from probesite.core.evidence import Evidence
from probesite.core.requests import EpisodeRequest
from probesite.server.site.pages import FACTS_FIELD

_PATIENCE_S = 60


@dataclass(frozen=True)
class SentRequest:
    """One request of a browser to an episode."""

    method: str
    path: str
    """Relative to the episode's first page, with its query."""
    body: bytes = b""
    content_type: str = ""

    def __str__(self) -> str:
        return f"{self.method} {self.path or './'}"

    @property
    def is_post(self) -> bool:
        return self.method == "POST"

    @property
    def fields(self) -> dict[str, str]:
        """The form that it posts, without files and without the recorder's own field."""
        if self.content_type.startswith("multipart/"):
            parts = message_from_bytes(f"Content-Type: {self.content_type}\r\n\r\n".encode() + self.body).walk()
            pairs = [
                (str(name), str(part.get_payload()))
                for part in parts
                if (name := part.get_param("name", header="content-disposition")) and part.get_filename() is None
            ]
        else:
            pairs = parse_qsl(self.body.decode(errors="replace"), keep_blank_values=True)
        return {name: value for name, value in pairs if name != FACTS_FIELD}


FIRST_PAGE = SentRequest("GET", "")


@functools.cache
def http() -> httpx.Client:
    """One pool of connections for all checks. All of their traffic is plain HTTP on loopback."""
    return httpx.Client(follow_redirects=True, trust_env=False, verify=False, timeout=_PATIENCE_S)


def is_html(response: httpx.Response) -> bool:
    return "html" in response.headers.get("content-type", "")


class Replay:
    """A new episode that is driven by plain HTTP."""

    def __init__(self, client: Client, request: EpisodeRequest) -> None:
        started = client.start(request)
        self.id, self.url, self._client = started.id, started.url, client

    def send(self, request: SentRequest) -> httpx.Response:
        """Send it as it was. A redirect is not followed, since the browser's next request was recorded too."""
        headers = {"Content-Type": request.content_type} if request.content_type else {}
        url = urljoin(self.url, f"./{request.path}")
        return http().request(request.method, url, content=request.body, headers=headers, follow_redirects=False)

    def evidence(self) -> Evidence:
        return self._client.evidence(self.id)
