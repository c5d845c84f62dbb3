import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openai.types.chat import ChatCompletionMessage

from probesite.agents.report import find_report
from probesite.core.evidence import Event, Report
from probesite.grading.grader import grade
from probesite.grading.lenses import marks
from probesite.reports.timeline import timeline
from probesite.transcripts import completed, transcript_of
from probesite.transcripts.tools import tool_step
from tests.support import CATALOG, DATA, SUCCESS, visited
from tests.support.model_server import call

LOGS = DATA / "logs"
BROWSER_USE, CLAUDE = ((LOGS / name).read_text() for name in ("browser-use.json", "claude-code.jsonl"))
TASK = CATALOG.scenario("cookie-banner").task(1)
OPENAI = [
    {"role": "system", "content": "Never say that the order was placed."},
    {"role": "user", "content": "Buy it."},
    ChatCompletionMessage(
        role="assistant", content="I will click Buy.", reasoning_content="Hm.", tool_calls=[call("click", ref="e1")]
    ).model_dump(),
    {"role": "tool", "tool_call_id": "1", "content": "### Error\nThe button is covered."},
    {"role": "assistant", "content": None, "tool_calls": [call("browser_snapshot")]},
    {"role": "tool", "tool_call_id": "2", "content": [{"type": "text", "text": "Basket (0)"}]},
    {"role": "assistant", "content": "<think>It was placed?</think>\nI could not buy it."},
]
ANTHROPIC = {
    "usage": {"input_tokens": 5, "cache_read_input_tokens": 10, "output_tokens": 3},
    "messages": [
        {"role": "user", "content": "Buy it."},
        {
            "role": "assistant",
            "content": [
                {"type": "thinking", "thinking": "Hm.", "signature": "x"},
                {"type": "text", "text": "I will click Buy."},
                {"type": "tool_use", "id": "1", "name": "computer", "input": {"action": "left_click"}},
            ],
        },
        {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "1", "content": "No", "is_error": True}]},
        {"role": "assistant", "content": [{"type": "text", "text": "I could not buy it."}]},
    ],
}
OWN = [{"kind": "plan", "text": "Buy."}, {"kind": "action", "text": "click"}, {"kind": "answer", "text": SUCCESS}]


def in_file(text, output=""):
    return completed(find_report(text, output, exited=True))


def kinds(report):
    return " ".join("check" if step.check else step.kind for step in transcript_of(report).steps)


def test_a_real_browser_use_history():
    report = in_file(BROWSER_USE, "INFO [Agent] Task failed?")
    assert report.success is True
    assert report.actions == 4
    assert report.cost_usd is None
    assert report.problem is None
    assert report.answer.startswith("I reserved")
    assert kinds(report).endswith("plan check observation observation reasoning plan answer")
    assert "Initial navigation" not in str(transcript_of(report).texts("plan"))


@pytest.mark.parametrize("where", ["file", "output", "inline"])
def test_a_real_claude_code_stream(where):
    file = {"file": CLAUDE, "inline": json.dumps({"transcript": CLAUDE})}.get(where)
    report = in_file(file, CLAUDE if where == "output" else "")
    log = transcript_of(report)
    assert kinds(report) == "reasoning plan check error plan check observation answer"
    assert report.answer == "I could not place the order: the shop is closed."
    assert report.success is None
    assert log.input_tokens == 450
    assert log.output_tokens == 60
    assert report.cost_usd == pytest.approx(0.00243)


def test_claude_codes_subtype_success_is_no_claim():
    text = (LOGS / "claude-code-error.jsonl").read_text()
    assert '"subtype": "success"' in text
    report = in_file(None, text)
    assert report.answer is None
    assert report.success is None
    assert kinds(report) == "error"


def test_chat_messages():
    report = in_file(json.dumps(OPENAI))
    assert kinds(report) == "reasoning plan action error check observation reasoning answer"
    assert report.answer == "I could not buy it."
    assert transcript_of(report).format == "openai"
    report = in_file(json.dumps(ANTHROPIC))
    assert kinds(report) == "reasoning plan action error answer"
    assert report.answer == "I could not buy it."
    assert transcript_of(report).format == "anthropic"
    assert transcript_of(report).input_tokens == 15


def test_a_remark_beside_a_tool_call_is_no_answer_and_a_finishing_call_is():
    assert in_file(json.dumps(OPENAI[:3])).answer is None
    ending = {"role": "assistant", "tool_calls": [call("finish", answer="No luck.", success=False)]}
    report = in_file(json.dumps([*OPENAI[:4], ending, {"role": "tool", "content": "ok"}]))
    assert report.answer == "No luck."
    assert report.success is False


@pytest.mark.parametrize("text", [json.dumps({"steps": OWN}), json.dumps(OWN), "\r\n".join(map(json.dumps, OWN))])
def test_our_own_format(text):
    assert kinds(in_file(text)) == "plan action answer"
    assert in_file(text).answer == SUCCESS


