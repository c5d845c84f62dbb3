"""What the readers of messages share: from what a model said and called, in order, to steps and an answer."""

import re
from typing import Any

from probesite.core.transcript import LogStep, StepKind, Transcript
from probesite.transcripts import text_actions
from probesite.transcripts.content import picture_in, text_in
from probesite.transcripts.parsing import as_text, flag, mapping, parse, string
from probesite.transcripts.tools import tool_step

_ERROR = re.compile(r"""\W{0,6}error\b(?!["']?: ?(?:null|false|""))""", re.IGNORECASE)
_FINISHING_TOOLS = ("done", "finish", "final_answer", "final_result", "finish_from_repl", "StructuredOutput")
_ANSWER_FIELDS = ("answer", "text", "message", "result", "response")


class UnknownPartError(ValueError):
    """The log holds something that may be an action, in a shape that its reader does not know."""


class Conversation:
    """Collects a log's steps. What the model says is its plan, unless nothing follows: then it is its answer."""

    def __init__(self) -> None:
        self.steps: list[LogStep] = []
        self.time: float | None = None
        """When the steps that are added next happened."""
        self._spoke_last = False
        self._finish: LogStep | None = None
        self._success: bool | None = None
        self._finished_last = False

    @property
    def has_answer(self) -> bool:
        return self._spoke_last or self._finish is not None

    def add(self, kind: StepKind, text: str, screenshot: str | None = None) -> None:
        self.steps.append(LogStep(kind=kind, text=text, time=self.time, screenshot=screenshot))
        self._spoke_last = False

    def new_turn(self) -> None:
        """The model is called again, so whatever it said or called before was not its end."""
        self._spoke_last, self._finished_last, self._finish, self._success = False, False, None, None

    def user_speaks(self) -> None:
        self._spoke_last = False

    def thinks(self, text: str) -> None:
        if text:
            self.add("reasoning", text)

    def says(self, text: str, *, may_be_final: bool = True) -> None:
        if text:
            self.add("plan", text)
            self._spoke_last = may_be_final

    def calls(self, name: str, arguments: Any) -> None:
        parsed, cut_off = parse(arguments) if isinstance(arguments, str) else (arguments, False)
        arguments = arguments if cut_off or parsed is None else parsed
        self._spoke_last, self._finished_last = False, name in _FINISHING_TOOLS
        if self._finished_last:
            # That tool's argument is the name of a variable, whose value is not in the messages.
            answer = "" if name == "finish_from_repl" else answer_in(arguments)
            self._finish = LogStep(kind="answer", text=answer, time=self.time)
            self._success = flag(mapping(arguments).get("success"))
        else:
            self.steps.append(tool_step(name, arguments, self.time))

    def sees(self, content: Any, *, failed: bool = False) -> None:
        """A tool's result."""
        text = text_in(content)
        failed = failed or bool(_ERROR.match(text))
        if self._finished_last and failed:
            self.new_turn()  # its answer was refused
        self.add("error" if failed else "observation", text, picture_in(content))

    def fails(self, error: str) -> None:
        """The run ended in an error, so its last words were no answer."""
        self.new_turn()
        self.add("error", error)

    def ends_with(self, answer: str, success: bool | None = None) -> None:
        """The log states its answer apart from its messages."""
        repeated = self._spoke_last and self.steps[-1].text == answer
        time = self.steps.pop().time if repeated else self.time
        self.new_turn()
        self._finish, self._success = LogStep(kind="answer", text=answer, time=time), success

    def transcript(self, name: str, *, lists_actions: bool | None = None, **fields: Any) -> Transcript:
        """Unless `lists_actions` is given, a log with no tool call is taken to act in a way that cannot be counted."""
        steps, ending = list(self.steps), [self._finish] if self._finish and self._finish.text else []
        plans = [step.text for step in steps if step.kind == "plan"]
        acts_by_tools = any(step.kind == "action" for step in steps)
        if self._spoke_last and not self._finish and not text_actions.is_a_stray_call(words := plans[-1]):
            answer = words if acts_by_tools else text_actions.answer_of(words, plans[:-1])
            if answer:
                last = steps.pop() if answer == words else steps[-1]
                ending = [last.model_copy(update={"kind": "answer", "text": answer})]
        if not acts_by_tools:
            steps = [part for step in steps for part in text_actions.with_thought_apart(step)]
        listed = acts_by_tools or bool(self._finish and self._finished_last and not plans)
        listed = listed if lists_actions is None else lists_actions
        return Transcript(format=name, steps=(*steps, *ending), success=self._success, lists_actions=listed, **fields)


def answer_in(value: Any) -> str:
    """The words of a structured answer. One with no field for words is kept whole, as JSON."""
    if not isinstance(value, dict):
        return as_text(value)
    words = next(filter(None, (string(value.get(name)) for name in _ANSWER_FIELDS)), "")
    return words or (as_text(value) if value.keys() - {"success", *_ANSWER_FIELDS} else as_text(value.get("result")))
