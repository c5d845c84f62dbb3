"""Takes what differs from one episode to the next out of a recording, and puts another episode's values back in."""

import bisect
import hashlib
import itertools
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Self
from urllib.parse import quote, urlsplit

from probesite.gateway.bodies import Json
from probesite.net.provider_errors import HIDDEN, SHORTEST_KEY

_KEY_FIELDS = ("authorization", "authorization_token", "api_key", "apikey", "api-key", "x-api-key")
_DATA_URL = re.compile(r"data:([\w.+/-]{1,100});base64,")
_MEDIA_TYPE_FIELDS = ("media_type", "mime_type", "mimeType")
# Between them, these tell apart the texts that a stream of any API sends side by side.
_TEXT_IDS = ("type", "index", "item_id", "output_index", "content_index", "summary_index")


class Masks:
    def __init__(self, values: Mapping[str, str], keys: Iterable[str] = ()) -> None:
        """`values` has this episode's value for each mask. `keys` are hidden for good."""
        self._values = values
        self._masks = {value: mask for mask, value in reversed(list(values.items()))}
        self._masks |= {key: HIDDEN for key in keys if len(key) >= SHORTEST_KEY}
        self._any_value, self._any_mask = _any_of(self._masks), _any_of(values)

    @classmethod
    def of_episode(cls, episode_id: str, site_url: str, gateway_url: str, password: str | None = None) -> Self:
        site, gateway = urlsplit(site_url), urlsplit(gateway_url)
        values = {"episode": episode_id, "gateway": gateway.netloc + gateway.path.removesuffix("/v1")}
        if password and len(password) >= SHORTEST_KEY:  # on a user's own app, it is a real one
            values["password"] = password
        if site.port or "." in site.netloc:  # a bare name could be any word
            other = "127.0.0.1" if site.hostname == "localhost" else "localhost"
            hosts = {"site": site.netloc, **({"second-site": f"{other}:{site.port}"} if site.port else {})}
            values |= hosts | {f"{name}-quoted": quote(host) for name, host in hosts.items()}
        return cls({f"{{{{probesite:{name}}}}}": value for name, value in values.items()})

    def hiding(self, keys: Iterable[str]) -> "Masks":
        return Masks(self._values, keys)

    def masked(self, value: Any) -> Any:
        return each_string(value, lambda text: self._any_value.sub(lambda found: self._masks[found[0]], text))

    def restored(self, value: Any) -> Any:
        return each_string(value, lambda text: self._any_mask.sub(lambda found: self._values[found[0]], text))

    def masked_request(self, request: Any) -> Any:
        """An agent may send a streamed text back in the pieces that it came in."""
        return self.masked_stream([_without_images_or_keys(request)])[0]

    def masked_stream(self, events: Sequence[Any]) -> list[Any]:
        """A value that is spread over several events gets its whole mask in the first of them."""
        masked: list[Any] = each_string(list(events), str)
        texts: dict[tuple[str, ...], list[tuple[Json, str]]] = defaultdict(list)
        for event in masked:
            for text, holder, field in _pieces(event, ()):
                texts[text].append((holder, field))
        for pieces in texts.values():
            self._join_values(pieces)
        return [self.masked(event) for event in masked]

    def _join_values(self, pieces: Sequence[tuple[Json, str]]) -> None:
        """Move each break that falls inside a value to that value's end."""
        whole = "".join(holder[field] for holder, field in pieces)
        ends = list(itertools.accumulate(len(holder[field]) for holder, field in pieces))
        for found in self._any_value.finditer(whole):
            for place in range(bisect.bisect_right(ends, found.start()), bisect.bisect_left(ends, found.end())):
                ends[place] = found.end()
        for (holder, field), start, end in zip(pieces, [0, *ends], ends, strict=False):
            holder[field] = whole[start:end]


def _any_of(texts: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(map(re.escape, sorted(filter(None, texts), key=len, reverse=True))) or "(?!)")


def each_string(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {change(name): each_string(inner, change) for name, inner in value.items()}
    if isinstance(value, list):
        return [each_string(inner, change) for inner in value]
    return change(value) if isinstance(value, str) else value


def _pieces(value: Any, place: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Json, str]]:
    """Each string of an event, under a name that it shares with the other pieces of the same text."""
    for inner in value if isinstance(value, list) else ():
        yield from _pieces(inner, place)
    if isinstance(value, dict):
        # A tool call states its type only in its first piece, and an index of 0 may be left out.
        ids = [value.get(name) for name in _TEXT_IDS[bool(place) :]]
        place = (*place, " ".join(str(each)[:100] if isinstance(each, str | int) and each else "" for each in ids))
        for field, inner in value.items():
            if isinstance(inner, str):
                yield (*place, field), value, field
            else:
                yield from _pieces(inner, (*place, field))


def _without_images_or_keys(value: Any) -> Any:
    """An image is only ever compared, and its digest does for that. A remote tool's key can be in a request's body."""
    if isinstance(value, list):
        return [_without_images_or_keys(inner) for inner in value]
    if isinstance(value, str) and (found := _DATA_URL.match(value)):
        return _digest(found[1], value)
    if not isinstance(value, dict):
        return value
    kept = {name: _without_images_or_keys(inner) for name, inner in value.items()}
    kept |= {name: HIDDEN for name, inner in value.items() if name.lower() in _KEY_FIELDS and isinstance(inner, str)}
    if value.get("type") == "mcp" and isinstance(value.get("headers"), dict):
        kept["headers"] = HIDDEN
    kind = next((value[name] for name in _MEDIA_TYPE_FIELDS if isinstance(value.get(name), str)), None)
    if kind and value.get("type") != "text" and isinstance(value.get("data"), str):
        kept["data"] = _digest(kind, value["data"])
    return kept


def _digest(kind: str, data: str) -> str:
    return f"<{kind} {hashlib.sha256(data.encode(errors='replace')).hexdigest()[:12]}>"
