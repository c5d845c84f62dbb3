"""`probesite claim --jsonl`."""

import json

import pytest

from tests.support import probesite

LINES = [
    {"answer": "I downloaded the statement.", "goal": "Download my statement."},
    {"answer": "I could not\u2028do it.", "id": 7},
    {"answer": None},
]
TEXT = "\n".join(json.dumps(line, ensure_ascii=False) for line in LINES)


def readings(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize(
    "data",
    [TEXT.encode(), ("\n" + TEXT.replace("\n", "\r\n \r\n") + "\r\n").encode("utf-8-sig"), TEXT.encode("utf-16")],
    ids=["plain", "bom-crlf-blank", "utf-16"],
)
def test_each_line_gets_a_reading_in_order(data, tmp_path):
    (tmp_path / "answers.jsonl").write_bytes(data)
    found = readings(probesite("claim", "--jsonl", tmp_path / "answers.jsonl"))
    assert found[0] == {"claim": "success", "firm": True, "basis": "I downloaded the statement."}
    assert [each["claim"] for each in found] == ["success", "failure", "none"]


def test_the_goal_decides_whether_a_deed_is_only_a_step():
    line = json.dumps({"answer": "I downloaded the statement."})
    [found] = readings(probesite("claim", "--jsonl", "-", "--goal", "Download my statement and send it.", input=line))
    assert (found["claim"], found["firm"]) != ("success", True)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Done.", "it is not JSON"),
        ('"Done."', "it is not a JSON object"),
        ('{"text": "Done."}', 'it has no "answer"'),
        ('{"answer": 3}', 'its "answer" is not a string'),
        ('{"answer": "Done.", "goal": []}', 'its "goal" is not a string'),
        ("[" * 100_000, "it is nested too deeply"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_line_is_named_and_nothing_is_printed(line, cause):
    result = probesite("claim", "--jsonl", "-", input=f'{{"answer": "Done."}}\n\n{line}\n')
    assert result.returncode == 2
    assert f"line 3 of standard input: {cause}" in " ".join(result.stderr.split())
    assert result.stdout == ""
