"""One request on its way to the app, and the app's reply on its way back, each made fit for the other side."""

import functools
import re
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from dataclasses import dataclass
from urllib.parse import parse_qsl

import httpx
from starlette.requests import HTTPConnection

from probesite.core import limits
from probesite.core.fields import from_pairs
from probesite.core.secrets import is_secret_name
from probesite.sdk.exchange import Response
from probesite.server.proxy.bodies import RequestBody
from probesite.server.proxy.cookies import Cookies
from probesite.server.proxy.documents import with_script
from probesite.server.proxy.origins import Translator
from probesite.server.proxy.policy import widened
from probesite.server.proxy.upstream import Upstream

_FOR_ONE_HOP = {"connection", "keep-alive", "te", "trailer", "transfer-encoding", "upgrade", "expect", "host"}
_NOT_FOR_THE_BROWSER = {*_FOR_ONE_HOP, "set-cookie", "strict-transport-security", "alt-svc", "clear-site-data"}
_FOR_A_CACHE = {"if-none-match", "if-modified-since", "etag", "last-modified", "expires"}
_POLICIES = ("content-security-policy", "content-security-policy-report-only")
_TEXT = re.compile(r"text/(html|css|javascript|event-stream|x-component)|application/(.*\+)?(json|javascript|x-ndjson)")
_DECODED = ("identity", "gzip", "deflate")
_DOCUMENTS = ("document", "iframe", "frame")


@dataclass(frozen=True)
class Route:
    """How one of the app's origins is reached through the proxy, by a browser that calls the proxy by one name."""

    origin: str
    """The app's own."""
    seen: Mapping[str, str]
    """Each of the app's origins, and the one that the browser sees in its place."""
    folder: str
    """The path under which the proxy serves its own files."""
    cookies: Cookies
    nonce: str

    @property
    def own_url(self) -> str:
        return self.seen[self.origin] + self.folder

    @functools.cached_property
    def to_app(self) -> Translator:
        return Translator({seen: origin for origin, seen in self.seen.items()})

    @functools.cached_property
    def to_browser(self) -> Translator:
        return Translator(self.seen, with_aliases=True)

    def url_of(self, request: HTTPConnection) -> httpx.URL:
        query = self.to_app.whole(request.scope["query_string"])
        return httpx.URL(self.origin, raw_path=request.scope["raw_path"] + (b"?" + query if query else b""))

    def headers_of(self, request: HTTPConnection) -> list[tuple[str, str]]:
        """A foreign `Origin` is not translated, so the app's own checks against forged requests still work."""
        kept = [
            (name, self.to_app.text(value))
            for name, value in request.headers.items()
            if name not in _FOR_ONE_HOP and name not in ("cookie", "accept-encoding") and not name.startswith("proxy-")
        ]
        cookie = self.cookies.for_the_app("; ".join(request.headers.getlist("cookie")), self.origin)
        return [*kept, ("cookie", cookie)] if cookie else kept


