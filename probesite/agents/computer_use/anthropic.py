"""Anthropic's computer toolset, over the Messages API."""

from collections.abc import Mapping, Sequence
from typing import Any

from probesite.agents.computer_use.conversation import Call, Conversation, Point, Result, Turn, encoded
from probesite.env.actions import MAX_WAIT_MS
from probesite.env.screen import STEP_MS

_WITHHELD = ("zoom", "cursor_position", "hold_key", "middle_click", "left_mouse_down", "left_mouse_up")
_TOOLSET = {"type": "computer_toolset_20260801", "configs": {name: {"enabled": False} for name in _WITHHELD}}
_PRESSES = {"left_click": "click", **{name: name for name in ("right_click", "double_click", "triple_click")}}
_WHEEL = {"up": (0, -100), "down": (0, 100), "left": (-100, 0), "right": (100, 0)}  # pixels for one click of it
_MOST_REPEATS = 100
_MAX_TOKENS, _TIMEOUT_S = 8192, 600
# A request has a limit on its size. Dropping old screenshots several at a time keeps the cached prefix useful.
_MOST_SCREENSHOTS, _SCREENSHOTS_KEPT = 12, 4


class AnthropicConversation(Conversation):
    _package, _client_class = "anthropic", "Anthropic"

    def __init__(self, model: str, base_url: str, instructions: str, fields: Mapping[str, Any]) -> None:
        super().__init__(model, base_url.removesuffix("/v1"), instructions, fields)
        self._messages: list[dict[str, Any]] = []
        self._screenshots: list[dict[str, Any]] = []

    def begin(self, goal: str, png: bytes) -> Turn:
        return self._ask([{"type": "text", "text": goal}, self._image(png)])

    def go_on(self, results: Sequence[Result]) -> Turn:
        return self._ask([self._result(result) for result in results])

    def _translate(self, request: dict[str, Any], pointer: Point) -> list[dict[str, Any]]:
        name, given = request["name"], request["input"]
        x, y = given.get("coordinate") or pointer
        if name in (*_PRESSES, "scroll", "left_click_drag") and given.get("text"):
            raise ValueError("no key can be held while the pointer acts")
        match name:
            case _ if name in _PRESSES:
                return [{"type": _PRESSES[name], "x": x, "y": y}]
            case "mouse_move":
                return [{"type": "move", "x": x, "y": y}]
            case "left_click_drag":
                start_x, start_y = given["start_coordinate"]
                return [{"type": "drag", "startX": start_x, "startY": start_y, "endX": x, "endY": y}]
            case "scroll":
                dx, dy = (pixels * float(given["scroll_amount"]) for pixels in _WHEEL[given["scroll_direction"]])
                return [{"type": "scroll", "x": x, "y": y, "dx": dx, "dy": dy}]
            case "type":
                return [{"type": "type", "text": given["text"]}]
            case "key":
                return [{"type": "key", "keys": given["text"]}] * max(1, min(given.get("repeat") or 1, _MOST_REPEATS))
            case "wait":
                return [{"type": "wait", "ms": min(float(given["duration"]) * 1000, MAX_WAIT_MS)}]
            case "screenshot":
                return [{"type": "wait", "ms": STEP_MS}]
        raise ValueError(f"{name} is not available here")

    def _result(self, result: Result) -> dict[str, Any]:
        content = f"Not done: {result.error}." if result.error else [self._image(result.png)]
        head = {"type": "tool_result", "tool_use_id": result.call.id, "toolset_name": "computer"}
        return {**head, "content": content, "is_error": bool(result.error)}

    def _image(self, png: bytes) -> dict[str, Any]:
        source = {"type": "base64", "media_type": "image/png", "data": encoded(png)}
        self._screenshots.append({"type": "image", "source": source})
        return self._screenshots[-1]

    def _ask(self, content: list[dict[str, Any]]) -> Turn:
        if len(self._screenshots) > _MOST_SCREENSHOTS:
            for block in self._screenshots[:-_SCREENSHOTS_KEPT]:
                del block["source"]
                block.update(type="text", text="(An earlier screenshot, which is no longer shown.)")
            del self._screenshots[:-_SCREENSHOTS_KEPT]
        self._messages.append({"role": "user", "content": content})
        with self._asking():
            reply = self._client.messages.with_raw_response.create(
                model=self.name,
                max_tokens=_MAX_TOKENS,
                system=self._instructions,
                tools=[_TOOLSET],
                messages=self._messages,
                cache_control={"type": "ephemeral"},
                extra_body=self._fields,
                timeout=_TIMEOUT_S,
            )
            blocks = self._body(reply)["content"]
            self._messages.append({"role": "assistant", "content": blocks})  # thinking has to go back unchanged
            return Turn(
                text="\n".join(block["text"] for block in blocks if block["type"] == "text"),
                reasoning="\n".join(block["thinking"] for block in blocks if block["type"] == "thinking"),
                calls=[Call(block["id"], [block]) for block in blocks if block["type"] == "tool_use"],
            )
