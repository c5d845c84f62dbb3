"""Asks a busy or failing HTTP server again."""

import time
from collections.abc import Callable, Sequence
from email.utils import parsedate_to_datetime

import httpx

_LONGEST_WAIT_S = 60


def may_pass(response: httpx.Response) -> bool:
    return response.status_code == 429 or response.is_server_error


def with_retries(
    send: Callable[[], httpx.Response],
    backoff_s: Sequence[float],
    wait: Callable[[float], bool],
    is_worth_retrying: Callable[[httpx.Response], bool] = may_pass,
) -> httpx.Response:
    """The last response. A wait that the server names replaces the back-off, and `wait` says whether to give up."""
    response = send()
    for otherwise in backoff_s:
        if not is_worth_retrying(response):
            break
        wait_s = _retry_after(response, otherwise=otherwise)
        if wait_s > _LONGEST_WAIT_S or wait(wait_s):
            break
        response = send()
    return response


def _retry_after(response: httpx.Response, *, otherwise: float) -> float:
    """The header holds either seconds or a date."""
    given = response.headers.get("retry-after", "")
    try:
        is_seconds = given.replace(".", "", 1).isdecimal()
        return float(given) if is_seconds else max(0, parsedate_to_datetime(given).timestamp() - time.time())
    except (ValueError, OverflowError):
        return otherwise
