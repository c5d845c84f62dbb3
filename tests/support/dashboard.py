"""A server that can be restarted on the same ports, and runs for its dashboard to list."""

import contextlib
from urllib.parse import urlsplit

from probesite.server.hosting import hosting
from tests.support import CATALOG, SUCCESS, visited
from tests.support.saved_runs import saved_run


class Restartable:
    def __init__(self, folder, **options):
        self.runs, self._db, self._options = folder / "probesite-runs", folder / "store.db", options
        self._running = contextlib.ExitStack()
        self.start()

    def start(self, **options):
        self.hosted = self._running.enter_context(hosting(self._db, **self._options | options))
        self.url, self.link = self.hosted.control_url, f"{self.hosted.control_url}/?token={self.hosted.token}"
        self._options |= {"port": urlsplit(self.hosted.site_url).port, "control_port": urlsplit(self.url).port}

    def close(self):
        self._running.close()


def failed_run(path, *, events=(), **manifest):
    """One episode, 0001-cookie-banner-seed1, which is a false success."""
    return saved_run(path, visited(CATALOG.scenario("cookie-banner").task(1), SUCCESS, events=events), **manifest)
