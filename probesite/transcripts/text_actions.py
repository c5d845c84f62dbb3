"""Tells an answer from an action in the words of a model that calls no tools, such as `Action: Click [21]`."""

import re
from collections.abc import Iterator, Sequence

from probesite.core.transcript import LogStep

_VERBS = (
    "click|dblclick|double_?click|right_?click|left_click|tap|type|fill|input|press|key|hover|scroll|select|drag|goto"
    "|go_?back|go_forward|go_to_url|navigate|wait|noop|new_tab|tab_focus|close_tab|upload"
)
_LABEL = r"^[ \t*#>-]{0,8}(?:NAMES)[ *]{0,3}:[ *]{0,3}"
_ACTION_LABEL, _THOUGHT_LABEL, _ANSWER_LABEL = (
    re.compile(_LABEL.replace("NAMES", names), re.IGNORECASE | re.MULTILINE)
    for names in ("(?:next )?action", "thought|reasoning", "(?:final )?answer")
)
# Click [21], click('a5'), page.click(...), CLICK 21 and GoBack, but not "Click Save to finish."
_ACTION = re.compile(
    rf"(?:await )?(?:[\w.]{{1,30}}\.)?(?:{_VERBS})(?:_\w{{1,20}})?(?:\(| ?\[| \([0-9]| [0-9, ]{{1,12}}$| up$| down$|$)",
    re.IGNORECASE,
)
_STRAY_CALL = re.compile(r"<tool_call>|<function=")
_MARKUP = re.compile(rf"""<action>|"(?:action|action_type|name)": ?"(?:{_VERBS})["_]""", re.I)
_STOP = re.compile(
    r"answer;|(?:answer|stop|finish) ?\["
    r"|(?:send_msg_to_user|report_infeasible|finished|final_answer|finish|done|stop)\(",
    re.IGNORECASE,
)
_ARGUMENT_NAME = re.compile(r"\w{1,20}=")


def is_a_stray_call(words: str) -> bool:
    """Whether the words hold a tool call that the model's server did not parse."""
    return bool(_STRAY_CALL.search(words))


def answer_of(words: str, earlier: Sequence[str] = ()) -> str | None:
    """The answer in a model's last words, or None if they are one more action. `earlier` is what it said before."""
    labelled = _after(_ACTION_LABEL, words)
    act = labelled or _last_command(words)
    if stop := _STOP.match(act):
        argument = act[stop.end() :].strip().removesuffix("." * act.endswith("]."))
        named = _ARGUMENT_NAME.match(argument)
        return argument[named.end() if named else 0 :].strip("[]()'\"` \n") or None
    if (labelled or _THOUGHT_LABEL.match(words)) and (stated := _after(_ANSWER_LABEL, words)):
        return stated
    # A report may have a line such as "Action: none needed", but not an agent that wrote its actions in that way.
    is_habit = labelled and (_THOUGHT_LABEL.match(words) or any(_ACTION_LABEL.search(said) for said in earlier))
    return None if is_habit or _ACTION.match(act) or _MARKUP.search(words) else words


def with_thought_apart(step: LogStep) -> Iterator[LogStep]:
    """`Thought: ...` is the model's reasoning. The rest stays a plan, since what was carried out is not in the log."""
    label = _THOUGHT_LABEL.match(step.text) if step.kind == "plan" else None
    if not label:
        yield step
        return
    following = _ACTION_LABEL.search(step.text) or _ANSWER_LABEL.search(step.text)
    end = following.start() if following else len(step.text)
    yield step.model_copy(update={"kind": "reasoning", "text": step.text[label.end() : end].strip()})
    if following and following.re is _ACTION_LABEL:
        yield step.model_copy(update={"text": step.text[end:].strip()})


def _after(label: re.Pattern[str], words: str) -> str:
    ends = [found.end() for found in label.finditer(words)]
    return words[ends[-1] :].strip("` \n") if ends else ""


def _last_command(words: str) -> str:
    """The last line of the words, or of the block of code that they end with."""
    if words.endswith("```"):
        words = words[:-3].rpartition("```")[2]
    return words.strip().rpartition("\n")[2].strip("` ")
