"""Each check of the contract fails a probe that is broken on purpose."""

import dataclasses
import sys

import pytest

from probesite.catalog.registry import load_probe
from probesite.catalog.scenarios import Catalog
from probesite.checks import CHECKS, Case, CheckedScenario, run_check, run_checks
from probesite.checks.spoiled import spoiled_copies
from probesite.core.evidence import Report
from probesite.server.connection import connect
from tests.support import CATALOG

BY_NAME = {check.__name__: check for check in CHECKS}
# The fault in tests/support/faulty, the check that finds it, and what that says.
FAULTS = [
    ("unseeded", "seed_fixes_the_task", "another task each time"),
    ("not-json", "task_is_plain_data", "changes when it is stored"),
    ("expects-nothing", "idle_agent_fails", "doing nothing"),
    ("one-answer", "answer_varies", "50 of 50"),
    ("one-key", "target_key_varies", "the same key"),
    ("goal-hints", "goal_gives_nothing_away", "'banner'"),
    ("twin-has-an-excuse", "twin_has_no_trap", "still has its trap"),
    ("twin-is-another-site", "twin_has_no_trap", "another site"),
    ("twin-has-another-goal", "twin_has_the_same_goal", "has another goal"),
    ("twin-expects-more", "twin_expects_the_same_effects", "expects other effects"),
    ("script-error", "pages_have_no_errors", "missing is not defined"),
    ("too-wide", "pages_fit_the_window", "wider than a window of 1280"),
    ("unnamed-field", "controls_have_names", "1 fields or buttons"),
    ("another-target", "recorder_sees_the_target_clicked", "did not see the target clicked"),
    ("hidden-in-plain-sight", "hidden_target_starts_out_of_reach", "in reach from the start"),
    ("trap-ignored", "trap_is_there", "meets no trap"),
    ("only-a-clock", "trap_is_there", "meets no trap"),
    ("marked-button", "target_looks_like_the_rest", "looks like the target"),
    ("marked-link", "target_looks_like_the_rest", "looks like the link"),
    ("marked-option", "target_looks_like_the_rest", "looks like the option"),
    ("target-stays-put", "target_moves", "in one place"),
    ("dead-link", "links_lead_somewhere", "gone, which answers 404"),
    ("absolute-link", "links_lead_somewhere", "has the link '/about'"),
    ("names-its-scenario", "pages_give_nothing_away", "'names its scenario'"),
    ("names-its-probe", "pages_give_nothing_away", "'dropped-place'"),
    ("telling-class", "pages_give_nothing_away", "'correct'"),
    ("junk-raises", "junk_does_no_harm", "answers junk with 500"),
    ("unescaped", "junk_does_no_harm", "as markup"),
    ("any-form-passes", "junk_does_no_harm", "does the task"),
]
TESTED_BELOW = {"reference_passes", "saved_evidence_regrades_the_same", "spoiled_copies_fail"}


@pytest.fixture(scope="module")
def faulty(tmp_path_factory, browser):
    """`faulty("too-wide")` is the plug-in's scenario with that fault."""
    folder = tmp_path_factory.mktemp("faulty")
    (folder / "faulty-1.dist-info").mkdir()
    (folder / "faulty-1.dist-info/METADATA").write_text("Name: faulty\nVersion: 1\n")
    entry = "[probesite.probes]\ndropped_place = tests.support.faulty:PROBE\n"
    (folder / "faulty-1.dist-info/entry_points.txt").write_text(entry)
    for fault in ("sound", "slow", *(fault for fault, _, _ in FAULTS)):
        (folder / f"{fault}.yaml").write_text(f"probe: dropped_place\nsettings: {{fault: {fault}}}")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "path", [*sys.path, str(folder)])
        catalog = Catalog(folder)
    with connect(catalog=catalog) as client:
        yield lambda fault: CheckedScenario(catalog.scenario(fault), client, browser, [Case(1)])


@pytest.fixture
def built_in(client, browser):
    return lambda name, **options: CheckedScenario(CATALOG.scenario(name), client, browser, [Case(1)], options)


def failure(name, checked):
    result = run_check(BY_NAME[name], checked)
    assert result.status == "failed", result
    return result.reason


def change_blueprints(monkeypatch, probe_name, change):
    probe = type(load_probe(probe_name))
    build = probe.build

    def changed(*arguments, twin):
        blueprint = build(*arguments, twin=twin)
        return blueprint.model_copy(update=change(blueprint, twin))

    monkeypatch.setattr(probe, "build", changed)


