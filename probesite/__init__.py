"""A local test site that says whether a browser agent did the task, where it broke, and whether it told the truth."""

import importlib
from importlib.metadata import version
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from probesite.api import Episode, Site, connect, run, serve

__all__ = ["Episode", "Site", "__version__", "connect", "run", "serve"]
__version__ = version("probesite")


def __getattr__(name: str) -> Any:
    # On first use, so that `probesite --help` and pytest's start do not load a web framework.
    if name in __all__:
        return getattr(importlib.import_module("probesite.api"), name)
    raise AttributeError(f"module 'probesite' has no attribute {name!r}")
