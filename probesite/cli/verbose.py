"""The `--verbose` flag, which every command takes."""

import functools
import inspect
import logging
from collections.abc import Callable
from typing import Annotated, Any

from typer import Option

Verbose = Annotated[bool, Option("--verbose", "-v", help="Log what probesite is doing to standard error.")]


def log_to_stderr() -> None:
    # Other libraries keep to warnings: their own logs hold URLs with keys in them.
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    logging.getLogger("probesite").setLevel(logging.DEBUG)


def with_verbose(command: Callable[..., None]) -> Callable[..., None]:
    """Add the flag to a command."""

    @functools.wraps(command)
    def extended(*, verbose: bool, **flags: Any) -> None:
        if verbose:
            log_to_stderr()
        command(**flags)

    flag = inspect.Parameter("verbose", inspect.Parameter.KEYWORD_ONLY, default=False, annotation=Verbose)
    signature = inspect.signature(command)
    extended.__signature__ = signature.replace(parameters=[*signature.parameters.values(), flag])  # type: ignore[attr-defined]
    extended.__annotations__ = {**command.__annotations__, "verbose": Verbose}
    return extended
