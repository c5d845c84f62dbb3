"""What the runner asks of an agent."""

import threading
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from probesite.core.evidence import Closing


class StoppedError(Exception):
    """The run was stopped while this attempt was under way. The attempt is not graded."""


@dataclass(frozen=True)
class Assignment:
    url: str
    goal: str
    probe: str
    """Which solution the scripted agents follow. No other agent is told."""
    model: str | None
    folder: Path
    """Where the agent's output is kept."""
    timeout_s: float
    stop: threading.Event


Attempt = Callable[[Assignment], Closing]


class Agent(Protocol):
    name: str
    scripted: bool
    command: tuple[str, ...]

    def check(self) -> None:
        """Raise `SetupError` if no attempt could start. Called before anything is written."""

    def worker(self) -> AbstractContextManager[Attempt]:
        """Entered once by each worker thread, which then makes its attempts one after another."""

    def close(self) -> None:
        """End whatever the run's attempts left behind."""
