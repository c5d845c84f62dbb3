"""What the runner asks of an agent."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol, TypeVar

from probesite.client import Client
from probesite.core.evidence import Closing
from probesite.core.requests import EpisodeRequest, StartedEpisode

T = TypeVar("T")


class StoppedError(Exception):
    """The run was stopped while this attempt was under way. The attempt is not graded."""


class OutOfTimeError(Exception):
    """The attempt has passed its time-out."""


@dataclass(frozen=True)
class Assignment:
    episode: StartedEpisode
    """Its URL and goal are all that a user's agent is told."""
    request: EpisodeRequest
    probe: str
    client: Client
    model: str | None
    folder: Path
    """Where the agent's output is kept."""
    timeout_s: float
    stop: threading.Event
    llm_url: str | None = None
    """The episode's own base URL on the gateway."""
    is_a_replay: bool = False
    began: float = field(default_factory=time.monotonic)

    def checkpoint(self) -> None:
        """Raises if the attempt has to end."""
        if self.stop.is_set():
            raise StoppedError
        if time.monotonic() - self.began > self.timeout_s:
            raise OutOfTimeError

    def wait_for(self, call: Callable[[], T]) -> T:
        """Make a call that cannot be interrupted, without letting it hold up a time-out or a Ctrl-C."""
        result: Future[T] = Future()

        def work() -> None:
            try:
                result.set_result(call())
            except Exception as error:
                result.set_exception(error)

        self.checkpoint()
        threading.Thread(target=work, daemon=True).start()
        while not wait([result], 0.05).done:
            self.checkpoint()
        return result.result()


Attempt = Callable[[Assignment], Closing]


class Agent(Protocol):
    name: str
    scripted: bool

    def describe(self) -> dict[str, Any]:
        """Its fields of the manifest."""

    def check(self) -> None:
        """Raise `SetupError` if no attempt could start. Called before anything is written."""

    def worker(self) -> AbstractContextManager[Attempt]:
        """Entered once by each worker thread, which then makes its attempts one after another."""

    def close(self) -> None:
        """End whatever the run's attempts left behind."""
