"""Sends a reference path's requests again, with no browser, and takes fingerprints of what comes back."""

import html
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from unittest import mock
from urllib.parse import urljoin, urlsplit

import httpx

from probesite.api import Episode, Site
from probesite.server.episodes import Episodes
from tools.pins.paths import TIME_SCALE, ReferencePath, Request, digest, effects_digest

_HEADERS = ("content-type", "location", "content-disposition", "cache-control", "content-security-policy")
_LINK = re.compile(r'<a\b[^>]*\bhref="([^"#:]+)[^":]*"')
_STATIC_FILE = re.compile(r"""/(static/[^"'#?)\s]+)""")
_IMPORT = re.compile(r"""(?:url\(|from )"(\.[^"#]+)""")


def send(http: httpx.Client, episode: Episode, request: Request) -> httpx.Response:
    """The episode's clock stands where it stood when the request was recorded."""
    base = episode.url.replace("127.0.0.1", "localhost") if request.second_host else episode.url
    with mock.patch.object(Episodes, "clock", return_value=request.at):
        return http.request(
            request.method,
            base + request.url,
            content=request.body.encode("latin-1"),
            headers={"Content-Type": request.content_type} if request.content_type else {},
            follow_redirects=False,
        )


@dataclass
class Replay:
    """The fingerprints of one scenario."""

    site: Site
    http: httpx.Client
    scenario: str
    pages: dict[str, str] = field(default_factory=dict)
    files: dict[str, str] = field(default_factory=dict)
    """The scripts, style sheets, pictures and fonts that its pages link, by their served URL."""
    is_stale: bool = False
    """A request got another status, or had another effect, than when it was recorded."""
    _followed: set[tuple[str, str]] = field(default_factory=set)

    def run(self, paths: Iterable[ReferencePath]) -> "Replay":
        for path in paths:
            self._play(path)
        return self

    def _play(self, path: ReferencePath) -> None:
        episode = self.site.start(self.scenario, seed=path.seed, twin=path.twin, time_scale=TIME_SCALE)
        links: list[str] = []
        for number, request in enumerate(path.requests, 1):
            reply = send(self.http, episode, request)
            self._note(f"{path.name}, request {number}: {request.method} ./{request.url}", episode, reply)
            self.is_stale |= reply.status_code != request.status
            links += map(html.unescape, _LINK.findall(reply.text))
        self.pages[f"{path.name}, effects"] = effects = effects_digest(episode)
        self.is_stale |= effects != path.effects
        # The pages beside the path, such as a basket or a help page: each once for an app.
        app = episode.evidence().task.app
        for link in links:
            if (app, page := urlsplit(link).path) not in self._followed and not page.startswith("../"):
                self._followed.add((app, page))
                reply = send(self.http, episode, Request(path.requests[-1].at, "GET", link))
                self._note(f"{path.name}, link: GET ./{link.removeprefix('./')}", episode, reply)
                links += map(html.unescape, _LINK.findall(reply.text))

    def _note(self, name: str, episode: Episode, reply: httpx.Response) -> None:
        head = "\n".join([str(reply.status_code), *(reply.headers.get(header, "") for header in _HEADERS), ""])
        whole = (head.encode() + reply.content).replace(episode.id.encode(), b"ID")
        self.pages[name] = digest(re.sub(rb"(127\.0\.0\.1|localhost):\d+", rb"\1", whole))
        for file in _STATIC_FILE.findall(reply.text):
            self._note_file(urljoin(episode.url, f"/{file}"))

    def _note_file(self, url: str) -> None:
        if (name := urlsplit(url).path) in self.files:
            return
        reply = self.http.get(url)
        self.files[name] = digest(reply.content) if reply.is_success else f"status {reply.status_code}"
        for linked in _IMPORT.findall(reply.text) if name.endswith((".css", ".js")) else ():
            self._note_file(urljoin(url, linked))
