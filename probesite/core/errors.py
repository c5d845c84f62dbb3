"""Faults that are told to the user in one message, with the cause and the mend, and no traceback."""

import difflib
from collections.abc import Iterable, Mapping, Sequence
from typing import Any


class ProbesiteError(Exception):
    """The base of the errors that probesite raises on purpose. The message says the cause and what to do."""

    exit_status = 3


class InputError(ProbesiteError):
    """Bad usage or input."""

    exit_status = 2


class NotFoundError(InputError):
    """No scenario, suite, episode or other thing has this name."""


class ConflictError(InputError):
    """The request would change what is already settled, such as the report of a finished episode."""


class SetupError(ProbesiteError):
    """The machine is not ready: no browser, a port in use, a server that does not answer."""


class TooLargeError(InputError):
    """A request past a limit on size."""


class TooManyError(InputError):
    """A request past a limit on number."""


class UnavailableError(SetupError):
    """The server cannot be reached, or cannot keep what it is sent. It may come back."""


class StoreError(UnavailableError):
    """The store is full or locked."""


class DamagedStoreError(SetupError):
    """A part of the store's file cannot be read."""


class StuckError(Exception):
    """A step of a probe's solution cannot be taken, for example because a button is missing."""


Place = Sequence[str | int]


class FieldError(ValueError):
    """Something wrong at one place in a file's data. The file adds its name and the line."""

    def __init__(self, place: Place, message: str) -> None:
        super().__init__(message)
        self.place = place


def unknown(kind: str, name: str, known: Iterable[str]) -> str:
    """The message for a mistyped name: the nearest valid one, else all of them."""
    names = list(known)
    if near := difflib.get_close_matches(name, names, n=1):
        return f"Unknown {kind} {name!r}. Did you mean {near[0]!r}?"
    return f"Unknown {kind} {name!r}. " + (f"Choose from: {', '.join(names)}." if names else "There are none.")


def describe_invalid(errors: Iterable[Mapping[str, Any]]) -> str:
    """Pydantic's validation errors as one line."""
    parts = []
    for error in errors:
        place = ".".join(str(step) for step in error["loc"] if step != "body")
        message = error["msg"].removeprefix("Value error, ")
        parts.append(f"{place}: {message}" if place else message)
    return "; ".join(parts[:5])
