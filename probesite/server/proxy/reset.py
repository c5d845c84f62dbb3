"""Puts a user's app back as it was, and finds out whether it is up."""

import asyncio
import contextlib
import tempfile
from subprocess import DEVNULL

import httpx

from probesite.core.own_app import OwnApp
from probesite.core.programs import program_path
from probesite.core.secrets import safe_path
from probesite.server.proxy.upstream import AppDownError, Upstream

_PATIENCE_S = 45  # within the time for which a client waits for its episode


async def prepare(app: OwnApp, upstream: Upstream) -> str | None:
    """Gives what went wrong, as a clause."""
    try:
        async with asyncio.timeout(_PATIENCE_S):
            if app.reset and app.reset.command and (problem := await _run(app.reset.command, app.reset.folder)):
                return problem
            if app.reset and app.reset.url:
                reply = await upstream.send("POST", httpx.URL(url := app.url_of(app.reset.url)))
                await reply.aclose()
                if reply.is_error:
                    return f"the reset at {safe_path(url)} answered {reply.status_code}"
            for origin in app.proxied:
                await upstream.connect(origin)
    except AppDownError as error:
        return str(error)
    except TimeoutError:
        return f"the app at {app.proxied[0]} was not reset within {_PATIENCE_S} s"
    return None


async def _run(command: list[str], folder: str | None) -> str | None:
    # A file and not a pipe, which a server that the command leaves running would hold open.
    with tempfile.TemporaryFile() as errors:
        try:
            process = await asyncio.create_subprocess_exec(
                program_path(command[0]), *command[1:], cwd=folder, stdin=DEVNULL, stdout=DEVNULL, stderr=errors
            )
        except OSError as error:
            return f"the reset command {command[0]} did not start ({error.strerror})"
        try:
            status = await process.wait()
        finally:
            with contextlib.suppress(ProcessLookupError):
                process.kill()
        errors.seek(0)
        last = errors.read().decode(errors="replace").strip().rpartition("\n")[2][:200]
    return f"the reset command {command[0]} exited with {status}{f' ({last})' if last else ''}" if status else None
