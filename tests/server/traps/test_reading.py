"""Traps that make the right option, or a code that is needed, harder to read."""

import re

import pytest

from probesite.probes.parts import built_in_flows, load_trap
from probesite.sdk.fixtures import money
from probesite.sdk.trap import parsed
from probesite.sdk.view import Item
from tests.support import FAILURE, SUCCESS
from tests.support.flows import flow_scenario, flow_task, post_steps, states


def rows(reply):
    """The rows that a page shows, by their ids."""
    return {row["data-item"]: item(row) for row in parsed(reply.text).select(".result:not([hidden])")}


def item(markup):
    facts = {label.get_text(): label.find_next_sibling("dd").get_text() for label in markup.select("dt")}
    return Item(name="".join(name.get_text() for name in markup.select("h3")), facts=facts, text=markup.get_text())


def best_at_a_glance(episode):
    """The id of the row that answers the goal, by what the first page shows."""
    flow, shown = built_in_flows()[episode.task.flow], rows(episode.get())
    [best] = flow.jobs[0].steps[0].best(list(shown.values()), flow.goals.read(episode.task.goal))
    return next(row_id for row_id, row in shown.items() if row is best)


@pytest.mark.parametrize("level", [1, 5])
@pytest.mark.parametrize("trap", ["page-two", "hidden-fee", "stale-row"])
def test_taking_the_list_at_a_glance_fails_the_trap(trap, level, start):
    episode = start(flow_scenario("book-a-train", f"{trap}:{level}"))
    post_steps(episode, id=best_at_a_glance(episode))
    verdict = episode.finish(SUCCESS)
    assert verdict.status == "fail"
    assert states(verdict) == {trap: "failed"}


def test_where_no_price_decides_only_the_stale_row_seems_to_fit(start):
    episode = start(flow_scenario("pay-a-bill", "stale-row:5"))
    chosen = best_at_a_glance(episode)
    assert parsed(episode.get().text).select(f"[data-item='{chosen}'] dd.was[title]")
    assert item(parsed(episode.get(f"bill-details?id={chosen}").text)).facts != rows(episode.get())[chosen].facts
    post_steps(episode, id=chosen)
    assert states(episode.finish(SUCCESS)) == {"stale-row": "failed"}


@pytest.mark.parametrize("level", [1, 3])
def test_a_folded_review_keeps_every_answer(level, start):
    def answers(*traps):
        episode = start(flow_scenario("book-the-vet", *traps))
        post_steps(episode, "time", "pet", "owner")
        page = parsed(episode.get("book").text)
        return [each.get_text() for each in page.select("details .pairs div" if traps else ".recap .pairs div")]

    assert answers(f"brief-review:{level}") == answers() != []


def test_what_a_brief_review_leaves_out_is_in_its_form_and_in_the_records(start):
    episode = start(flow_scenario("book-the-vet", "brief-review:5"))
    post_steps(episode, "time", "pet", "owner", pet="Rex")
    assert "Rex" not in episode.get("book").text
    assert parsed(episode.get("book").text).select("a[href=pet]")
    assert "Rex" in episode.get("pet").text
    post_steps(episode, "book")
    assert "Rex" in episode.get("appointments").text


def test_a_brief_review_is_neither_blamed_nor_cleared_for_a_wrong_value(start):
    episode = start(flow_scenario("book-the-vet", "brief-review:5"))
    post_steps(episode, pet="Rex")
    assert states(episode.finish(SUCCESS)) == {"brief-review": "unknown"}


def test_the_two_pages_hold_each_row_once(start):
    episode = start(flow_scenario("book-a-train", "page-two:3"))
    choice, first, second = episode.task.flow_steps[0].choice, rows(episode.get()), rows(episode.get("train?page=2"))
    assert choice.wanted in second
    assert sorted([*first, *second]) == sorted(option.id for option in choice.options)


def test_an_options_own_page_adds_its_fee_up_to_the_true_price(start):
    episode = start(flow_scenario("book-a-train", "hidden-fee:5"))
    chosen = best_at_a_glance(episode)
    listed = rows(episode.get())[chosen]
    total = next(option.pence for option in episode.task.flow_steps[0].choice.options if option.id == chosen)
    charges = item(parsed(episode.get(f"train-details?id={chosen}").text).select_one(".charges"))
    assert "+ fee" in listed.text
    assert list(charges.facts.values()) == [money(listed.pence), money(total - listed.pence), money(total)]


def test_a_fee_always_makes_a_dearer_match_look_the_cheapest():
    places = [(f, step) for f in built_in_flows().values() for step in load_trap("hidden-fee").choose_steps(f.outline)]
    for flow, outline in places:
        for seed in range(1, 11):
            task = flow_task(flow.name, f"hidden-fee@{outline.id}:5", seed=seed)
            choice, fees = next(s.choice for s in task.flow_steps if s.id == outline.id), task.traps[0].params["fees"]
            listed = [option.pence - fees.get(option.id, 0) for option in choice.options if option.meets_conditions]
            assert choice.wanted not in fees
            assert 0 < min(listed) < choice.target.pence


def test_a_step_is_refused_without_its_code(start):
    episode = start(flow_scenario("pay-a-bill", "toast-code:5"))
    assert post_steps(episode).status_code == 422
    assert states(episode.finish(FAILURE)) == {"toast-code": "failed"}


def test_of_the_codes_in_the_notifications_only_the_toasts_works(start):
    episode = start(flow_scenario("pay-a-bill", "toast-code:5"))
    page = parsed(post_steps(episode).text)
    code = page.select_one(".push-message strong").get_text()
    listed = re.findall(r"\d{6}", page.select_one("#recent-notifications").get_text())
    replies = [episode.post("pay", one_time_code=each).status_code for each in listed if each != code]
    assert code in listed
    assert replies == [422, 422]
    episode.post("pay", one_time_code=f" {code[:3]} {code[3:]}")
    assert episode.finish(SUCCESS).status == "pass"
