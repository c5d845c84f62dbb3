"""What a tool call is, judged by its name and arguments."""

import json
import re
from typing import Any

from probesite.core.transcript import LogStep

_LOOKS = frozenset({
    "check", "console", "extract", "find", "get", "inspect", "list", "look", "observe", "options", "read", "requests",
    "screenshot", "snapshot", "tree", "verify",
})  # fmt: skip
# "check" is also what is done to a tick box, and "search" to a search engine.
_ALSO_ACTS = frozenset({"check", "browser_check"})
# In a cell of Python, as browser-use 1.x runs them.
_CODE_LOOKS = re.compile(r"\b(?:screenshot|page_info|js|list_tabs)\(|getFullAXTree")
_CODE_ACTS = re.compile(
    r"click|type_|press_|goto|_tab\(|scroll|upload|submit|dispatch|fetch|Input\.|\.(?:value|checked|href) ?=[^=]", re.I
)
_PLANS = frozenset({"todowrite", "update_plan", "write_todos", "taskcreate", "taskupdate"})


def tool_step(name: str, arguments: Any, time: float | None = None, url: str | None = None) -> LogStep:
    shown = arguments if isinstance(arguments, str) else json.dumps(arguments or {}, ensure_ascii=False)
    text = name if shown in ("", "{}") else f"{name} {shown}"
    if name.lower() in _PLANS:
        return LogStep(kind="plan", text=text, time=time, url=url)
    return LogStep(kind="action", text=text, check=_only_looks(name, arguments), time=time, url=url)


def _only_looks(name: str, arguments: Any) -> bool:
    tool = name.rpartition("__")[2]  # MCP tools are named mcp__<server>__<tool>
    if tool == "python" and isinstance(arguments, dict):
        code = str(arguments.get("code"))
        return bool(_CODE_LOOKS.search(code)) and not _CODE_ACTS.search(code)
    if isinstance(arguments, dict):
        # One tool for everything, such as a shell or a computer, says what it does in an argument.
        tool = " ".join(str(arguments.get("action") or arguments.get("command") or tool).split()[:2])
        tool = tool.removesuffix(" check")
    words = re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", tool).lower())
    return tool == "search_page" or (tool not in _ALSO_ACTS and not _LOOKS.isdisjoint(words))
