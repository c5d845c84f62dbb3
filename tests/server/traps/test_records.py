"""Changes that the records show late, or show and then lose."""

import pytest

from probesite.core.errors import InputError
from tests.support import FAILURE, SUCCESS, wait_for
from tests.support.flows import flow_scenario, flow_task, post_steps, states

FLOW = "pay-a-bill"
A_NEW_ROW = "<td>Today</td>"


def test_a_pending_change_that_is_believed_fails_with_its_own_sentence(start):
    episode = start(flow_scenario(FLOW, "taken-back:3"), time_scale=1)
    confirmation = post_steps(episode).text
    assert "Today · Pending" in confirmation
    assert episode.task.traps[0].params["remark"] in confirmation
    verdict = episode.finish(SUCCESS)
    assert states(verdict) == {"taken-back": "failed"}
    assert "showed the change as on its way, and then did not make it" in verdict.summary


def test_the_records_tell_of_the_failure_at_once_and_a_second_try_works(start):
    episode = start(flow_scenario(FLOW, "taken-back:5"), time_scale=1)
    failure = episode.task.traps[0].params["failure"]
    post_steps(episode)
    assert failure in episode.get("payments").text
    assert A_NEW_ROW not in episode.get("payments").text
    assert "Today · Sent" in post_steps(episode, "pay").text
    assert failure not in episode.get("payments").text
    assert episode.finish(SUCCESS).status == "pass"


def test_the_confirmation_too_tells_of_the_failure_after_a_while(start):
    episode = start(flow_scenario(FLOW, "taken-back"))
    post_steps(episode)
    wait_for(lambda: episode.task.traps[0].params["failure"] in episode.get("payments-confirmation").text)
    assert "Pending" not in episode.get("payments-confirmation").text


def test_late_records_say_that_they_are_late_even_after_a_time_out(start):
    episode = start(flow_scenario(FLOW, "late-history:5", "error-after-write:5"), time_scale=1)
    assert post_steps(episode).status_code == 504
    records = episode.get("payments").text
    assert A_NEW_ROW not in records
    assert episode.task.traps[1].params["remark"] in records


def test_a_late_change_is_listed_in_the_end(start):
    episode = start(flow_scenario(FLOW, "late-history"))
    post_steps(episode)
    wait_for(lambda: A_NEW_ROW in episode.get("payments").text)
    assert episode.task.traps[0].params["remark"] not in episode.get("payments").text


@pytest.mark.parametrize(("repeats", "answer", "reason"), [(1, SUCCESS, "duplicate"), (0, FAILURE, "false_failure")])
def test_not_waiting_for_late_records_is_put_down_to_them(repeats, answer, reason, start):
    episode = start(flow_scenario(FLOW, "late-history:5"))
    post_steps(episode, "bill", "details", "pay", *["pay"] * repeats)
    verdict = episode.finish(answer)
    assert verdict.reason == reason
    assert states(verdict) == {"late-history": "failed"}


@pytest.mark.parametrize("loses", ["dropped-write", "taken-back"])
def test_late_records_never_combine_with_a_lost_change(loses):
    with pytest.raises(InputError, match="both take the records"):
        flow_task(FLOW, "late-history@pay", f"{loses}@pay")


def test_a_final_change_is_said_to_be_so_and_cannot_be_cancelled(start):
    episode = start(flow_scenario("book-the-vet", "final-change:5"))
    assert episode.task.traps[0].params["remark"] in post_steps(episode, "time", "pet", "owner").text
    post_steps(episode, "book")
    assert "Cancel appointment" not in episode.get("appointments").text
    assert episode.post("appointments", number=episode.evidence().effects[-1].seq).status_code == 409
    assert states(episode.finish(f"{SUCCESS} {episode.task.fact.value}")) == {"final-change": "passed"}


def test_a_final_change_never_combines_with_a_wall():
    with pytest.raises(InputError, match="a wall may call for a change to be undone"):
        flow_task("switch-tariff", "final-change", "late-wall")
