import json
import threading
from dataclasses import asdict
from pathlib import Path
from typing import Annotated
from urllib.parse import quote

from typer import Option

from probesite.cli.options import AllowUpstream, ScenariosDir
from probesite.cli.signals import stop_on_signal
from probesite.core.errors import InputError


def serve(
    host: Annotated[str, Option(metavar="H", help="The address that both ports listen on.")] = "127.0.0.1",
    port: Annotated[int, Option(min=0, max=65535, help="The site's port, for agents. 0 picks a free one.")] = 8400,
    control_port: Annotated[int, Option(min=0, max=65535, help="The dashboard's and the API's port.")] = 8401,
    db: Annotated[Path, Option(metavar="FILE", help="The SQLite store.")] = Path("probesite.db"),
    public_url: Annotated[
        str | None, Option(metavar="URL", help="The site's URL as an agent reaches it, if not host and port.")
    ] = None,
    alt_url: Annotated[
        str | None, Option(metavar="URL", help="The site under a second host name, for the cross-site frame.")
    ] = None,
    allow_host: Annotated[
        list[str] | None, Option(metavar="NAME", help="Another name for the control port. May be repeated.")
    ] = None,
    runs_dir: Annotated[
        Path | None,
        Option(metavar="DIR", help="The runs that the dashboard shows. By default probesite-runs/ beside the store."),
    ] = None,
    scenarios_dir: ScenariosDir = None,
    allow_upstream: AllowUpstream = None,
    app_ports: Annotated[
        str | None,
        Option(metavar="FIRST-LAST", help="The ports for episodes on your own app. By default any free ones."),
    ] = None,
    ready_file: Annotated[
        Path | None, Option(metavar="FILE", help="Gets the URLs and the token, as JSON, once both ports answer.")
    ] = None,
) -> None:
    """Serve the site and the control API until stopped."""
    from probesite.catalog.scenarios import Catalog
    from probesite.server.hosting import hosting, token_from_environment
    from probesite.server.proxy.ports import parse_ports
    from probesite.store.run_folder import write_whole

    stop = threading.Event()
    with (
        stop_on_signal(stop),
        hosting(
            db,
            host=host,
            port=port,
            control_port=control_port,
            token=token_from_environment(),
            public_url=public_url,
            alt_url=alt_url,
            runs_dir=runs_dir,
            allowed_hosts=allow_host or (),
            catalog=Catalog(scenarios_dir, allow_upstream or ()),
            app_ports=parse_ports(app_ports) if app_ports else None,
        ) as server,
    ):
        if ready_file:
            try:
                write_whole(ready_file, json.dumps(asdict(server)), mode=0o600)
            except OSError as error:
                raise InputError(f"Cannot write {ready_file}: {error.strerror}. Change --ready-file.") from error
        print(
            f"Dashboard:      {server.control_url}/?token={quote(server.token, safe='')}",
            f"Site:           {server.site_url}",
            f"Control API:    {server.control_url} (docs at /docs)",
            f"Token:          {server.token}",
            f"Store:          {db}",
            "Ctrl-C stops it.",
            sep="\n",
            flush=True,
        )
        while not stop.wait(0.5):
            pass
        if ready_file:
            ready_file.unlink(missing_ok=True)
