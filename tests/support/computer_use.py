"""Scripted models that use each provider's computer tool. Their replies are built from the SDKs' own types."""

from anthropic import types as claude
from openai.types import responses as gpt
from pydantic import TypeAdapter

from tests.support.providers import USAGES, json_reply

THOUGHT = "I will look at the page."


def anthropic_model(turns):
    """A turn is a list of the environment's actions, or of `(name, input)` in the toolset's own terms."""

    def use(action):
        match action:
            case {"type": "click", "x": x, "y": y}:
                return "left_click", {"coordinate": [x, y]}
            case {"type": "type", "text": text}:
                return "type", {"text": text}
            case {"type": "key", "keys": keys}:
                return "key", {"text": keys.replace("Control", "ctrl")}
            case {"type": "scroll", "x": x, "y": y, "dy": dy}:
                way = {"scroll_direction": "down" if dy > 0 else "up", "scroll_amount": round(abs(dy) / 100)}
                return "scroll", {"coordinate": [x, y], **way}
        return action

    def script(request):
        number = len(request["messages"]) // 2
        content = [claude.ThinkingBlock(type="thinking", thinking=THOUGHT, signature=f"signed-{number}")]
        for place, action in enumerate(turns[number]):
            if isinstance(action, dict) and action["type"] == "answer":
                content.append(claude.TextBlock(type="text", text=action["text"]))
                continue
            block = {"type": "tool_use", "id": f"toolu_{number}_{place}", "toolset_name": "computer"}
            block["caller"] = {"type": "direct"}
            block |= dict(zip(("name", "input"), use(action), strict=True))
            content.append(TypeAdapter(claude.ComputerToolUseBlock).validate_python(block).model_dump())
        message = claude.Message(
            id=f"msg_{number}",
            type="message",
            role="assistant",
            model=request["model"],
            content=content,
            stop_reason="tool_use" if isinstance(content[-1], dict) else "end_turn",
            usage=claude.Usage(**USAGES["anthropic"]),
        )
        return json_reply(message.model_dump(mode="json", exclude_none=True))

    return script


def openai_model(turns):
    """A turn is a list of the environment's actions, or of `[action]` in the tool's own terms."""

    def own(action):
        match action:
            case {"type": "click"}:
                return {**action, "button": "left"}
            case {"type": "key", "keys": keys}:
                return {"type": "keypress", "keys": keys.upper().replace("CONTROL", "CTRL").split("+")}
            case {"type": "scroll", "x": x, "y": y, "dy": dy}:
                return {"type": "scroll", "x": x, "y": y, "scroll_x": 0, "scroll_y": dy}
            case [given]:
                return given
        return action

    def script(request):
        number = int(request.get("previous_response_id", "resp_0").removeprefix("resp_"))
        actions = list(map(own, turns[number]))
        summary = [{"type": "summary_text", "text": THOUGHT}]
        if actions[0]["type"] == "answer":
            text = gpt.ResponseOutputText(type="output_text", text=actions[0]["text"], annotations=[])
            item = gpt.ResponseOutputMessage(
                id="m", type="message", role="assistant", status="completed", content=[text]
            )
        else:
            item = gpt.ResponseComputerToolCall(
                id=f"cu_{number}",
                call_id=f"call_{number}",
                type="computer_call",
                status="completed",
                actions=actions,
                pending_safety_checks=[] if number else [{"id": "check", "code": "sensitive_domain"}],
            )
        response = gpt.Response(
            id=f"resp_{number + 1}",
            object="response",
            created_at=1,
            model=request["model"],
            output=[gpt.ResponseReasoningItem(id=f"rs_{number}", type="reasoning", summary=summary), item],
            parallel_tool_calls=False,
            tool_choice="auto",
            tools=request["tools"],
        )
        return json_reply(response.model_dump(mode="json", exclude_none=True) | {"usage": USAGES["responses"]})

    return script
