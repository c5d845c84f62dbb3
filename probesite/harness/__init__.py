"""A small browser agent for any OpenAI-compatible endpoint and any site. docs/guides/harness.md is its manual.

It is given a page and a goal. It knows nothing of probesite's pages, and cannot reach the grader.
"""

from probesite.harness.login import Account
from probesite.harness.loop import Harness, Result
from probesite.harness.model import ChatModel
from probesite.harness.page import View
from probesite.harness.settings import Settings
from probesite.harness.tools import TOOLS, Tool
from probesite.harness.trace import Action, Trace
from probesite.harness.verify import Check, verify

__all__ = [
    "TOOLS", "Account", "Action", "ChatModel", "Check", "Harness", "Result", "Settings", "Tool", "Trace", "View",
    "verify",
]  # fmt: skip
