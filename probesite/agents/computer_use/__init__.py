"""`--agent computer-use`: a provider's own computer tool plays in the screenshot environment, through the gateway."""

import contextlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from probesite.agents.base import Assignment
from probesite.agents.computer_use.anthropic import AnthropicConversation
from probesite.agents.computer_use.conversation import Call, Conversation, Result, Turn
from probesite.agents.computer_use.openai import OpenAIConversation
from probesite.agents.screenshot import Rules, ScreenshotAgent, keep_screenshot
from probesite.core.evidence import Closing
from probesite.core.limits import ANSWER_CHARS
from probesite.env.episode import EnvEpisode
from probesite.env.screen import Screen

PROVIDERS: dict[str, type[Conversation]] = {"anthropic": AnthropicConversation, "responses": OpenAIConversation}


class ComputerUseAgent(ScreenshotAgent):
    name = "computer-use"
    scripted = False

    def __init__(self, api: str, rules: Rules, fields: Mapping[str, Any]) -> None:
        super().__init__(rules)
        self._provider, self._fields = PROVIDERS[api], fields
        text = Path(__file__).with_name("instructions.txt").read_text(encoding="utf-8")
        self._instructions = text.format(width=rules.viewport[0], height=rules.viewport[1])

    def check(self) -> None:
        self._provider.check()
        super().check()

    def _play(self, screen: Screen, play: EnvEpisode, assignment: Assignment) -> Closing:
        conversation = self._provider(
            assignment.model or "", assignment.llm_url or "", self._instructions, self._fields
        )
        thoughts = []
        with contextlib.closing(conversation):
            ask: Callable[[], Turn] = partial(conversation.begin, play.goal, keep_screenshot(screen, play, assignment))
            while not play.over:
                turn = assignment.wait_for(ask)
                thoughts.append(turn.reasoning)
                if not turn.calls:
                    play.step({"type": "answer", "text": turn.text[-ANSWER_CHARS:]}, raw_text=turn.reasoning or None)
                    keep_screenshot(screen, play, assignment)
                words = "\n".join(filter(None, (turn.reasoning, turn.text)))
                batch = _Batch(screen, play, assignment, conversation, words)
                ask = partial(conversation.go_on, [batch.carry_out(call) for call in turn.calls])
        return play.closing().model_copy(update={"reasoning": "\n\n".join(filter(None, thoughts)) or None})


@dataclass
class _Batch:
    """The calls of one turn. After one that fails, the rest are left, since they count on it."""

    screen: Screen
    play: EnvEpisode
    assignment: Assignment
    conversation: Conversation
    words: str
    """What the model thought and said in this turn, which is kept with its first action."""
    png: bytes = b""
    error: str | None = None

    def carry_out(self, call: Call) -> Result:
        if self.error:
            return Result(call, self.png, "an earlier action of this turn failed")
        for request in call.requests:
            try:
                actions = self.conversation.actions_for(request, self.screen.pointer)
            except ValueError as error:
                self._step(request, str(error))
                break
            for action in actions:
                self._step(action)
        return Result(call, self.png, self.error)

    def _step(self, action: dict[str, Any], error: str | None = None) -> None:
        if self.play.over or self.error:
            return
        self.assignment.checkpoint()
        self.play.step(action, raw_text=self.words or None, error=error)
        self.words, self.error = "", self.play.steps[-1].error
        self.png = keep_screenshot(self.screen, self.play, self.assignment)
