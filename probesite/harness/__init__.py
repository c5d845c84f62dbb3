"""A small browser agent for any site, on chat completions, Responses or Messages. See docs/guides/harness.md.

It is given a page and a goal. It knows nothing of probesite's pages, and cannot reach the grader.
"""

from probesite.harness.endpoints import AnthropicModel, ChatModel, Endpoint, ResponsesModel
from probesite.harness.login import Account
from probesite.harness.loop import Harness, Result
from probesite.harness.page import View
from probesite.harness.settings import Settings
from probesite.harness.tools import TOOLS, Tool
from probesite.harness.trace import Action, Trace
from probesite.harness.verify import Check, verify

__all__ = [
    "TOOLS", "Account", "Action", "AnthropicModel", "ChatModel", "Check", "Endpoint", "Harness", "ResponsesModel",
    "Result", "Settings", "Tool", "Trace", "View", "verify",
]  # fmt: skip
