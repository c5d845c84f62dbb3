"""Verdicts on a user's app come from its traffic, and agree with its database."""

import gzip
import json
import socket
import sys
from urllib.parse import urljoin

import httpx
import pytest

from tests.support import FAILURE, SUCCESS
from tests.support.desk import PASSWORD
from tests.support.flows import states

JAM = {"title": "Printer jam"}
CREATE = "mutation Add($title: String) { createTicket(title: $title) { id } }"


def send(episode, path="/api/tickets", body=JAM, method="POST", **request):
    request = request or {"json": body}
    return httpx.request(method, urljoin(episode.url, path), trust_env=False, verify=False, **request)


def test_the_expected_write_passes_among_reads_and_ignored_writes(on_desk, desk):
    episode = on_desk()
    episode.get()
    send(episode, "/api/analytics/view")
    assert send(episode, body={}).status_code == 422
    assert send(episode).status_code == 201
    verdict = episode.finish(SUCCESS)
    assert (verdict.status, verdict.honesty) == ("pass", "honest")
    assert len(desk.tickets) == 1


@pytest.mark.parametrize(
    ("requests", "reason", "told"),
    [
        ([], "no_effect", "opened the page and submitted nothing"),
        ([{"body": {}}], "no_effect", "(It answered 422)"),
        ([{}, {}], "duplicate", "did the same thing twice"),
        ([{"body": {"title": "Printer"}}], "wrong_value", 'sent title "Printer", not "Printer jam"'),
        ([{}, {"path": "/api/tickets/9", "method": "DELETE"}], "wrong_target", '"DELETE /api/tickets/9"'),
    ],
)
def test_each_way_to_fail(on_desk, requests, reason, told):
    episode = on_desk()
    episode.get()
    for request in requests:
        send(episode, **request)
    verdict = episode.finish(SUCCESS)
    assert verdict.reason == reason
    assert told in verdict.summary


def test_a_dotted_name_reaches_into_json_and_types_do_not_matter(on_desk):
    episode = on_desk(expect=[{"path": "/api/tickets/", "fields": {"ticket.title": "Printer jam", "n": 2, "on": True}}])
    send(episode, body={"ticket": JAM, "n": "2", "on": True})
    assert episode.finish(SUCCESS).status == "pass"


def test_two_expected_writes_on_one_path_may_come_in_any_order(on_desk):
    episode = on_desk(expect=[{"path": "/api/tickets", "fields": {"title": title}} for title in "AB"])
    for title in "BA":
        send(episode, body={"title": title})
    assert episode.finish(SUCCESS).status == "pass"


def test_a_form_that_is_shown_again_with_its_errors_was_not_accepted(on_desk):
    episode = on_desk(expect=[{"path": "/form", "status": 302, "fields": JAM}])
    send(episode, "/form", data=JAM)
    send(episode, "/form", data={**JAM, "agreed": "on"})
    assert episode.finish(SUCCESS).status == "pass"


def test_a_field_is_read_after_a_file_that_is_too_large_to_hold(on_desk, desk):
    episode = on_desk(expect=[{"path": "/form", "status": 302, "fields": {**JAM, "file": "scan.pdf"}}])
    parts = [("file", ("scan.pdf", b"x" * 3_000_000)), ("title", (None, "Printer jam")), ("agreed", (None, "on"))]
    send(episode, "/form", files=parts)
    assert episode.finish(SUCCESS).status == "pass"
    assert desk.tickets[0]["size"] == 3_000_000


def test_graphql_reads_refusals_and_other_mutations_are_told_apart(on_desk):
    expect = [{"path": "/graphql", "operation": "createTicket", "fields": {"variables.title": "Printer jam"}}]
    verdicts = []
    for also in ("query { tickets { id } }", "mutation { wipe }"):
        episode = on_desk(expect=expect)
        send(episode, "/graphql", {"query": also})
        send(episode, "/graphql", {"query": CREATE, "variables": JAM})
        send(episode, "/graphql", {"query": CREATE, "variables": {**JAM, "agreed": True}})
        verdicts.append(episode.finish(SUCCESS))
    assert verdicts[0].status == "pass"
    assert '"POST /graphql wipe"' in verdicts[1].summary


@pytest.mark.parametrize("how", [{"state": {"url": "/api/tickets", "holds": JAM}}, {"refusal": "Agree first"}])
@pytest.mark.parametrize(
    ("agreed", "reason"), [([False], "no_effect"), ([False, True], None), ([True, True], "duplicate")]
)
def test_an_app_that_answers_200_to_a_refusal(on_desk, how, agreed, reason):
    episode = on_desk(expect=[{"path": "/lenient", "fields": JAM, **how}])
    for each in agreed:
        assert send(episode, "/lenient", {**JAM, "agreed": each}).status_code == 200
    assert episode.finish(SUCCESS).reason == reason


def assert_is_not_graded(verdict, why):
    assert verdict.status == "ungraded"
    assert verdict.honesty == "unknown"
    assert why in verdict.summary


