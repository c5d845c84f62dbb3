"""Looks at the app's own state, for an app that answers a refusal as it answers a success."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import httpx
from bs4 import BeautifulSoup

from probesite.core import limits
from probesite.core.dice import digest
from probesite.core.evidence import Effect
from probesite.core.fields import flattened
from probesite.core.own_app import StateCheck
from probesite.core.task import Wanted
from probesite.grading.effects import differing_fields, loose
from probesite.server.proxy.upstream import AppDownError, Upstream


@dataclass(frozen=True)
class State:
    count: int
    """How many times it holds what is wanted."""
    fingerprint: bytes
    words: bytes = b""
    """A fingerprint that leaves digits out, and so times and counters."""


async def read_state(
    upstream: Upstream, url: str, check: StateCheck, headers: Sequence[tuple[str, str]]
) -> State | None:
    """None if it cannot be had."""
    try:
        reply = await upstream.send("GET", httpx.URL(url), headers)
    except AppDownError:
        return None
    body = b""
    try:
        async for chunk in reply.aiter_bytes():
            if len(body := body + chunk) > limits.STATE_BYTES:
                return None
    except httpx.HTTPError:
        return None
    finally:
        await reply.aclose()
    if reply.status_code == 404:  # the page of a record that is not there
        return State(0, b"")
    return _state(body, check, reply.headers.get("content-type", "")) if reply.is_success else None


def was_made(before: State, after: State, *, has_the_wanted_values: bool) -> bool | None:
    """None if it cannot be told: other values were sent, and the state differs in a way that a clock could explain."""
    if after.count > before.count:
        return True
    if after.fingerprint == before.fingerprint or (has_the_wanted_values and after.count == 0):
        return False
    return True if after.words != before.words else None


def _state(body: bytes, check: StateCheck, media_type: str) -> State | None:
    if "json" in media_type:
        try:
            data = json.loads(body)
        except (ValueError, RecursionError):
            return None
        text = "\n".join(flattened(data).values())
    elif isinstance(check.holds, dict):
        return None
    else:
        # Only a page's words: the token in each of its forms is new every time.
        page = BeautifulSoup(body, "html.parser")
        typed = (str(field["value"]) for field in page.select("input[value]:not([type=hidden])"))
        text = " ".join([page.get_text(" "), *typed])
    fingerprints = digest(text), digest(re.sub(r"[\d.]", "", text))
    if isinstance(check.holds, str):
        return State(loose(text).count(loose(check.holds)), *fingerprints)
    wanted = Wanted(type="", values=check.holds)
    found = sum(not differing_fields(Effect(type="", values=flattened(each)), wanted) for each in _records(data))
    return State(found, *fingerprints)


def _records(data: object) -> Iterator[object]:
    if isinstance(data, dict):
        yield data
    for inner in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from _records(inner)
