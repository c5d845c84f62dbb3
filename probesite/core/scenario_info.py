"""What is known of a scenario from outside: enough to choose it and to plan a run, here or on another server."""

from collections.abc import Sequence
from typing import Any

from probesite.core.errors import InputError, NotFoundError, unknown
from probesite.core.model import Model


class ScenarioInfo(Model):
    """Describes one scenario, as `probesite list --json` does."""

    id: str
    title: str
    suites: tuple[str, ...]
    tests: str
    passing: str
    probe: str
    revision: int
    pointer_only: bool = False
    """It can be passed with no typing and no answer, as an agent with only a pointer must."""
    settings: dict[str, Any]
    exclusive: str | None = None
    """The origin of a user's app on which only one episode may run at a time."""


def choose(listing: Sequence[ScenarioInfo], *, suite: str | None, ids: Sequence[str] = ()) -> list[ScenarioInfo]:
    """The suite's scenarios and then the named ones, each once."""
    by_id = {info.id: info for info in listing}
    suites = sorted({name for info in listing for name in info.suites})
    if suite is not None and suite not in suites:
        raise NotFoundError(unknown("suite", suite, suites))
    for name in ids:
        if name in suites:
            raise NotFoundError(f"{name!r} is a suite, not a scenario. Use --suite {name}.")
        if name not in by_id:
            raise NotFoundError(unknown("scenario", name, by_id))
    members = [info.id for info in listing if suite in info.suites]
    return [by_id[name] for name in dict.fromkeys([*members, *ids])]


def require_pointer_only(chosen: list[ScenarioInfo]) -> list[ScenarioInfo]:
    if unfit := [info.id for info in chosen if not info.pointer_only]:
        raise InputError(
            f"A screenshot agent with only a pointer cannot type or answer, which these need: {', '.join(unfit)}."
            " Use --suite hidden, or else --actions full or the environment probesite/Tasks-v0."
        )
    return chosen
