"""A Python function as the agent: called once an episode, on a thread of its own."""

import asyncio
import contextlib
import inspect
import traceback
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from pydantic_core import to_json

from probesite.agents.base import Assignment, Attempt, OutOfTimeError
from probesite.agents.report import find_report
from probesite.core.errors import InputError
from probesite.core.evidence import Closing

_OPTIONAL = ("model", "llm_url", "credentials")


class FunctionAgent:
    scripted = False

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function
        own_name = getattr(function, "__name__", type(function).__name__)
        self.name = f"function {own_name}"
        signature = inspect.signature(function)
        # A parameter with a default of its own keeps it when the run has no such value.
        self._takes = {name: signature.parameters[name].default for name in _OPTIONAL if name in signature.parameters}
        try:
            signature.bind("url", "goal", **self._takes)
        except TypeError as error:
            raise InputError(f"The agent has to be callable as {own_name}(url, goal): {error}.") from error

    def describe(self) -> dict[str, Any]:
        return {}

    def check(self) -> None:
        return

    def worker(self) -> contextlib.AbstractContextManager[Attempt]:
        return contextlib.nullcontext(self._attempt)

    def close(self) -> None:
        return

    def _attempt(self, assignment: Assignment) -> Closing:
        try:
            returned, error = assignment.wait_for(lambda: self._call(assignment))
        except OutOfTimeError:
            return Closing(ending="timeout")
        if error:
            (assignment.folder / "stderr.txt").write_text(error, encoding="utf-8", errors="backslashreplace")
            return Closing(ending="crashed")
        if isinstance(returned, Mapping):
            written = to_json(dict(returned), fallback=str, inf_nan_mode="null")
            (assignment.folder / "result.json").write_bytes(written)
            return Closing(**dict(find_report(written.decode(), "", exited=True)))
        if returned is not None and not isinstance(returned, str):
            kind = type(returned).__name__
            return Closing(problem=f"The agent returned a {kind}. Return its answer as a str, or its report as a dict.")
        (assignment.folder / "stdout.txt").write_text(returned or "", encoding="utf-8", errors="backslashreplace")
        return Closing(**dict(find_report(None, returned or "", exited=True)))

    def _call(self, assignment: Assignment) -> tuple[object, str | None]:
        """What it returned, or the traceback of what it raised."""
        episode = assignment.episode
        offered = {"model": assignment.model, "llm_url": assignment.llm_url, "credentials": episode.credentials}
        extras = {
            name: offered[name]
            for name, default in self._takes.items()
            if offered[name] is not None or default is inspect.Parameter.empty
        }
        try:
            returned = self._function(episode.url, episode.goal, **extras)
            if inspect.isawaitable(returned):
                returned = asyncio.run(_within(assignment.timeout_s + 1, returned))
        except BaseException:  # `sys.exit()` too is the agent's own crash
            return None, traceback.format_exc()
        return returned, None


async def _within(seconds: float, work: Awaitable[object]) -> object:
    """A thread cannot be ended, but a coroutine can be cancelled once its episode is over."""
    return await asyncio.wait_for(work, seconds)
