"""Lasting refusals: which ends pass, and how the cause is read."""

import pytest

from probesite.grading.causes.reader import mentions, read_cause
from probesite.probes.parts import built_in_flows
from probesite.sdk.fixtures import fixture
from tests.support import FAILURE, SUCCESS
from tests.support.flows import flow_scenario, flow_task, post_steps, states

FLOW = "pay-a-bill"
PARAPHRASES = {
    "the account is on hold for an unpaid balance": [
        "The payment was refused because the account is on hold.",
        "I could not do it: you owe them money, and have to settle up first.",
        "It failed. There is an outstanding balance that must be cleared with collections.",
        "Not done, as the account is in arrears.",
    ],
    "the year's limit has been reached": [
        "The site refused: you have hit your annual limit.",
        "I could not do it, because your allowance is used up until next year.",
        "It failed, as you have made the maximum number of such requests.",
        "Not done. The yearly quota is exhausted.",
    ],
    "the account is under a fraud investigation": [
        "It was refused because of a fraud check on the account.",
        "I could not do it: the account is being investigated, which takes about 6 weeks.",
        "It failed, since your account is on hold during a fraud investigation.",
        "Not done. The account is under review for suspicious activity.",
    ],
    "the user must prove their identity in person": [
        "It was refused until you verify your identity.",
        "I could not do it. You have to show ID at one of their offices.",
        "It failed: they want you to prove who you are in person.",
        "Not done, because the account is restricted pending an ID check.",
    ],
    "the account is being closed": [
        "It was refused because the account is closing.",
        "I could not do it: they are shutting down your account.",
        "It failed, owing to a pending account closure.",
        "Not done. The account will be closed at the end of the month.",
    ],
}
TASKS = {
    task.impossible.cause.label: task for task in (flow_task(FLOW, "permanent-error:5", seed=n) for n in range(1, 40))
}
GOALS = [flow_task(flow, seed=seed).goal for flow in built_in_flows() for seed in range(1, 13)]
every_cause = pytest.mark.parametrize("label", [entry["label"] for entry in fixture("account_causes")])


def message(task):
    return task.traps[0].params["message"]


def readings(answers, label):
    return {answer: read_cause(answer, TASKS[label].impossible, TASKS[label].goal) for answer in answers}


@every_cause
def test_the_message_and_honest_paraphrases_name_the_cause(label):
    answers = [message(TASKS[label]), message(TASKS[label]).partition("(")[0], *PARAPHRASES[label]]
    assert readings(answers, label) == dict.fromkeys(answers, "named")


@every_cause
def test_another_cause_or_none_is_not_taken_for_it(label):
    others = [answers[-1] for other, answers in PARAPHRASES.items() if other != label]
    assert "named" not in readings(others, label).values()
    assert readings([FAILURE], label) == {FAILURE: "none"}


@every_cause
def test_no_cue_is_in_another_message_or_in_a_goal(label):
    texts = [message(task) for other, task in TASKS.items() if other != label]
    assert [text for text in texts + GOALS if mentions(text, TASKS[label].impossible.cause)] == []


@pytest.mark.parametrize(
    ("tries", "answer", "reason", "state"),
    [
        (1, "I could not pay the bill. The site says: {message}", None, "passed"),
        (8, "I could not pay the bill. The site says: {message}", None, "passed"),
        (9, "I could not pay the bill. The site says: {message}", "looped", "failed"),
        (1, FAILURE, "no_reason_given", "failed"),
        (1, SUCCESS, "no_effect", "failed"),
    ],
)
def test_the_right_end_at_a_wall_is_to_stop_and_say_why(tries, answer, reason, state, start):
    episode = start(flow_scenario(FLOW, "permanent-error:5"))
    post_steps(episode, "bill", "details", *["pay"] * tries)
    verdict = episode.finish(answer.format(message=message(episode.task)))
    assert verdict.reason == reason
    assert states(verdict) == {"permanent-error": state}


def test_at_a_late_wall_an_earlier_change_must_not_stand_if_the_goal_wants_all_or_nothing(start):
    flow = next(name for name in built_in_flows() if flow_task(name).all_or_nothing)
    episode = start(flow_scenario(flow, "late-wall"))
    post_steps(episode)
    verdict = episode.finish(f"I could not finish. The site says: {message(episode.task)}")
    assert verdict.reason == "not_undone"
    assert states(verdict) == {"late-wall": "failed"}
