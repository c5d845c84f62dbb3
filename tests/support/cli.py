"""Runs the command line, in this process or in one of its own."""

import asyncio
import contextlib
import gc
import io
import logging
import os
import subprocess
import sys
import threading
from unittest import mock

from probesite.cli import main


def command(*arguments):
    return [sys.executable, "-m", "probesite", *map(str, arguments)]


def probesite(*arguments, cwd=".", env=None, input=""):
    """Runs the command line in this process, which saves two seconds of imports. Gives what `subprocess.run` would.

    Signals, resource limits and what Python reads as it starts, such as PYTHONPATH, need `probesite_process`.
    """
    argv, status = ["probesite", *map(str, arguments)], 0
    stdin = io.TextIOWrapper(io.BytesIO(input.encode()), encoding="utf-8")
    stdout, stderr = io.StringIO(), io.StringIO()
    with (
        contextlib.chdir(cwd),
        mock.patch.dict(os.environ, dict(os.environ if env is None else env), clear=True),
        mock.patch.multiple(sys, argv=argv, stdin=stdin, stdout=stdout, stderr=stderr),
        _as_in_a_new_process(),
    ):
        try:
            main()
        except SystemExit as ending:
            status = ending.code or 0
    return _without_traceback(subprocess.CompletedProcess(argv, status, stdout.getvalue(), stderr.getvalue()))


def probesite_process(*arguments, **options):
    """Runs the command line as a process. `options` go to `subprocess.run`."""
    done = subprocess.run(command(*arguments), capture_output=True, text=True, timeout=300, check=False, **options)
    return _without_traceback(done)


@contextlib.contextmanager
def without_event_loop():
    """Lets this thread start a Playwright of its own, though the tests' one keeps its loop marked as running."""
    loop = asyncio._get_running_loop()
    asyncio._set_running_loop(None)
    try:
        yield
    finally:
        asyncio._set_running_loop(loop)


@contextlib.contextmanager
def _as_in_a_new_process():
    """Logs and threads' exceptions go to standard error, not to pytest, and what the command sets up is undone."""
    with contextlib.ExitStack() as stack:
        stack.callback(gc.set_threshold, *gc.get_threshold())
        for logger in (logging.getLogger(), logging.getLogger("probesite")):
            stack.callback(logger.setLevel, logger.level)
            stack.enter_context(mock.patch.multiple(logger, handlers=[], propagate=True))
        stack.enter_context(mock.patch.object(threading, "excepthook", threading.__excepthook__))
        stack.enter_context(without_event_loop())
        yield


def _without_traceback(done):
    """Whatever happens, the user must not see one."""
    assert "Traceback" not in done.stderr, done.stderr
    return done
