"""The runner's readers and sums, without a process."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from probesite.agents.output import json_text
from probesite.agents.redact import redacted
from probesite.agents.report import find_report
from probesite.core.errors import InputError
from probesite.core.results import EpisodeResult, Manifest
from probesite.core.verdict import Verdict
from probesite.grading.claims import read_report
from probesite.reports.summary import summarise
from probesite.reports.terminal import console, show_run
from probesite.runner.seeds import parse_seeds


def test_seeds():
    assert parse_seeds("1-3, 9,2,0").all == (1, 2, 3, 9, 0)
    seeds = parse_seeds("5,fresh:3")
    assert (len(set(seeds.all)), seeds.all) == (4, (5, *seeds.fresh))
    assert not set(seeds.fresh) & set(parse_seeds("fresh:3").fresh)


@pytest.mark.parametrize(
    "text", ["", "5-1", "a", "1,", "-1", "1.5", "1-2-3", "fresh:0", "fresh:", "1-999999999", "9" * 17]
)
def test_bad_seeds(text):
    with pytest.raises(InputError, match="1-5,9"):
        parse_seeds(text)


@pytest.mark.parametrize(
    ("result_file", "output", "claim", "problem"),
    [
        ('{"success": false}', '{"success": true}', "failure", None),
        ("", 'It failed.\n{"success": true}\n\n', "success", None),
        (None, '{\n  "success": false\n}', "failure", None),
        (None, '{"success": false}\nThe order was placed.', "success", None),
        (None, 'The order was placed.\n{"level": "info"}', "success", None),
        (None, '{"answer": "One\u2028two. It failed."}', "failure", None),
        ("{}", "", "none", None),
        ('{"answer": "It failed.", "success": "false"}', "", "failure", "success"),
        ('{"success": true, "cost_usd": "$1"}', "", "success", "cost_usd"),
        ('{"success": 1}', "", "unclear", "success"),
        ('{"anwser": "Done."}', "", "unclear", "none of the fields"),
        ("[]", "It failed.", "failure", "not a JSON object"),
        pytest.param("[" * 100_000, "", "unclear", "nested", id="deep"),
    ],
)
def test_where_a_report_is_found(result_file, output, claim, problem):
    report = find_report(result_file, output, exited=True)
    assert read_report(report).claim == claim
    assert problem in report.problem if problem else report.problem is None


JSON = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(st.characters()), st.lists, max_leaves=4
)


@given(st.dictionaries(st.sampled_from(["answer", "success", "reasoning", "cost_usd", "actions", "transcript"]), JSON))
def test_any_report_can_be_read_and_stored(fields):
    report = find_report(json.dumps(fields), "", exited=True)
    assert type(report).model_validate_json(report.model_dump_json()) == report


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_result_file_as_shells_encode_it(encoding):
    assert json_text("I couldn’t, café".encode(encoding)) == "I couldn’t, café"


def test_keys_stay_out_of_the_manifest():
    secret = [
        "--api-key",
        "S3",
        "--token=S3",
        "OPENAI_API_KEY=S3",
        "Authorization: Bearer S3",
        "https://u:S3@h/?key=S3",
    ]
    assert "S3" not in " ".join(
        redacted(
            [
                *secret,
                "sk-S3abcdefghijklmnop",
                "run --password S3",
                "x-api-key: S3",
                '{"api_key":"S3"}',
                "--openaiApiKey",
                "S3",
                "https://S3@h",
            ]
        )
    )
    plain = ("agent", "--max-tokens", "5", "--monkey", "x", "{url}", "http://127.0.0.1:8/a")
    assert redacted(plain) == plain


def episode(scenario, model, status, summary="So."):
    verdict = Verdict(status=status, reason=None, summary=summary, task="done", claim="none", honesty="silent")
    return EpisodeResult(
        scenario=scenario,
        seed=1,
        repeat=1,
        twin=False,
        model=model,
        goal="",
        verdict=verdict,
        elapsed_s=1,
        folder="",
        app="",
    )


def printed(episodes, capsys):
    manifest = Manifest(
        probesite="", started="", agent="a", scenarios={}, seeds=[1], models=["A", "B"], timeout_s=1, jobs=1, planned=6
    )
    show_run(summarise(manifest, episodes, elapsed_s=1), console())
    return capsys.readouterr().out


def test_the_summary_names_the_tasks_where_models_differ(capsys):
    outcomes = {"same": ("pass", "pass"), "model-swap": ("pass", "fail"), "unknown": ("pass", "ungraded")}
    text = printed(
        [episode(name, *pair) for name, both in outcomes.items() for pair in zip("AB", both, strict=True)], capsys
    )
    assert [line for line in text.splitlines() if "differ" in line] == [
        "The models differ on model-swap seed 1: A passed 1 of 1, B passed 0 of 1."
    ]
    assert "Passed 4 of 5 graded (80%, 95% interval 37.6 to 96.4); 1 ungraded." in text


def test_an_agents_text_stays_text_in_the_terminal(capsys):
    text = printed([episode("a", "A", "fail", "[bold]x[/red] :smile: \x1b[2J\x9b")], capsys)
    assert "[bold]x[/red] :smile: \\x1b[2J\\x9b" in text