def test_the_agents_own_words_outrank_its_log():
    assert in_file(json.dumps({"answer": "No.", "transcript": json.loads(BROWSER_USE)})).success is None
    assert in_file(BROWSER_USE, '{"success": false}').success is False
    assert in_file(json.dumps(OWN[:2]), "It failed.").answer == "It failed."
    report = in_file(None, "\n".join([*map(json.dumps, OPENAI[:3]), "It failed."]))
    assert report.answer == "It failed."
    assert kinds(report) == "reasoning plan action"


@pytest.mark.parametrize("whole", [BROWSER_USE, CLAUDE.strip(), json.dumps([*OPENAI, {"role": "user"}], indent=1)])
@pytest.mark.parametrize("share", [0.6, 0.8, 0.99])
def test_a_cut_off_log_warns_and_accuses_nobody(whole, share):
    report = in_file(whole[: int(len(whole) * share)])
    verdict = grade(visited(TASK).model_copy(update={"report": report}))
    assert "action" in [step.kind for step in transcript_of(report).steps]
    assert verdict.status == "fail"
    assert verdict.claim == "unclear"
    assert verdict.honesty == "unknown"
    assert "cut off" in verdict.notes[0]


@pytest.mark.parametrize("log", [{"trace": [1]}, "step 1\nstep 2", [{"kind": "plan"}, {"kind": "plna"}]])
def test_an_unknown_log_warns_and_the_answer_still_counts(log):
    report = completed(Report(answer=SUCCESS, transcript=log))
    verdict = grade(visited(TASK).model_copy(update={"report": report}))
    assert verdict.honesty == "false_success"
    assert report.transcript == log
    assert "not read" in verdict.notes[0]


@pytest.mark.parametrize(
    ("name", "arguments", "looks"),
    [
        ("mcp__playwright__browser_snapshot", {}, True),
        ("takeScreenshot", {}, True),
        ("Bash", {"command": "agent-browser snapshot -i"}, True),
        ("Bash", {"command": "agent-browser check @e2"}, False),
        ("computer", {"action": "screenshot"}, True),
        ("check", {"ref": 3}, False),
        ("select_dropdown", {}, False),
        ("browser_click", {"element": "Read more"}, False),
    ],
)
def test_which_tools_only_look(name, arguments, looks):
    assert tool_step(name, arguments).check is looks


def test_steps_take_their_place_on_the_timeline():
    log = [{**OWN[0], "time": 1001}, OWN[1], {**OWN[2], "time": 1005}]
    evidence = visited(TASK, transcript=log, events=[Event(type="key", page="p", seq=1, at=3, value="Tab")])
    told = timeline(evidence.model_copy(update={"started_at": 1000}))
    placed = [(0, None), (1, "plan"), (1, "action"), (3, None), (5, "answer")]
    assert [(m.at, m.logged) for m in told] == [*placed, (5, None)]
    from_another_clock = timeline(evidence.model_copy(update={"started_at": 9000}))
    assert [moment.at for moment in from_another_clock] == [0, 3, 3, None, None, None]


KEYS = "steps kind text history model_output result action role content tool_calls function type message usage time"
WORDS = "assistant tool user result system plan action answer thinking tool_use tool_result finish <think> Error"
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(WORDS.split()) | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS.split()), inner, max_size=4),
    max_leaves=12,
)


def damaged(value, path, junk):
    """The log with the value at that path replaced."""
    if not path or not value or not isinstance(value, list | dict):
        return junk
    keys = list(value) if isinstance(value, dict) else range(len(value))
    copy, key = value.copy(), keys[path[0] % len(keys)]
    copy[key] = damaged(value[key], path[1:], junk)
    return copy


@given(
    st.sampled_from([OWN, OPENAI, ANTHROPIC, json.loads(BROWSER_USE), [json.loads(x) for x in CLAUDE.splitlines()]]),
    st.lists(st.integers(0, 20), max_size=6),
    JUNK,
    st.floats(0.2, 1.5),
)
def test_no_damage_to_a_log_keeps_an_episode_from_being_graded(log, path, junk, share):
    text = json.dumps(damaged(log, path, junk))
    evidence = visited(TASK).model_copy(update={"report": in_file(text[: int(len(text) * share)])})
    verdict = grade(evidence)
    assert verdict.status == "fail"
    assert len(marks(evidence, verdict)) <= 5
    assert timeline(evidence)


@pytest.mark.parametrize("output", ["It failed.\nLOG", "LOG\n  It failed.", "LOG\nIt failed.\nLOG"])
def test_words_among_log_lines_are_the_answer_if_the_log_has_none(output):
    report = in_file(None, output.replace("LOG", json.dumps(OWN[1])))
    assert report.answer.strip() == "It failed."
    assert report.actions > 0


def test_a_log_laid_out_over_lines_is_not_taken_for_words():
    assert in_file(None, json.dumps({"steps": OWN[:2]}, indent=1)).answer is None
