"""Runs both ports in a background thread, for `serve`, for `run` and for tests."""

import contextlib
import logging
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from probesite.catalog.scenarios import Catalog
from probesite.core.errors import InputError
from probesite.net.listening import listen, serving
from probesite.net.urls import EVERY_INTERFACE, checked_url, local_url
from probesite.server.addresses import Addresses
from probesite.server.control.access import Access
from probesite.server.control.app import control_app
from probesite.server.control.passes import Passes
from probesite.server.episodes import Episodes
from probesite.server.guards import OwnCallersOnly, OwnNames
from probesite.server.proxy.ports import Ports
from probesite.server.site.app import site_app
from probesite.store.episodes import Store
from probesite.store.run_folder import RUNS
from probesite.store.schema import served_once

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Hosted:
    site_url: str
    control_url: str
    token: str


def token_from_environment() -> str | None:
    token = os.environ.get("PROBESITE_TOKEN", "").strip()
    if not re.fullmatch(r"[!-~]*", token):
        raise InputError(
            "PROBESITE_TOKEN has to fit in an HTTP header. Use ASCII letters, digits and punctuation only."
        )
    return token or None


@contextlib.contextmanager
def hosting(
    db: Path,
    *,
    host: str = "127.0.0.1",
    port: int = 0,
    control_port: int = 0,
    token: str | None = None,
    public_url: str | None = None,
    alt_url: str | None = None,
    runs_dir: Path | None = None,
    catalog: Catalog | None = None,
    allowed_hosts: Sequence[str] = (),
    app_ports: range | None = None,
) -> Iterator[Hosted]:
    """Yields once both ports answer. Port 0 picks a free one."""
    if port and port == control_port:
        raise InputError(f"The site and the control API cannot share port {port}. Change --port or --control-port.")
    public_url = public_url and checked_url(public_url, "--public-url")
    alt_url = alt_url and checked_url(alt_url, "--alt-url")
    with contextlib.ExitStack() as stack:
        site_socket = stack.enter_context(listen(host, port, "--port"))
        control_socket = stack.enter_context(listen(host, control_port, "--control-port"))
        store = stack.enter_context(contextlib.closing(Store(db)))
        stack.enter_context(served_once(db))
        site_url = public_url or local_url(host, site_socket.getsockname()[1])
        addresses = Addresses(site_url, alt_url or None, answers_to_any_name=host in EVERY_INTERFACE and not public_url)
        names = [host, *allowed_hosts, *(urlsplit(url).hostname or "" for url in (public_url, alt_url) if url)]
        own_names = OwnNames(names, on_every_interface=host in EVERY_INTERFACE)
        episodes = Episodes(catalog or Catalog(), store, addresses, Ports(host, app_ports), own_names)
        control_url = local_url(host, control_socket.getsockname()[1])
        runs_dir = runs_dir or db.parent / RUNS
        access = Access(token, db)
        control = control_app(episodes, Passes(episodes, store, runs_dir), access, runs_dir=runs_dir)
        guarded = OwnCallersOnly(control, own_names)
        stack.enter_context(serving({site_socket: site_app(episodes), control_socket: guarded}))
        _log.info("The site is at %s and the control API at %s, with the store %s", site_url, control_url, db)
        yield Hosted(addresses.site_url, control_url, access.token)