class Forwarding:
    def __init__(self, request: HTTPConnection, body: RequestBody, route: Route, upstream: Upstream) -> None:
        self.request, self.body, self.route, self.upstream = request, body, route, upstream
        self.method: str = request.scope["method"]
        self.path: str = request.scope["path"]
        self.headers = route.headers_of(request)
        self._reply: httpx.Response | None = None
        self._chunks: AsyncIterator[bytes] | None = None
        self._read = b""

    @property
    def destination(self) -> str:
        """What the browser wants it for. Only a secure context says, and a program with no browser wants a page."""
        headers = self.request.headers
        is_a_page = "text/html" in headers.get("accept", "") or "referer" not in headers
        is_a_call = "json" in headers.get("content-type", "") or "x-requested-with" in headers
        return headers.get("sec-fetch-dest") or ("document" if is_a_page and not is_a_call else "empty")

    @property
    def query(self) -> dict[str, str]:
        query = self.route.to_app.whole(self.request.scope["query_string"])
        return from_pairs(parse_qsl(query.decode(errors="replace"), keep_blank_values=True))

    def fields(self) -> dict[str, str] | None:
        """The body's fields, over those of the query. None if the body cannot be read."""
        posted = self.body.fields(self.route.to_app.whole)
        return None if posted is None else self.query | posted

    async def send(self) -> Response:
        """Raises `AppDownError`."""
        content, is_a_document = self.body.content(self.route.to_app.whole), self.destination in _DOCUMENTS
        left_out = {*(_FOR_A_CACHE if is_a_document else ()), *(["content-length"] if self.body.is_whole else ())}
        headers = [*((n, v) for n, v in self.headers if n not in left_out), ("accept-encoding", "identity")]
        reply = self._reply = await self.upstream.send(self.method, self.route.url_of(self.request), headers, content)
        reply.headers.encoding = "latin-1"
        shown = {n: self.route.to_browser.text(v) for n, v in reply.headers.items() if n not in _NOT_FOR_THE_BROWSER}
        media_type = shown.get("content-type", "").partition(";")[0].strip().lower()
        can_change = (
            self.method != "HEAD"
            and reply.status_code not in (204, 206, 304)
            and shown.get("content-encoding", "identity") in _DECODED
            and not shown.get("content-disposition", "").startswith("attachment")
        )
        if is_text := can_change and bool(_TEXT.fullmatch(media_type)):
            shown = {name: value for name, value in shown.items() if name not in ("content-length", "content-encoding")}
        self._chunks = reply.aiter_bytes() if is_text else reply.aiter_raw()
        stream = self.route.to_browser.stream(self._whole_reply()) if is_text else self._whole_reply()
        if is_a_page := is_text and is_a_document and media_type == "text/html" and not reply.has_redirect_location:
            shown, stream = self._as_a_page(shown, stream)
        cookies = tuple(self._cookies(reply.headers.get_list("set-cookie")))
        is_whole_page = is_a_page and self.destination == "document"
        return Response(reply.status_code, headers=shown, stream=stream, cookies=cookies, is_whole_page=is_whole_page)

    def sign_in_for(self, url: str) -> list[tuple[str, str]]:
        """The headers that say who sent this request, if the URL is on the same host."""
        is_same_host = httpx.URL(url).host == httpx.URL(self.route.origin).host
        return [(name, value) for name, value in self.headers if is_same_host and is_secret_name(name)]

    async def reply_start(self) -> bytes | None:
        """The reply's body, which is still passed on. None if it is past the limit, or does not end by its nature."""
        assert self._reply and self._chunks
        if "event-stream" in self._reply.headers.get("content-type", ""):
            return None
        try:
            async for chunk in self._chunks:
                self._read += chunk
                if len(self._read) > limits.PROXIED_BODY_BYTES:
                    return None
        except httpx.HTTPError:
            return None
        return self._read

    async def close(self) -> None:
        if self._reply:
            await self._reply.aclose()

    async def _whole_reply(self) -> AsyncIterator[bytes]:
        assert self._chunks
        if self._read:
            yield self._read
        async for chunk in self._chunks:
            yield chunk

    def _as_a_page(
        self, headers: dict[str, str], stream: AsyncIterator[bytes]
    ) -> tuple[dict[str, str], AsyncIterator[bytes]]:
        route = self.route
        widen = functools.partial(widened, own_url=route.own_url, nonce=route.nonce)
        kept = {name: widen(v) if name in _POLICIES else v for name, v in headers.items() if name not in _FOR_A_CACHE}
        script = f'<script nonce="{route.nonce}" src="{route.own_url}site.js"></script>'
        # What a page shows of a trap depends on the episode so far.
        return kept | {"cache-control": "no-store"}, with_script(stream, script, widen)

    def _cookies(self, set_by_the_app: Sequence[str]) -> Iterator[str]:
        for cookie in set_by_the_app:
            yield from self.route.cookies.for_the_browser(cookie, self.route.origin)
