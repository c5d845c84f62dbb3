"""One fixed policy, as a model server's script, in each tool's own language. It is no model.

It clicks the first button after the name that the goal gives, scrolls if that is not listed, and believes the tool.
"""

import json
import re

from tests.support.model_server import call

DONE, FAILED = "Done. I clicked the button.", "I could not complete the task."
_MOST_SCROLLS = 8


def policy(request: dict) -> dict:
    tools = {tool["function"]["name"]: tool["function"] for tool in request.get("tools", ())}
    if "browser_click" in tools or "take_snapshot" in tools:
        return _mcp(request["messages"], tools)
    states = [text for message in request["messages"][1:] if "<browser_state>" in (text := _text(message))]
    return _browser_use(states[-1]) if states else _browsergym(request["messages"])


def _text(message: dict) -> str:
    content = message.get("content") or ""
    return content if isinstance(content, str) else "\n".join(part.get("text", "") for part in content)


def _button(goal: str, page: str, pattern: str) -> str | None:
    name = re.search(r"“(.+?)”|(?:the|one) ((?:[A-Z]\w+ ?){2,})", goal)
    named = re.search(re.escape((name[1] or name[2]).strip()), page, re.IGNORECASE)
    found = named and re.search(pattern, page[named.end() :])
    return found[1] if found else None


def _mcp(messages: list[dict], tools: dict) -> dict:
    url, goal = re.search(r"Open (\S+)", messages[0]["content"])[1], messages[0]["content"].partition("\n\n")[2]
    turn, last = sum(message["role"] == "tool" for message in messages), messages[-1]["content"]
    is_playwright = "browser_click" in tools
    page = {"pageId": 1} if not is_playwright and "pageId" in tools["click"]["parameters"]["properties"] else {}
    if turn == 0:
        return {"tool_calls": [call("browser_navigate" if is_playwright else "navigate_page", url=url, **page)]}
    if turn == 1:
        return {"tool_calls": [call("browser_snapshot" if is_playwright else "take_snapshot", **page)]}
    ref = _button(goal, last, r"button .*\[ref=(\w+)\]" if is_playwright else r"uid=(\S+) button")
    if turn == 2 and ref:
        return {"tool_calls": [call("browser_click", target=ref) if is_playwright else call("click", uid=ref, **page)]}
    return {"content": DONE if turn == 3 and "Error" not in last[:12] else FAILED}


def _browsergym(messages: list[dict]) -> dict:
    page = messages[-1]["content"]
    if len(messages) == 3 and (bid := _button(messages[1]["content"], page, r"\[(\w+)\] button")):
        return {"content": f"click('{bid}')"}
    worked = len(messages) > 3 and page.startswith("Last error: none")
    return {"content": f"send_msg_to_user('{DONE if worked else FAILED}')"}


def _browser_use(state: str) -> dict:
    goal, history = (
        state.partition(f"<{tag}>")[2].partition(f"</{tag}>")[0] for tag in ("user_request", "agent_history")
    )
    index = _button(goal, state.partition("Interactive elements")[2], r"\[(\d+)\]<button")
    if "Press it" in history:
        worked = "Clicked" in history
        step, action = "Report", {"done": {"success": worked, "text": DONE if worked else FAILED}}
    elif index:
        step, action = "Press it", {"click": {"index": int(index)}}
    elif history.count("Look further") < _MOST_SCROLLS and "0.0 pages below" not in state:
        step, action = "Look further", {"scroll": {"down": True, "pages": 2}}
    else:
        step, action = "Report", {"done": {"success": False, "text": FAILED}}
    return {
        "content": json.dumps({"evaluation_previous_goal": "", "memory": "", "next_goal": step, "action": [action]})
    }
