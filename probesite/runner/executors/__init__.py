"""Where a run's episodes are carried out: on threads of this process, or on a Ray cluster."""

import threading
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Protocol

from probesite.runner.episode import FinishedEpisode
from probesite.runner.manifest import EpisodeSpec
from probesite.store.run_folder import RunFolder

RunEpisode = Callable[[EpisodeSpec], FinishedEpisode]
Worker = Callable[[], AbstractContextManager[RunEpisode]]


class Executor(Protocol):
    def start(self, folder: RunFolder, stop: threading.Event) -> AbstractContextManager[Worker]:
        """Entered once a run. Each of the run's threads then enters a worker of its own."""
