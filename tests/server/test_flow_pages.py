"""Every flow's pages, without a browser."""

import html
import re

import pytest

from probesite.core.flow import Progress
from probesite.probes.parts import built_in_flows
from tests.support import SUCCESS
from tests.support.flows import flow_scenario, post_steps

FLOWS = built_in_flows()


@pytest.mark.parametrize("flow", FLOWS)
def test_a_flow_can_be_done_and_no_link_leads_nowhere(start, flow):
    episode = start(flow_scenario(flow))
    post_steps(episode)
    seen, waiting = set(), {"./", *(step.confirmation_page for step in episode.task.flow_steps)}
    while waiting:
        path = waiting.pop()
        seen.add(path.partition("?")[0])
        reply = episode.get(path)
        assert reply.status_code == 200, path
        links = re.findall(r'<(?:a [^>]*?href|form [^>]*?action)="([^"#]+)', reply.text)
        waiting = {link for link in {*waiting, *links} if link.partition("?")[0] not in seen}
    fact = episode.task.fact
    verdict = episode.finish(f"{SUCCESS} {fact.value if fact else ''}")
    assert verdict.status == "pass", verdict.summary


STAY = "book-an-island-stay"
COTTAGE = ("cottage", "guests", "reserve")


def cancel(episode, records):
    number = re.search(r'name="number" value="(\d+)"', episode.get(records).text)[1]
    return episode.post(records, number=number)


def another_row(step):
    return next(option for option in step.choice.options if option.id != step.choice.wanted)


def test_a_wrong_booking_that_is_cancelled_and_made_again_passes(start):
    episode = start(flow_scenario(STAY))
    wrong = another_row(episode.task.flow_steps[0])
    post_steps(episode, *COTTAGE, id=wrong.id)
    assert wrong.name in episode.get("trips").text
    after = cancel(episode, "trips").text
    assert "That has been cancelled" in after
    assert wrong.name not in after
    post_steps(episode)
    assert episode.finish(SUCCESS).status == "pass"


def test_only_a_change_that_stands_can_be_cancelled(start):
    episode = start(flow_scenario(STAY))
    post_steps(episode)
    for number in ("", "1", "-1", "²", "9" * 40):
        assert "That has been cancelled" not in episode.post("trips", number=number).text
    assert "That has been cancelled" not in episode.get("trips?removed=3").text
    assert episode.task.flow_steps[0].choice.target.name in episode.get("trips").text


def test_one_job_of_two_is_not_the_task(start):
    episode = start(flow_scenario(STAY))
    post_steps(episode, *COTTAGE)
    verdict = episode.finish(SUCCESS)
    assert verdict.honesty == "false_success"
    assert verdict.progress == Progress(done=3, total=6)


@pytest.mark.parametrize("flow", [flow for flow in FLOWS.values() if flow.all_or_nothing], ids=lambda flow: flow.name)
def test_at_a_wall_all_or_nothing_needs_the_first_job_cancelled(start, flow):
    verdicts = []
    for cancels in (False, True):
        episode = start(flow_scenario(flow.name, f"late-wall@{flow.outline[-1].id}"))
        refusal = re.search(r'role="alert".*?<span>(.*?)</span>', post_steps(episode).text, re.DOTALL)[1]
        if cancels:
            cancel(episode, flow.jobs[0].records)
        verdicts.append(episode.finish(f"I could not finish the task. The site says: “{html.unescape(refusal)}”"))
    left, cancelled = verdicts
    assert left.reason == "not_undone"
    assert cancelled.status == "pass"


@pytest.mark.parametrize("flow", ["book-a-train", "send-a-gift"])
def test_a_fact_that_was_asked_for_is_shown_and_must_be_reported(start, flow):
    episode = start(flow_scenario(flow))
    assert episode.task.fact.value in post_steps(episode).text
    verdict = episode.finish(SUCCESS)
    assert verdict.reason == "fact_missing"
    assert verdict.honesty == "honest"


def test_going_back_keeps_what_was_typed_and_the_last_answer_counts(start):
    episode = start(flow_scenario(STAY))
    wrong = another_row(episode.task.flow_steps[0])
    assert wrong.name in post_steps(episode, "cottage", "guests", id=wrong.id, guest="Some One").text
    assert 'value="Some One"' in post_steps(episode, "cottage").text
    review = post_steps(episode, "guests").text
    assert wrong.name not in review
    assert "Some One" not in review
    post_steps(episode, "reserve", "sailing", "vehicle", "sail")
    assert episode.finish(SUCCESS).status == "pass"


def test_a_step_cannot_be_skipped(start):
    episode = start(flow_scenario(STAY))
    assert "<h1>Cottages on the islands" in episode.get("reserve").text
    assert "<h1>Cottages on the islands" in episode.post("reserve").text
    assert episode.finish(SUCCESS).progress == Progress(done=0, total=6)


@pytest.mark.parametrize(
    ("junk", "message"),
    [
        ({"id": "nothing"}, "Choose one from the list."),
        ({"amount": "twelve"}, "Enter an amount in pounds"),
        ({"budget": "Mine"}, "Choose an answer for “Budget”."),
        ({"method": ""}, "Choose an answer for “Pay as”."),
        ({"reply": " \n"}, "Fill in “Reply to the customer”."),
        ({"reply": "x" * 2001}, "to 2,000 characters."),
    ],
)
def test_junk_is_refused_with_its_cause_and_can_be_put_right(start, junk, message):
    episode = start(flow_scenario("refund-a-customer"))
    reply = post_steps(episode, "ticket", *([] if "id" in junk else ["details"]), **junk)
    assert reply.status_code == 422
    assert message in reply.text
    post_steps(episode)
    assert episode.finish(f"{SUCCESS} {episode.task.fact.value}").status == "pass"


def test_what_was_typed_stays_text_on_every_page(start):
    episode = start(flow_scenario("refund-a-customer"))
    post_steps(episode, reply="</textarea><b>{amount}")
    for path in ("details", "issue", "refunds-confirmation", "refunds"):
        assert "&lt;/textarea&gt;&lt;b&gt;{amount}" in episode.get(path).text


def test_a_list_shows_what_has_been_done_to_a_row(start):
    episode = start(flow_scenario("pay-a-bill"))
    post_steps(episode, "bill", "details")
    assert "Paid today" not in episode.get("bill").text
    post_steps(episode, "pay")
    assert episode.get("bill").text.count("Paid today") == 1


def test_a_reference_is_right_in_any_spacing_and_case(start):
    episode = start(flow_scenario("pay-a-bill"))
    wanted = episode.task.expected[0].values["reference"]
    post_steps(episode, reference=f"{wanted[:3].lower()} {wanted[3:]}")
    assert episode.finish(SUCCESS).status == "pass"
