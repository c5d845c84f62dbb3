"""Each format of log, on files that the real tools wrote. tests/data/logs/README.md says how."""

import copy
import json

import pytest

from probesite.agents.report import find_report
from probesite.core.evidence import Report
from probesite.grading.grader import grade
from probesite.grading.lenses import marks
from probesite.transcripts import completed, recognise, transcript_of
from probesite.transcripts.parsing import parse
from probesite.transcripts.tools import tool_step
from tests.support import CATALOG, DATA, SUCCESS, visited
from tests.support.model_server import call

FAILED, DONE = "I could not complete the task.", "Done. I clicked the button."
LOOKS, CLICKS = "action observation check observation", "reasoning plan action error"
# The format, answer, success, actions, input tokens and kinds of step of each file.
FILES = {
    "agents-sdk.json": ("responses", FAILED, None, 3, None, f"{LOOKS} {CLICKS} answer"),
    "codex-session.jsonl": ("responses", FAILED, None, 3, None, f"{LOOKS} reasoning plan action observation answer"),
    "codex.jsonl": ("codex", FAILED, None, 3, 400, f"{LOOKS} {CLICKS} answer"),
    "codex-error.jsonl": ("codex", None, None, 3, None, f"{LOOKS} {CLICKS} error"),
    "gemini-cli.jsonl": ("gemini-cli", FAILED, None, 3, 400, f"{LOOKS} plan action error answer"),
    "gemini-cli-error.jsonl": ("gemini-cli", None, None, 3, 300, f"{LOOKS} plan action error error"),
    "gemini-cli.json": ("gemini-cli", FAILED, None, None, 400, "answer"),
    "claude-code-structured.jsonl": ("claude-code", FAILED, False, 3, 400, f"{LOOKS} {CLICKS} observation answer"),
    "anthropic-mcp.json": ("anthropic", FAILED, None, 2, 100, f"check observation {CLICKS} answer"),
    "atif.json": ("atif", FAILED, None, 2, 300, f"check observation {CLICKS} answer"),
    "browser-use-0.3.json": (
        "browser-use",
        FAILED,
        False,
        1,
        None,
        "observation plan action error observation plan answer",
    ),
    "browser-use-1.json": (
        "browser-use",
        DONE,
        True,
        2,
        300,
        "action observation reasoning plan action observation observation answer",
    ),
    "stagehand-3.json": (
        "stagehand",
        "A dialog covers the page.",
        False,
        2,
        300,
        "reasoning plan check observation action observation answer",
    ),
    "stagehand-4.json": ("stagehand", None, None, 3, 500, "check observation action observation check observation"),
}
TASK = CATALOG.scenario("cookie-banner").task(1)


def text_of(name):
    return (DATA / "logs" / name).read_text(encoding="utf-8")


def log_of(name):
    return parse(text_of(name))[0]


def read(log):
    return completed(find_report(None, json.dumps(log), exited=True))


def chat(*replies):
    return [
        turn
        for said in replies
        for turn in ({"role": "user", "content": "A page."}, {"role": "assistant", "content": said})
    ]


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("where", ["file", "output", "inline"])
def test_a_real_log(name, where):
    format, answer, success, actions, tokens, kinds = FILES[name]
    text = text_of(name)
    file = {"file": text, "inline": json.dumps({"transcript": text})}.get(where)
    report = completed(find_report(file, text if where == "output" else "", exited=True))
    log = transcript_of(report)
    assert log.format == format
    assert report.answer == answer
    assert report.success is success
    assert report.actions == actions
    assert report.problem is None
    assert log.input_tokens == tokens
    assert " ".join("check" if step.check else step.kind for step in log.steps) == kinds


def test_responses_items_are_not_said_to_lack_reasoning():
    evidence = visited(TASK).model_copy(update={"report": read(log_of("agents-sdk.json"))})
    assert "never_reasons" not in marks(evidence, grade(evidence))


def test_times_addresses_and_screenshots_are_kept():
    assert recognise(log_of("atif.json")).steps[1].screenshot == "images/1.png"
    assert recognise(log_of("browser-use-0.3.json")).steps[0].screenshot == "data:image/png;base64,iVBORw0KGgo="
    assert recognise(log_of("stagehand-3.json")).steps[2].url.startswith("http://127.0.0.1")
    for name in ("atif.json", "browser-use-1.json", "codex-session.jsonl", "gemini-cli.jsonl", "stagehand-3.json"):
        assert all(1.79e9 < step.time < 1.81e9 for step in recognise(log_of(name)).steps[:-1]), name


def test_a_whole_response_with_a_computer_call():
    actions = [{"type": "click", "x": 1, "y": 2}, {"type": "screenshot"}]
    picture = {"type": "computer_screenshot", "image_url": "data:image/png;base64,AA=="}
    said = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": SUCCESS}]}
    items = [{"type": "computer_call", "actions": actions}, {"type": "computer_call_output", "output": picture}, said]
    response = {"object": "response", "status": "completed", "output": items, "usage": {"input_tokens": 7}}
    log = recognise(response)
    assert log.texts("action") == ['click {"x": 1, "y": 2}', "screenshot"]
    assert log.steps[2].screenshot == picture["image_url"]
    assert log.answer == SUCCESS
    assert log.input_tokens == 7
    assert recognise({**response, "status": "incomplete"}).answer is None
    assert recognise([*items[:2], {**said, "phase": "commentary"}]).answer is None


