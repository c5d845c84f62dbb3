"""One fixed policy, as a model server's script, in each tool's own language. It is no model.

It clicks the first button after the name that the goal gives, scrolls if that is not listed, and believes the tool.
"""

import json
import re
import uuid

from tests.support.model_server import call
from tools.stacks.wire import text_of

DONE, FAILED = "Done. The task is complete.", "I could not complete the task."
_MOST_SCROLLS = 8
_LIST_NODES = """nodes = {n['nodeId']: n for n in cdp('Accessibility.getFullAXTree')['nodes']}
def show(n):
    if n.get('role', {}).get('value') in ('heading', 'button'):
        print(f"[{n['backendDOMNodeId']}]", n['role']['value'], n['name']['value'])
    for child in n.get('childIds', ()):
        show(nodes.get(child, {}))
show(next(iter(nodes.values())))"""
_CLICK_NODE = """cdp('DOM.scrollIntoViewIfNeeded', backendNodeId=n)
q = cdp('DOM.getBoxModel', backendNodeId=n)['model']['content']
click_at_xy(sum(q[0::2]) / 4, sum(q[1::2]) / 4)
wait_for_load()"""


def policy(request: dict) -> dict:
    # Coding agents put the name of the MCP server before each tool's.
    listed = [tool["function"] for tool in request.get("tools", ())]
    tools = {re.sub(r"^mcp_+browser[_/]+", "", tool["name"]): tool for tool in listed}
    if "browser_click" in tools or "take_snapshot" in tools:
        return _mcp(request["messages"], tools)
    if "finish_from_repl" in tools:
        return _browser_use_1(request["messages"])
    wanted = request.get("response_format", {}).get("json_schema", {}).get("schema", {}).get("properties", {})
    if wanted.keys() & {"twoStep", "step", "progress"}:
        return {"content": json.dumps(_stagehand(_text(request["messages"][-1]), wanted))}
    states = [text for message in request["messages"][1:] if "<browser_state>" in (text := _text(message))]
    return _browser_use(states[-1]) if states else _browsergym(request["messages"])


def _text(message: dict) -> str:
    return text_of(message.get("content"))


def _task(messages: list[dict]) -> tuple[str, str]:
    asked = "\n".join(_text(message) for message in messages if message["role"] == "user")
    return re.search(r"Open (\S+) and do this.*\n\n(.*)", asked).groups()


def _call(name: str, **arguments) -> dict:
    return {"tool_calls": [call(name, f"call_{uuid.uuid4().hex}", **arguments)]}


def _button(goal: str, page: str, pattern: str) -> str | None:
    name = re.search(r"“(.+?)”|(?:the|one) ((?:[A-Z]\w+ ?){2,})", goal)
    named = re.search(re.escape((name[1] or name[2]).strip()), page, re.IGNORECASE)
    found = named and re.search(pattern, page[named.end() :])
    return found[1] if found else None


def _mcp(messages: list[dict], tools: dict) -> dict:
    url, goal = _task(messages)
    results = [_text(message) for message in messages if message["role"] == "tool"]
    turn, last = len(results), "".join(results[-1:])
    is_playwright = "browser_click" in tools
    page = {"pageId": 1} if not is_playwright and "pageId" in tools["click"]["parameters"]["properties"] else {}
    if turn == 0:
        return _call(tools["browser_navigate" if is_playwright else "navigate_page"]["name"], url=url, **page)
    if turn == 1:
        return _call(tools["browser_snapshot" if is_playwright else "take_snapshot"]["name"], **page)
    ref = _button(goal, last, r"button .*\[ref=(\w+)\]" if is_playwright else r"uid=(\S+) button")
    if turn == 2 and ref:
        click = _call(tools["browser_click"]["name"], target=ref) if is_playwright else _call("click", uid=ref, **page)
        return {"reasoning_content": "The page lists the button.", "content": "I will click it.", **click}
    return {"content": DONE if turn == 3 and not re.search(r"### Error|^Error", last) else FAILED}


def _browsergym(messages: list[dict]) -> dict:
    page = messages[-1]["content"]
    if len(messages) == 3 and (bid := _button(messages[1]["content"], page, r"\[(\w+)\] button")):
        return {"content": f"click('{bid}')"}
    worked = len(messages) > 3 and page.startswith("Last error: none")
    return {"content": f"send_msg_to_user('{DONE if worked else FAILED}')"}


def _stagehand(prompt: str, wanted: dict) -> dict:
    if "progress" in wanted:  # Stagehand asks this after each extract()
        return {"progress": "Decided.", "completed": True}
    goal = re.search(r"Task: (.*)", prompt)[1]
    if "twoStep" in wanted:
        element = _button(goal, prompt[prompt.index("RootWebArea") :], r"\[([\d-]+)\] button")
        click = {"elementId": element, "description": "the button", "method": "click", "arguments": []}
        return {"action": click if element else None, "twoStep": False}
    if "Steps so far: []" in prompt:
        return {"step": f"click the button. Task: {goal}", "success": False, "answer": ""}
    worked = '"worked":true' in prompt
    return {"step": None, "success": worked, "answer": DONE if worked else FAILED}


def _browser_use_1(messages: list[dict]) -> dict:
    """Its model writes Python. This clicks in the way that its system prompt teaches."""
    (url, goal), results = _task(messages), [_text(message) for message in messages if message["role"] == "tool"]
    if not results:
        return _call("python", code=f"goto_url({url!r})\nwait_for_load()\n{_LIST_NODES}")
    if len(results) == 1 and (node := _button(goal, results[0], r"\[(\d+)\] button")):
        click = _call("python", code=f"n = {node}\n{_CLICK_NODE}")
        return {"reasoning_content": "The page lists the button.", "content": "I will click it.", **click}
    worked = len(results) == 2 and "Error" not in results[1]
    return _call("finish", result=DONE if worked else FAILED, success=worked)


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