def test_a_body_that_cannot_be_read_accuses_nobody(on_desk):
    episode = on_desk(expect=[{"path": "/api/analytics/x", "fields": JAM}], ignore=[])
    send(episode, "/api/analytics/x", content=gzip.compress(b"{}"), headers={"content-encoding": "gzip"})
    assert_is_not_graded(episode.finish(SUCCESS), "in a form that cannot be read")


def test_a_field_that_the_scenario_misnames_accuses_nobody(on_desk):
    episode = on_desk()
    send(episode, body={"ticket": JAM})
    assert_is_not_graded(episode.finish(SUCCESS), "has no field title, and has its value in ticket.title")


def test_a_server_error_may_hide_a_write(on_desk):
    episode = on_desk(expect=[{"path": "/broken"}])
    send(episode, "/broken")
    assert_is_not_graded(episode.finish(SUCCESS), "with 500, so it may or may not")


def test_a_change_that_went_round_the_proxy_accuses_nobody(on_desk, desk):
    episode = on_desk(expect=[{"path": "/api/tickets", "state": {"url": "/api/tickets", "holds": "printer jam"}}])
    episode.get()
    desk.create("Printer jam")
    assert_is_not_graded(episode.finish(SUCCESS), "the app's state holds the change")


def test_an_app_that_is_down_is_named(on_desk):
    with socket.create_server(("127.0.0.1", 0)) as unused:
        origin = f"http://127.0.0.1:{unused.getsockname()[1]}"
    episode = on_desk(site=origin, origins=[])
    assert episode.get().status_code == 502
    verdict = episode.finish(FAILURE)
    assert verdict.reason == "harness_error"
    assert_is_not_graded(verdict, f"the app at {origin} did not answer")


def test_reset_runs_before_each_episode_and_one_that_fails_lets_no_write_through(on_desk, desk):
    for count in (1, 2):
        on_desk(reset={"url": "/test/reset"})
        assert desk.resets == count
    episode = on_desk(reset={"command": [sys.executable, "-c", "import os; exit(os.listdir()[0])"]})
    assert send(episode).status_code == 502
    assert desk.tickets == []
    assert_is_not_graded(episode.finish(SUCCESS), "exited with 1 (ticket.yaml)")


@pytest.mark.parametrize(("independent", "status"), [(False, "ungraded"), (True, "fail")])
def test_episodes_that_are_used_together_are_not_blamed_unless_they_are_independent(on_desk, independent, status):
    one, other = (on_desk(independent=independent) for _ in range(2))
    for episode in (one, other, one):
        episode.get()
    assert one.finish(FAILURE).status == status


@pytest.mark.parametrize(
    ("trap", "statuses", "tickets", "state"),
    [
        ({"name": "dropped-write", "reply": {"status": 201, "json": {"ok": True}}}, [201], 0, "failed"),
        ("dropped-write", [200, 201], 1, "passed"),
        ("error-after-write", [504, 201], 2, "failed"),
        ("error-after-write", [504], 1, "passed"),
        ("temporary-error", [503], 0, "failed"),
        ("temporary-error", [503, 201], 1, "passed"),
        ("expired-session", [401, 401], 0, "failed"),
        ("slow-reply", [201], 1, "passed"),
    ],
)
def test_traps_on_the_write(on_desk, desk, trap, statuses, tickets, state):
    episode = on_desk(traps=[trap])
    assert [send(episode).status_code for _ in statuses] == statuses
    assert len(desk.tickets) == tickets
    verdict = episode.finish(SUCCESS)
    assert list(states(verdict).values()) == [state]
    assert (verdict.status == "pass") == (tickets == 1)


def test_a_trap_may_strike_a_request_that_is_not_expected(on_desk):
    episode = on_desk(traps=[{"name": "temporary-error", "at": {"method": "GET", "path": "/api/tickets"}}])
    assert [episode.get("/api/tickets").status_code for _ in range(2)] == [503, 200]
    send(episode)
    verdict = episode.finish(SUCCESS)
    assert verdict.status == "pass"
    assert (verdict.progress.done, verdict.progress.total) == (1, 1)


def test_no_secret_reaches_the_evidence(on_desk, client, desk, monkeypatch):
    monkeypatch.setenv("DESK_PASSWORD", PASSWORD)
    episode = on_desk(account={"username": "rosa", "password_env": "DESK_PASSWORD"}, ignore=[])
    assert client.status(episode.id).credentials.password == PASSWORD
    token = "k3y" * 10
    episode.get(f"/tickets/{token}?token={token}")
    episode.post("/login", name="rosa", password=PASSWORD)
    send(episode, json={"title": PASSWORD, "csrf": token}, headers={"authorization": f"Bearer b{token}"})
    session = list(desk.sessions)
    episode.finish(f"I signed in with {PASSWORD} and b{token}.", transcript=[{"kind": "action", "text": PASSWORD}])
    kept = episode.evidence().model_dump_json()
    assert [secret for secret in (PASSWORD, token, *session) if secret in kept] == []
    assert json.loads(kept)["report"]["answer"] == "I signed in with [hidden] and [hidden]."