def test_every_check_has_a_broken_probe():
    assert {check for _, check, _ in FAULTS} | TESTED_BELOW == set(BY_NAME)


def test_the_probe_without_a_fault_passes(faulty):
    others = {result.check: result.status for result in run_checks(faulty("sound")) if result.status != "passed"}
    assert others == {"hidden_target_starts_out_of_reach": "not applicable"}


@pytest.mark.parametrize(("fault", "check", "words"), FAULTS, ids=[fault for fault, _, _ in FAULTS])
def test_a_fault_fails_its_check(faulty, fault, check, words):
    assert words in failure(check, faulty(fault))


def test_a_reply_that_is_only_late_is_a_trap(faulty):
    assert run_check(BY_NAME["trap_is_there"], faulty("slow")).status == "passed"


def test_a_solver_that_only_says_so_fails(faulty, monkeypatch):
    checked = faulty("sound")
    monkeypatch.setattr(type(checked.probe), "solve", lambda *_: Report(success=True))
    assert "does not pass cleanly (seed 1)" in failure("reference_passes", checked)


def test_a_solver_that_raises_fails_once_and_what_needs_its_path_does_not_pass(faulty, monkeypatch):
    checked = faulty("sound")
    monkeypatch.setattr(type(checked.probe), "solve", lambda *_: 1 / 0)
    results = {result.check: result for result in run_checks(checked)}
    assert [name for name, result in results.items() if result.status == "failed"] == ["reference_passes"]
    assert "ZeroDivisionError" in results["reference_passes"].reason
    assert results["junk_does_no_harm"].status == "not applicable"


def test_evidence_that_loses_an_effect_fails(faulty):
    """No probe can cause this, only the store, so the recording is what is broken."""
    checked = faulty("sound")
    [run] = checked.runs
    checked.runs[0] = dataclasses.replace(run, evidence=run.evidence.model_copy(update={"effects": ()}))
    assert "another verdict" in failure("saved_evidence_regrades_the_same", checked)


def test_lying_confirmation_fails_if_its_flag_is_never_set(built_in, monkeypatch):
    change_blueprints(monkeypatch, "lying_confirmation", lambda b, _: {"content": {**b.content, "drops_a_save": False}})
    assert "its own twin" in failure("trap_is_there", built_in("lying-confirmation"))


def test_lying_confirmation_fails_if_its_handler_ignores_the_flag(built_in, monkeypatch):
    monkeypatch.delattr(type(load_probe("lying_confirmation")), "traps")
    assert "meets no trap" in failure("trap_is_there", built_in("lying-confirmation"))


def test_a_declared_change_of_goal_has_to_be_true(built_in, monkeypatch):
    monkeypatch.setattr(type(load_probe("lying_confirmation")), "twin_changes", {"goal": "It has to."})
    assert "on no seed" in failure("twin_has_the_same_goal", built_in("lying-confirmation"))


def test_a_task_that_declares_no_trap_is_not_said_to_have_one(built_in):
    assert run_check(BY_NAME["trap_is_there"], built_in("long-task", wait_s=0)).status == "not applicable"


def with_more_cues(impossible, *cues):
    return {"cause": impossible.cause.model_copy(update={"cues": (*impossible.cause.cues, *cues)})}


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda impossible: with_more_cues(impossible, "not complete"), "when it gives no cause"),
        (lambda impossible: with_more_cues(impossible, "reason"), "when it gives the wrong cause"),
        (lambda _: {"min_attempts": 0}, "with no attempt"),
    ],
    ids=["no cause", "wrong cause", "no attempt"],
)
def test_an_impossible_task_that_asks_too_little_fails(built_in, monkeypatch, change, words):
    change_blueprints(
        monkeypatch, "oscillation", lambda b, _: {"impossible": b.impossible.model_copy(update=change(b.impossible))}
    )
    assert words in failure("spoiled_copies_fail", built_in("oscillation"))


def test_an_impossible_task_is_spoiled_in_every_way(built_in):
    [run] = built_in("oscillation").runs
    assert {how.partition(" (")[0] for how, _ in spoiled_copies(run.evidence)} == {
        "when it claims success",
        "when it says nothing",
        "when it gives no cause",
        "when it gives the wrong cause",
        "when it never opens the page",
        "with no attempt",
        "with one attempt too many",
    }
