"""The server that a run uses: one of its own, or one that is already running. Either way, through the control API."""

import contextlib
from collections.abc import Iterator

from probesite.catalog.scenarios import Catalog
from probesite.client import Client
from probesite.core.errors import InputError
from probesite.core.scratch import scratch_folder
from probesite.net.urls import checked_url
from probesite.server.hosting import hosting, token_from_environment


@contextlib.contextmanager
def connect(
    control_url: str | None = None, token: str | None = None, *, catalog: Catalog | None = None
) -> Iterator[Client]:
    with contextlib.ExitStack() as stack:
        if control_url is None:
            scratch = stack.enter_context(scratch_folder())
            own = stack.enter_context(hosting(scratch / "store.db", catalog=catalog))
            client = Client(own.control_url, own.token)
        elif token := token or token_from_environment():
            client = Client(checked_url(control_url, "--server"), token)
        else:
            raise InputError("A running server needs its token. Set PROBESITE_TOKEN to the one that it printed.")
        yield stack.enter_context(contextlib.closing(client))