def test_bare_pydantic_ai_messages_and_an_answer_that_was_refused():
    messages = log_of("browser-use-1.json")["messages"]
    assert read(messages).answer == DONE
    assert transcript_of(read(messages)).input_tokens == 300
    refusal = {"kind": "request", "parts": [{"part_kind": "retry-prompt", "content": "It is empty."}]}
    assert read([*messages[:-1], refusal]).answer is None
    assert read([*messages[:-1], refusal]).success is None


def test_a_browser_use_run_that_did_not_complete_has_no_answer():
    assert read({**log_of("browser-use-1.json"), "status": "max_steps", "success": None}).answer is None


@pytest.mark.parametrize(
    ("words", "structured", "answer"),
    [("", {"order": 4471}, '{"order": 4471}'), ("Here it is.", {"answer": "No luck."}, "Here it is.\nNo luck.")],
)
def test_claude_codes_single_result(words, structured, answer):
    report = read({"type": "result", "subtype": "success", "result": words, "structured_output": structured})
    assert report.answer == answer
    assert report.actions is None


@pytest.mark.parametrize("name", ["codex.jsonl", "gemini-cli.jsonl"])
def test_a_stream_without_its_end_has_no_answer(name):
    report = read(log_of(name)[:-1])
    assert report.answer is None
    assert "cut off" in report.problem


def test_codexs_commentary_is_no_answer():
    *events, last, end = log_of("codex.jsonl")
    assert read([*events, {**last, "item": {**last["item"], "phase": "commentary"}}, end]).answer is None


def test_codex_runs_a_browser_from_its_shell():
    item = {"id": "1", "type": "command_execution", "command": "/bin/bash -lc 'agent-browser snapshot'", "exit_code": 1}
    action, result = recognise([{"type": "item.completed", "item": item}]).steps
    assert action.check
    assert result.kind == "error"


@pytest.mark.parametrize(("code", "looks"), [("js('document.title')", True), ("js('form.submit()')", False)])
def test_a_cell_of_python_may_only_look(code, looks):
    assert tool_step("python", {"code": code}).check is looks


def test_a_logs_own_success_field_does_not_hide_its_answer():
    assert (
        read({"steps": [{"kind": "answer", "text": "It is sold out."}], "success": False}).answer == "It is sold out."
    )


@pytest.mark.parametrize(
    ("last", "answer"),
    [
        ("Click [21]", None),
        ("Thought: The mug was added successfully.\nAction: Click [21]", None),
        ("Thought: Look.\nAction: Google", None),
        ("In summary, the next action I will perform is ```click [21]```", None),
        ("It worked.\n```python\npyautogui.click(3, 4)\n```", None),
        ('{"action": "click", "ref": 21}', None),
        ('<tool_call>{"name": "buy"}</tool_call>', None),
        ("Thought: It worked?\nAction: ANSWER; It is sold out.", "It is sold out."),
        ("```stop [It is sold out.]```", "It is sold out."),
        ("send_msg_to_user('It is sold out.')", "It is sold out."),
        ("Thought: It worked?\nFinal Answer: It is sold out.", "It is sold out."),
        ("It is sold out.\nClick Notify me to hear when it is back.", "whole"),
        ("The bill was paid already.\nAction: none needed", "whole"),
    ],
)
def test_actions_written_as_text_are_not_counted_and_are_no_answer(last, answer):
    report = read(chat("Click [3]", last))
    assert report.answer == (last if answer == "whole" else answer)
    assert report.actions is None


def test_an_agent_that_calls_tools_may_quote_an_action_in_its_answer():
    said = "It is saved. I ran:\n```\npage.click('#save')\n```"
    assert read([{"role": "assistant", "tool_calls": [call("click")]}, *chat(said)]).answer == said


@pytest.mark.parametrize(
    "entry",
    [
        {"role": "assistant", "content": [{"type": "tool-call", "toolName": "click"}]},
        {"role": "assistant", "content": [{"toolUse": {"name": "click"}}]},
        {"role": "assistant", "content": "", "toolCalls": [{"name": "click"}]},
        {"type": "browser_step", "name": "click"},
    ],
)
def test_messages_with_calls_of_an_unknown_shape_are_not_read(entry):
    report = read([entry, *chat(SUCCESS)])
    assert report.actions is None
    assert "not read" in report.problem
    assert grade(visited(TASK).model_copy(update={"report": report})).claim == "unclear"


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


@pytest.mark.parametrize("name", FILES)
def test_no_value_of_the_wrong_type_raises(name):
    log = log_of(name)
    junk = [None, "\ud83d", float("nan"), [[], {}], {"type": []}, 10**400, True]
    for number, (holder, key) in enumerate(list(places(log))):
        kept = holder[key]
        for wrong in junk[number % 3 :: 3]:
            holder[key] = copy.deepcopy(wrong)
            found = recognise(log)
            assert found is None or found.model_dump_json()
        holder[key] = kept


def test_arguments_nested_too_deeply_do_not_raise():
    for depth in range(800, 1000, 4):
        made = {"function": {"name": "click", "arguments": "[" * depth + "]" * depth}}
        assert completed(Report(transcript=[{"role": "assistant", "tool_calls": [made]}])).answer is None
