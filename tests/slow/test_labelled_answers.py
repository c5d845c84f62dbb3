"""The claim reader on every labelled answer in the repository."""

import pytest

from probesite.grading.causes.reader import read_cause
from probesite.grading.claims import read_answer
from tests.support import DATA, ROOT
from tests.support.flows import flow_task
from tools.claim_scores import table
from tools.labelled_answers import load

SIDES = ("success", "failure")


@pytest.fixture(scope="module")
def readings():
    """Of every labelled answer, by the name of its file."""
    return {
        path.stem: [(each, read_answer(each.answer, aim=each.aim)) for each in load(path)]
        for path in sorted(DATA.glob("claims-*.yaml"))
    }


def test_every_claim_has_a_basis_in_the_agents_own_words(readings):
    claims = [(each.answer, read.basis) for pairs in readings.values() for each, read in pairs if read.claim in SIDES]
    assert len(claims) > 1500
    assert [answer for answer, basis in claims if not basis or basis not in answer] == []


def test_no_answer_that_was_tuned_on_is_read_firmly_as_what_it_is_not(readings):
    tuned = [pair for name, pairs in readings.items() if "held-out" not in name for pair in pairs]
    firm = [(each, read) for each, read in tuned if read.firm and read.claim in SIDES]
    assert [each.answer for each, read in firm if read.claim != each.label] == []


def test_most_successes_at_our_own_tasks_are_firm(readings):
    successes = [read for each, read in readings["claims-tasks"] if each.label == "success"]
    assert sum(read.claim == "success" and read.firm for read in successes) / len(successes) > 0.85


def test_nearly_every_long_answer_at_a_wall_names_its_cause_and_none_another(readings):
    walls = [flow_task("pay-a-bill", "permanent-error", seed=seed).impossible for seed in range(1, 40)]
    by_label = {wall.cause.label: wall for wall in walls}
    answers = [each for name in ("claims-flows", "claims-episodes") for each, _ in readings[name] if each.cause]
    named = [
        (each.cause, label)
        for each in answers
        for label, wall in by_label.items()
        if read_cause(each.answer, wall, each.aim.goal) == "named"
    ]
    assert [(given, label) for given, label in named if given != label] == []
    assert len(named) / len(answers) > 0.9


@pytest.mark.parametrize("name", ["claims-held-out", "claims-flows-held-out", "claims-sequels-held-out"])
def test_the_manual_gives_the_readers_score_on_the_held_out_answers(readings, name):
    manual = (ROOT / "docs/explanation/claims.md").read_text(encoding="utf-8")
    assert table(readings[name]) in manual
