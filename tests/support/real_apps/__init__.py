"""Apps that know nothing of probesite, each with a task and a way to read the app's own database."""

import contextlib
import os
import socket
import sqlite3
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import httpx

from tests.support import ROOT, wait_for

HERE = Path(__file__).parent
BIN = ROOT / ".venv/apps/bin"
PASSWORD = "open-sesame-42"


@dataclass
class RealApp:
    name: str
    url: str
    reset: dict
    titles: Callable[[], list[str]]
    """Of the records that it holds now, apart from those that it starts with."""

    def by_hand(self, title="Printer jam", times=1):
        """A command that does the task without checking anything, and says that it worked."""
        return [sys.executable, str(HERE / "by_hand.py"), self.name, "{url}", title, str(times)]


@contextlib.contextmanager
def _serving(command, **environment):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]

    def answers():
        with contextlib.suppress(httpx.TransportError):
            return httpx.get(f"http://127.0.0.1:{port}/", trust_env=False)

    arguments = [str(part).replace("{port}", str(port)) for part in command]
    environment = {**os.environ, "PORT": str(port), **environment}
    with subprocess.Popen(arguments, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            wait_for(answers)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.terminate()


def _in_sqlite(name, url, file, table, column):
    def titles():
        with contextlib.closing(sqlite3.connect(file)) as database:
            return [row[0] for row in database.execute(f"SELECT {column} FROM {table}")]

    return RealApp(name, url, {"command": [sys.executable, str(HERE / "restore.py"), str(file)]}, titles)


def _keep_a_copy(file):
    file.with_suffix(".clean").write_bytes(file.read_bytes())


@contextlib.contextmanager
def react(folder):
    with _serving(["node", ROOT / "examples/ticket-app/server.js"]) as url:

        def titles():
            return [each["title"] for each in httpx.get(f"{url}/test/tickets", trust_env=False).json()[3:]]

        yield RealApp("react", f"{url}/", {"url": "/test/reset"}, titles)


@contextlib.contextmanager
def django(folder):
    """Django's admin site: pages from the server, with a CSRF check, and 200 for a form that it refuses."""
    subprocess.run([BIN / "django-admin", "startproject", "office", folder], check=True)
    manage = [BIN / "python", folder / "manage.py"]
    subprocess.run([*manage, "migrate", "--verbosity=0"], check=True)
    account = {**os.environ, "DJANGO_SUPERUSER_PASSWORD": PASSWORD}
    subprocess.run([*manage, "createsuperuser", "--noinput", "--username=rosa", "--email="], env=account, check=True)
    _keep_a_copy(folder / "db.sqlite3")
    with _serving([*manage, "runserver", "--noreload", "127.0.0.1:{port}"]) as url:
        yield _in_sqlite("django", f"{url}/admin/", folder / "db.sqlite3", "auth_group", "name")


@contextlib.contextmanager
def optuna(folder):
    """Optuna Dashboard: one large React bundle, with client-side routes and a form in a dialog."""
    storage = f"sqlite:///{folder}/studies.db"
    subprocess.run([BIN / "python", "-c", f"import optuna; optuna.storages.RDBStorage({storage!r})"], check=True)
    _keep_a_copy(folder / "studies.db")
    with _serving([BIN / "optuna-dashboard", storage, "--host=127.0.0.1", "--port={port}"]) as url:
        yield _in_sqlite("optuna", f"{url}/dashboard", folder / "studies.db", "studies", "study_name")
