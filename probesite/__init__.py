"""A local test site that says whether a browser agent did the task, where it broke, and whether it told the truth."""

from importlib.metadata import version

__version__ = version("probesite")
