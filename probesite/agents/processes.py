"""Ends the processes that an agent started, and no others."""

import contextlib
import os
import shutil
import signal
import subprocess
import sys
import threading
import time

import psutil

_GRACE_S = 2


class Watchdog:
    """A small process that ends a run's agents if the runner is killed, which it learns from its closing pipe."""

    def __init__(self, variable: str, value: str, *scratch_folders: str) -> None:
        self._command = [sys.executable, "-m", __name__, variable, value, *scratch_folders]
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()

    def start(self) -> None:
        with self._lock:
            self._process = self._process or subprocess.Popen(
                self._command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
                start_new_session=True,
            )  # fmt: skip

    def dismiss(self) -> None:
        if self._process:
            assert self._process.stdin
            with contextlib.suppress(OSError), self._process.stdin as pipe:
                pipe.write(b"dismissed")
            self._process.wait()
            self._process = None


def end_group(leader: int) -> None:
    """End what is left in the process group of a command that has exited."""
    if hasattr(os, "killpg"):
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(leader, signal.SIGKILL)


def end_tree(variable: str, value: str, *, root: int | None = None) -> None:
    """End `root`, every process that inherited this environment variable, and all their descendants.

    Browsers and their daemons leave the process group and outlive their parents, so the variable is what finds them.
    """
    asked = _family(variable, value, root)
    for process in asked:
        with contextlib.suppress(psutil.Error):
            process.terminate()
    deadline = time.monotonic() + _GRACE_S
    while any(map(_is_alive, asked)) and time.monotonic() < deadline:
        time.sleep(0.02)
    if asked:
        for process in asked | _family(variable, value, root):
            with contextlib.suppress(psutil.Error):
                process.kill()


def _family(variable: str, value: str, root: int | None) -> set[psutil.Process]:
    family: set[psutil.Process] = set()
    for pid in psutil.pids():
        with contextlib.suppress(psutil.Error, OSError):
            process = psutil.Process(pid)
            if process not in family and (pid == root or process.environ().get(variable) == value):
                family.update([process, *process.children(recursive=True)])
    return family


def _is_alive(process: psutil.Process) -> bool:
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.Error:
        return False


if __name__ == "__main__":
    # In a grandchild, since Ray kills a worker's children along with it.
    is_the_child = hasattr(os, "fork") and os.fork()
    if not is_the_child and not sys.stdin.buffer.read():
        end_tree(sys.argv[1], sys.argv[2])
        for folder in sys.argv[3:]:
            shutil.rmtree(folder, ignore_errors=True)
