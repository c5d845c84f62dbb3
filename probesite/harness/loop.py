"""The loop: ask the model, run its tool calls, show it the page; then check before claiming anything."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from playwright.sync_api import Page
from pydantic import ValidationError

from probesite.core.errors import describe_invalid
from probesite.core.transcript import LogStep
from probesite.harness.actor import Actor
from probesite.harness.guardrails import compressed, looping
from probesite.harness.login import Account, Login
from probesite.harness.model import Call, Message, ModelError, Replies, Turn
from probesite.harness.session import Session
from probesite.harness.settings import Settings
from probesite.harness.tools import TOOLS, Finish, Tool
from probesite.harness.trace import Trace
from probesite.harness.verify import Check, Verifier, verify

Stop = Literal[
    "finished", "max_attempts", "max_iterations", "repeated_action", "cycle", "unreadable_replies", "model_error"
]

_PROMPT = Path(__file__).with_name("prompt.txt")
_MOST_UNREADABLE = 3
_WARNED_WITH_TURNS_LEFT = 2
_WHY: dict[Stop, str] = {
    "max_iterations": "the limit on turns was reached",
    "repeated_action": "the same action kept giving the same page",
    "cycle": "the same few actions kept going round",
    "unreadable_replies": "three of the model's replies in a row were unreadable",
}


@dataclass(frozen=True)
class Result:
    """How one run of the harness ended, and what it answered."""

    success: bool | None
    """None means that it could not be verified either way."""
    answer: str
    stop: Stop
    """Why the loop ended, such as `finished` or `max_iterations`."""
    check: Check | None
    """What the verify step found, if it decided the result."""
    trace: Trace


@dataclass(frozen=True)
class Harness:
    """Lets a chat model do a task in a browser, and checks the result before it claims success.

    Example:
        from playwright.sync_api import sync_playwright

        from probesite.harness import ChatModel, Harness

        with sync_playwright() as playwright:
            page = playwright.chromium.launch().new_page()
            harness = Harness(ChatModel("NAME", base_url="URL"))
            result = harness.run(page, "https://shop.example/", "Add the blue mug to my basket.")
            print(result.success, result.answer)
    """

    model: Replies
    """A `ChatModel`, `ResponsesModel` or `AnthropicModel`, or a function `(messages, tools)` that gives the reply."""
    settings: Settings = field(default_factory=Settings)
    verifier: Verifier = verify
    """A function `(trace, page)` that returns a `Check`."""
    tools: Sequence[type[Tool]] = TOOLS
    account: Account | None = field(default_factory=Account.from_environment)
    files: Sequence[Path] = ()
    """What the model may upload, beside what it downloads."""
    on_step: Callable[[LogStep], None] = lambda _: None
    """Called with each step as it is logged."""
    checkpoint: Callable[[], None] = lambda: None
    """Called whenever it waits. Raise from it to end the run."""

    def run(self, page: Page, url: str, goal: str) -> Result:
        """Open the URL in this Playwright page, and work on the goal until the model finishes or is stopped."""
        session = Session(page, self.files, self.checkpoint, checks_cover=self.settings.cover_check)
        with session.listening():
            page.goto(url, wait_until="domcontentloaded")
            return _Run(self, session, url, goal).to_the_end()


class _Run:
    def __init__(self, harness: Harness, session: Session, url: str, goal: str) -> None:
        account, self._settings = harness.account, harness.settings
        self._harness, self._session = harness, session
        self._trace = Trace(goal, harness.on_step, account.scrub if account else str)
        self._actor = Actor(session, self._trace)
        self._login = Login(account, url) if account and self._settings.login else None
        self._tools = {tool.name(): tool for tool in harness.tools}
        # What never changes comes first, so that a provider can cache it.
        self._messages: list[Message] = [{"role": "system", "content": _PROMPT.read_text(encoding="utf-8")}]
        self._attempts = self._unreadable = 0
        self._was_nudged = False

    def to_the_end(self) -> Result:
        files = f"\n\nFiles that you may upload: {', '.join(self._session.files)}" if self._session.files else ""
        self._tell(f"Task: {self._trace.goal}{files}")
        self._tell(self._session.look().text())
        schemas = [tool.schema_for_model() for tool in self._tools.values()]
        for number in range(self._settings.max_iterations):
            self._prepare(turns_left=self._settings.max_iterations - number)
            try:
                turn = Turn.of(self._harness.model(self._messages, schemas), number)
            except ModelError as error:
                return self._stopped("model_error", str(error))
            if result := self._take(turn):
                return result
        return self._stopped("max_iterations")

    def _prepare(self, *, turns_left: int) -> None:
        if self._login and (news := self._login.handle(self._session)):
            self._trace.note("observation", news)
            self._tell(f"{news}\n\n{self._session.view.text()}")
        if self._settings.guardrails and turns_left == _WARNED_WITH_TURNS_LEFT:
            self._tell("You have two turns left. Call finish with your best answer, and say what is not done.")
        if self._settings.compress:
            self._messages = compressed(self._messages, self._settings.max_messages)

    def _take(self, turn: Turn) -> Result | None:
        self._messages.append(turn.message)
        if turn.reasoning and self._settings.reasoning:
            self._trace.note("reasoning", turn.reasoning)
        if turn.text and not turn.calls and self._was_nudged:
            return self._conclude(None, turn.text, self._tell)  # a model that will only answer in words
        if turn.text:
            self._trace.note("plan", turn.text)
        self._was_nudged = bool(turn.text) and not turn.calls
        if not turn.calls:
            self._tell("Call a tool. If you have done all that you can, call finish.")
        readable, skipping = bool(turn.text) and not turn.calls, False
        for call in turn.calls:

            def reply(text: str, call: Call = call) -> None:
                self._messages.append({"role": "tool", "tool_call_id": call.id, "content": self._trace.scrub(text)})

            tool = self._parse(call)
            readable |= isinstance(tool, Tool)
            if skipping:
                reply("Not run, because the call before it did not work.")
            elif isinstance(tool, str):
                self._trace.note("error", tool)
                reply(f"Error: {tool}")
            elif isinstance(tool, Finish):
                if result := self._conclude(tool.success, tool.answer, reply):
                    return result
            else:
                reply(self._actor.act(tool))
                if self._settings.guardrails and (loop := looping(self._trace.actions)):
                    return self._stopped(loop)
            skipping = skipping or not isinstance(tool, Tool) or isinstance(tool, Finish) or self._actor.failed
        self._unreadable = 0 if readable else self._unreadable + 1
        if self._settings.guardrails and self._unreadable >= _MOST_UNREADABLE:
            return self._stopped("unreadable_replies")
        return None

    def _parse(self, call: Call) -> Tool | str:
        if call.tool not in self._tools:
            return f"There is no tool {call.tool!r}. The tools are {', '.join(self._tools)}."
        try:
            if isinstance(call.arguments, str):
                return self._tools[call.tool].model_validate_json(call.arguments)
            return self._tools[call.tool].model_validate(call.arguments)
        except ValidationError as error:
            return f"The arguments of {call.tool} are not right ({describe_invalid(error.errors())})."

    def _conclude(self, success: bool | None, answer: str, reply: Callable[[str], None]) -> Result | None:
        """None if the model gets another attempt."""
        if success is False or not self._settings.verify:
            return self._result(success, answer, "finished")
        check = self._check()
        if check.outcome == "verified":
            return self._result(success, answer, "finished", check)
        self._attempts += 1
        if not self._settings.retry or self._attempts >= self._settings.max_attempts:
            return self._overruled("max_attempts", check, check.reason)
        self._actor.lock_side_effects(spare_the_last=check.outcome == "refuted")
        advice = "Mend that, or finish with the reason." if check.outcome == "refuted" else "Look for proof, or go on."
        reply(f"Success was not accepted. {check.reason} {advice}\n\n{self._session.view.text()}")
        return None

    def _check(self) -> Check:
        self._trace.note("action", "verify", check=True)
        check = self._harness.verifier(self._trace, self._session.look())
        self._trace.note("error" if check.outcome == "refuted" else "observation", f"{check.outcome}: {check.reason}")
        return check

    def _stopped(self, stop: Stop, why: str | None = None) -> Result:
        cause = f"Stopped ({stop}): {why or _WHY[stop]}."
        self._trace.note("error", cause)
        if not self._settings.verify or not self._trace.actions:
            return self._result(False, f"I could not complete the task. {cause}", stop)
        check = self._check()
        return self._overruled(stop, check, f"{cause} {check.reason}")

    def _overruled(self, stop: Stop, check: Check, reason: str) -> Result:
        if check.outcome == "refuted":
            return self._result(False, f"I could not complete the task. {reason}", stop, check)
        # The reason is in the trace. Here it could be taken for a claim, one way or the other.
        return self._result(None, f"I could not verify whether the task was done ({stop}).", stop, check)

    def _result(self, success: bool | None, answer: str, stop: Stop, check: Check | None = None) -> Result:
        self._trace.note("answer", answer)
        return Result(success, self._trace.scrub(answer), stop, check, self._trace)

    def _tell(self, text: str) -> None:
        last, text = self._messages[-1], self._trace.scrub(text)
        if last["role"] == "tool":  # Mistral refuses a user's message here
            self._messages[-1] = {**last, "content": f"{last['content']}\n\n{text}"}
        else:
            self._messages.append({"role": "user", "content": text})
