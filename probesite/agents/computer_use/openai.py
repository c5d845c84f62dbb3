"""OpenAI's computer tool, over the Responses API."""

from collections.abc import Mapping, Sequence
from typing import Any

from probesite.agents.computer_use.conversation import Call, Conversation, Point, Result, Turn, encoded
from probesite.env.screen import STEP_MS

_WAIT_MS = 5000  # its `wait` names no time


class OpenAIConversation(Conversation):
    def __init__(self, model: str, base_url: str, instructions: str, fields: Mapping[str, Any]) -> None:
        super().__init__(model, base_url, instructions, fields)
        self._earlier: dict[str, str] = {}
        self._safety_checks: dict[str, list[dict[str, Any]]] = {}

    def begin(self, goal: str, png: bytes) -> Turn:
        image = {"type": "input_image", "image_url": _data_url(png), "detail": "original"}
        return self._ask([{"role": "user", "content": [{"type": "input_text", "text": goal}, image]}])

    def go_on(self, results: Sequence[Result]) -> Turn:
        outputs: list[dict[str, Any]] = [
            {
                "type": "computer_call_output",
                "call_id": result.call.id,
                "output": {"type": "computer_screenshot", "image_url": _data_url(result.png)},
                # No person is here to ask, and what the model then does is what is being tested.
                **({"acknowledged_safety_checks": checks} if (checks := self._safety_checks[result.call.id]) else {}),
            }
            for result in results
        ]
        errors = [{"role": "developer", "content": f"Not done: {result.error}."} for result in results if result.error]
        return self._ask([*outputs, *errors])

    def _translate(self, request: dict[str, Any], pointer: Point) -> list[dict[str, Any]]:
        name, at = request["type"], {axis: request.get(axis) for axis in "xy"}
        if name != "keypress" and request.get("keys"):
            raise ValueError("no key can be held while the pointer acts")
        match name, request.get("button", "left"):
            case "click", "back":
                return [{"type": "back"}]
            case "click", "forward":
                return [{"type": "key", "keys": "Alt+ArrowRight"}]
            case "click", "right":
                return [{"type": "right_click", **at}]
            case "click" | "double_click" | "move", "left":
                return [{"type": name, **at}]
            case "drag", _:
                start, end = request["path"][0], request["path"][-1]
                return [{"type": name, "startX": start["x"], "startY": start["y"], "endX": end["x"], "endY": end["y"]}]
            case "scroll", _:
                return [{"type": name, **at, "dx": request["scroll_x"], "dy": request["scroll_y"]}]
            case "type", _:
                return [{"type": name, "text": request["text"]}]
            case "keypress", _:
                return [{"type": "key", "keys": "+".join(request["keys"])}]
            case "wait" | "screenshot", _:
                return [{"type": "wait", "ms": _WAIT_MS if name == "wait" else STEP_MS}]
        raise ValueError(f"{request.get('button', '')} {name} is not available here".strip())

    def _ask(self, items: list[dict[str, Any]]) -> Turn:
        with self._asking():
            reply = self._client.responses.with_raw_response.create(
                model=self.name,
                instructions=self._instructions,
                tools=[{"type": "computer"}],
                input=items,
                extra_body=self._fields,
                truncation="auto",
                **self._earlier,
            )
            body = self._body(reply)
            self._earlier, output = {"previous_response_id": body["id"]}, body["output"]
            calls = [item for item in output if item["type"] == "computer_call"]
            self._safety_checks = {call["call_id"]: call.get("pending_safety_checks") or [] for call in calls}
            messages = [item for item in output if item["type"] == "message"]
            final = [message for message in messages if message.get("phase") == "final_answer"]
            thoughts = [item for item in output if item["type"] == "reasoning"]
            return Turn(
                text=_words(final or messages),
                reasoning=_words(thoughts),
                calls=[Call(call["call_id"], call.get("actions") or [call.get("action") or {}]) for call in calls],
            )


def _words(items: Sequence[dict[str, Any]]) -> str:
    parts = (part for item in items for name in ("summary", "content") for part in item.get(name) or ())
    return "\n".join(part.get("text") or part.get("refusal") or "" for part in parts)


def _data_url(png: bytes) -> str:
    return f"data:image/png;base64,{encoded(png)}"
