"""Turns Ctrl-C and its kin into an event, so that a command can stop in good order."""

import contextlib
import signal
import threading
from collections.abc import Iterator

_ENDING = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


@contextlib.contextmanager
def stop_on_signal(stop: threading.Event) -> Iterator[list[int]]:
    """Yields the list of the signals received."""
    received: list[int] = []

    def handle(number: int, frame: object) -> None:
        received.append(number)
        # From a thread: the handler may have interrupted a wait on this very event, with its lock held.
        threading.Thread(target=stop.set).start()

    # `nohup` asks for a hang-up to be ignored, and is obeyed.
    heeded = [n for n in _ENDING if n.name != "SIGHUP" or signal.getsignal(n) != signal.SIG_IGN]
    before = {number: signal.signal(number, handle) for number in heeded}
    try:
        yield received
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
