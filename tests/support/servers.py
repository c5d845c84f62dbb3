"""`probesite serve` as a process of its own, which a test can kill."""

import contextlib
import json
import subprocess

from probesite.client import Client
from tests.support import command, wait_for


@contextlib.contextmanager
def serving(folder, *flags):
    ready = folder / "ready.json"
    ready.unlink(missing_ok=True)
    serve = command("serve", "--port", 0, "--control-port", 0, "--db", folder / "store.db", "--ready-file", ready)
    with subprocess.Popen([*serve, *map(str, flags)], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            wait_for(ready.exists)
            urls = json.loads(ready.read_text())
            with contextlib.closing(Client(urls["control_url"], urls["token"])) as client:
                yield process, urls["site_url"], client
        finally:
            process.kill()
