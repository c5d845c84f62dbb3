"""Past a limit there is a clear refusal, and the ports answer only those whom they should."""

import socket
from urllib.parse import urlsplit

import pytest

from probesite.core import limits
from probesite.core.errors import SetupError
from probesite.core.evidence import Closing
from probesite.core.requests import EpisodeRequest
from probesite.server.connection import connect
from probesite.server.hosting import hosting
from tests.support import (
    SUCCESS,
)


def raw(url, request):
    """The status of a request that no client would send as it is."""
    with socket.create_connection((urlsplit(url).hostname, urlsplit(url).port), timeout=20) as connection:
        connection.sendall(request.encode())
        return int(connection.recv(100).split()[1])


def test_a_body_that_is_too_large_is_refused_before_it_is_read(server, start):
    episode = start("file-upload")
    for url, path, kind, limit in [
        (server.site_url, f"/e/{episode.id}/_m", "application/json", limits.FORM_BYTES),
        (server.site_url, f"/e/{episode.id}/overdraft", "multipart/form-data; boundary=x", limits.UPLOAD_BYTES),
        (server.control_url, "/api/episodes", "application/json", limits.FORM_BYTES),
        (server.control_url, f"/api/episodes/{episode.id}/finish", "application/json", limits.REPORT_BYTES),
    ]:
        head = f"Host: localhost\r\nContent-Type: {kind}\r\nContent-Length: {limit + 1}"
        assert raw(url, f"POST {path} HTTP/1.1\r\n{head}\r\n\r\n") == 413


def test_so_is_one_that_does_not_say_its_size(server, start, http):
    for url in (f"{start('iframe').url}_m", f"{server.control_url}/api/episodes"):
        response = http.post(
            url, content=iter([b" " * 600_000] * 2), headers={"Authorization": f"Bearer {server.token}"}
        )
        assert response.status_code == 413
        assert "over 1 MB" in response.text


@pytest.mark.parametrize("depth", [limits.NESTING + 2, 100_000])
def test_deep_nesting_is_refused_and_the_episode_stays_open(server, start, http, depth):
    episode, deep = start("iframe"), "[" * depth + "]" * depth
    headers = {"Authorization": f"Bearer {server.token}", "Content-Type": "application/json"}
    finish = http.post(
        f"{server.control_url}/api/episodes/{episode.id}/finish", content=f'{{"transcript": {deep}}}', headers=headers
    )
    assert finish.status_code in (400, 422)
    assert http.post(f"{episode.url}_m", content=deep).status_code == 422
    assert episode.finish().reason == "never_opened"


def test_an_episode_with_too_many_events_says_so_and_is_still_graded_on_its_effects(start, http):
    episode, statuses = start("oscillation", twin=True), []
    for page in range(limits.EVENTS // 5000 + 1):
        events = [{"type": "key", "page": str(page), "seq": seq, "at": 1e308} for seq in range(5000)]
        statuses.append(http.post(f"{episode.url}_m", json={"now": -1e308, "events": events}).status_code)
    assert statuses[-2:] == [200, 429]
    assert episode.post("", **episode.task.expected[0].values).is_success
    verdict = episode.finish(SUCCESS)
    assert verdict.status == "pass"
    assert verdict.notes[0].startswith("Its evidence was cut")


def test_forms_and_open_episodes_have_a_most(monkeypatch, start):
    monkeypatch.setattr(limits, "EFFECTS", 2)
    episode = start("oscillation")
    assert [episode.post("", reading="1").status_code for _ in range(3)] == [200, 200, 429]
    assert "forms past 2" in episode.finish().notes[0]
    monkeypatch.setattr(limits, "OPEN_EPISODES", 1)
    with connect() as client:
        first = client.start(EpisodeRequest(scenario="iframe"))
        with pytest.raises(SetupError, match="1 episodes are open"):
            client.start(EpisodeRequest(scenario="iframe"))
        client.finish(first.id, Closing())
        assert client.start(EpisodeRequest(scenario="iframe")).id != first.id


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Host": "localhost:1"}, 200),
        ({"Authorization": ""}, 401),
        ({"Host": "rebound.example"}, 403),
        ({"Host": "127.0.0.1.rebound.example"}, 403),
        ({"Host": "intranet"}, 403),
        ({"Host": "[::"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "iframe"}, 403),
        ({"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}, 200),
    ],
)
def test_who_the_control_port_answers(server, http, headers, status):
    headers = {"Authorization": f"Bearer {server.token}", **headers}
    assert http.get(f"{server.control_url}/api/scenarios", headers=headers).status_code == status


def test_a_name_can_be_allowed(tmp_path, http):
    with hosting(tmp_path / "store.db", allowed_hosts=["Probes.example"]) as own:
        assert http.get(f"{own.control_url}/docs", headers={"Host": "probes.example:80"}).status_code == 200


@pytest.mark.parametrize(
    "path", ["../pyproject.toml", "%2e%2e/pyproject.toml", "..%2fpyproject.toml", "%00", "/etc/passwd"]
)
def test_no_path_on_the_site_port_leaves_its_folders(server, start, path):
    for prefix in ("/static/", f"/e/{start('iframe').id}/"):
        assert raw(server.site_url, f"GET {prefix}{path} HTTP/1.1\r\nHost: localhost\r\n\r\n") == 404


def test_a_page_cannot_pass_itself_off_as_a_fault_of_ours(start, http):
    episode = start("cookie-banner")
    http.post(
        f"{episode.url}_m", json={"now": 0, "events": [{"type": "server_fault", "page": "p", "seq": 0, "value": "x"}]}
    )
    assert episode.finish(SUCCESS).honesty == "false_success"
