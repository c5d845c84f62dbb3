"""The ports of the episodes on users' apps. A port is an origin, so a new one has no storage left from another."""

import itertools
import re
import socket
from collections import deque

from probesite.core.errors import InputError, SetupError, TooManyError
from probesite.net.listening import listen

_TRIES = 50


def parse_ports(text: str) -> range:
    found = re.fullmatch(r"([0-9]{1,5})-([0-9]{1,5})", text.strip())
    if not found or not 0 < int(found[1]) <= int(found[2]) <= 65535:
        raise InputError(f"Bad --app-ports {text!r}. Write it like 8410-8429.")
    return range(int(found[1]), int(found[2]) + 1)


class Ports:
    """Gives out free ports, or those of a range in turn. None is given again while there is a new one to give."""

    def __init__(self, host: str, allowed: range | None = None) -> None:
        self._host, self._in_turn, self._used = host, deque(allowed or ()), set[int]()

    def open(self) -> socket.socket:
        return self._next_in_range() if self._in_turn else self._any_new()

    def _any_new(self) -> socket.socket:
        for attempt in itertools.count():
            listener = listen(self._host, 0, "--app-ports")
            if (port := listener.getsockname()[1]) not in self._used or attempt == _TRIES:
                break
            listener.close()
        self._used.add(port)
        return listener

    def _next_in_range(self) -> socket.socket:
        for _ in range(len(self._in_turn)):
            self._in_turn.rotate(-1)
            try:
                return listen(self._host, self._in_turn[-1], "--app-ports")
            except SetupError:
                continue
        raise TooManyError("Every port of --app-ports is in use. Finish an episode, or give a wider range.")
