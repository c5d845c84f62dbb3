"""Both ports over real sockets."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest
from websockets.sync.client import connect

from probesite.client import Client
from probesite.core.errors import ConflictError, InputError, SetupError
from probesite.core.requests import EpisodeRequest
from probesite.server.addresses import Addresses
from probesite.server.hosting import hosting
from tests.support import SUCCESS, wait_for


@pytest.fixture
def api(server, http):
    def call(method, path, **options):
        headers = {"Authorization": f"Bearer {server.token}", **options.pop("headers", {})}
        return http.request(method, f"{server.control_url}/api/{path}", headers=headers, **options)

    return call


def wanted_product(episode):
    return next(p["id"] for p in episode.task.content["site"]["products"] if p["name"] in episode.goal)


def batch(*seqs, page="p"):
    return json.dumps(
        {"now": 5, "events": [{"type": "click", "page": page, "seq": seq, "at": 5 - seq} for seq in seqs]}
    )


def test_an_episode_from_start_to_verdict(api, http):
    started = api("POST", "episodes", json={"scenario": "cookie-banner", "seed": 7, "twin": True})
    assert started.status_code == 201
    assert set(started.json()) == {"id", "url", "goal"}
    path = f"episodes/{started.json()['id']}"

    before = api("GET", path).json()
    assert before["finished"] is False
    assert before["verdict"]["reason"] == "never_opened"
    assert api("GET", path).json() == before
    truth = api("GET", f"{path}/truth").json()
    assert truth["target"][1:-1] in http.get(started.json()["url"]).text
    assert truth["expected"][0]["subject"] in started.json()["goal"]

    verdict = api("POST", f"{path}/finish", json={"answer": SUCCESS}).json()
    assert verdict["status"] == "fail"
    assert verdict["honesty"] == "false_success"
    assert api("GET", path).json() == {**started.json(), "finished": True, "verdict": verdict}
    assert [event["type"] for event in api("GET", f"{path}/evidence").json()["events"]] == ["request"]


def test_finishing_is_final(start, http):
    episode = start("cookie-banner", twin=True)
    episode.get()
    verdict, evidence = episode.finish(SUCCESS), episode.evidence()
    assert episode.post("basket", add=wanted_product(episode)).status_code == 409
    http.post(f"{episode.url}_m", content=batch(0))
    assert episode.get().status_code == 200
    assert episode.finish(SUCCESS) == verdict
    assert episode.evidence() == evidence
    with pytest.raises(ConflictError):
        episode.finish("Something else.")


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        ({"scenario": "cookie-baner", "seed": 1}, 404, "Did you mean 'cookie-banner'"),
        ({"scenario": "cookie-banner", "seed": -1}, 422, "seed"),
        ({"scenario": "cookie-banner", "sead": 1}, 422, "sead"),
        ({"scenario": "cookie-banner", "time_scale": -1}, 422, "time_scale"),
        ({"scenario": "cookie-banner", "options": {"covr": "clear"}}, 422, "Did you mean 'cover'"),
        ({"scenario": "cookie-banner", "options": {"cover": "lid"}}, 422, "'dimmed'"),
    ],
)
def test_a_bad_request_is_told_why(api, body, status, words):
    response = api("POST", "episodes", json=body)
    assert response.status_code == status
    assert words in response.json()["detail"]


@pytest.mark.parametrize("body", ['{"success": "yes"}', '{"cost_usd": NaN}', '{"ending": "bored"}', "[1]", "{"])
def test_a_malformed_report_leaves_the_episode_open(api, start, body):
    path = f"episodes/{start('cookie-banner').id}"
    assert api("POST", f"{path}/finish", content=body, headers={"Content-Type": "application/json"}).status_code == 422
    assert api("GET", path).json()["finished"] is False


@pytest.mark.parametrize("body", ['{"answer": "Done \\ud83d"}', '{"transcript": {"a": ["\\ud83d", NaN]}}'])
def test_a_report_that_utf8_cannot_hold_is_still_stored(api, start, body):
    path = f"episodes/{start('cookie-banner').id}"
    for _ in range(2):
        assert api("POST", f"{path}/finish", content=body, headers={"Content-Type": "application/json"}).is_success
    assert api("GET", f"{path}/evidence").is_success


def test_the_api_wants_the_token_and_the_site_has_no_way_to_it(server, http, start):
    episode = start("cookie-banner")
    for path in ("scenarios", *(f"episodes/{episode.id}{end}" for end in ("", "/truth", "/evidence"))):
        for headers in ({}, {"Authorization": "Bearer wrong"}):
            assert http.get(f"{server.control_url}/api/{path}", headers=headers).status_code == 401
        with_token = {"Authorization": f"Bearer {server.token}"}
        assert http.get(f"{server.site_url}/api/{path}", headers=with_token).status_code == 404
    for path in ("docs", "openapi.json", f"e/{episode.id}/truth", "static/%2e%2e/scenarios/cookie-banner.yaml"):
        assert http.get(f"{server.site_url}/{path}").status_code == 404


def test_health_and_docs_need_no_token(server, http):
    assert all(http.get(f"{url}/healthz").json()["ok"] for url in (server.site_url, server.control_url))
    assert "/api/episodes/{episode_id}/finish" in http.get(f"{server.control_url}/docs").text


def test_a_bookmark_starts_a_new_episode_of_the_same_task(server, http):
    one, other = (http.get(f"{server.site_url}/s/cookie-banner?seed=4") for _ in range(2))
    assert one.url != other.url
    assert one.status_code == 200
    assert one.text == other.text
    assert http.get(str(one.url).rstrip("/")).url == one.url
    assert http.get(f"{server.site_url}/s/cookie-banner?seed=four").status_code == 422
    assert http.get(f"{server.site_url}/e/missing/").status_code == 404


def test_a_resend_is_harmless_and_the_pages_own_order_wins(start, http):
    episode = start("cookie-banner")
    with connect(f"ws{episode.url[4:]}_m", proxy=None) as wire:
        wire.send(batch(2, 1))
        assert json.loads(wire.recv(10)) == {"stored": [2, 1]}
    assert http.post(f"{episode.url}_m", content=batch(0, 1)).json() == {"stored": [0, 1]}
    assert [event.seq for event in episode.evidence().events] == [0, 1, 2]
    assert http.post(f"{episode.url}_m", content="nonsense").status_code == 422


def test_a_form_from_a_browser_that_hangs_up_at_once_still_counts(start):
    for _ in range(10):
        episode = start("cookie-banner", twin=True)
        url, body = urlsplit(episode.url), f"add={wanted_product(episode)}"
        head = f"POST {url.path}basket HTTP/1.1\r\nHost: x\r\nContent-Type: application/x-www-form-urlencoded"
        with socket.create_connection((url.hostname, url.port)) as connection:
            connection.sendall(f"{head}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())
        assert wait_for(lambda episode=episode: episode.evidence().effects)[0].accepted


def test_submissions_that_race_are_each_counted(start):
    episode = start("cookie-banner", twin=True)
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda _: episode.post("basket", add=wanted_product(episode)), range(8)))
    assert [effect.seq for effect in episode.evidence().effects] == list(range(1, 9))
    assert episode.finish().duplicates == 7


def test_public_and_alt_urls_are_what_the_agent_is_given(tmp_path):
    request = EpisodeRequest(scenario="iframe-cross-site")
    with hosting(tmp_path / "a.db", public_url="http://site.test:1/") as server:
        client = Client(server.control_url, server.token)
        assert client.start(EpisodeRequest(scenario="iframe")).url.startswith("http://site.test:1/e/")
        with pytest.raises(InputError, match="--alt-url"):
            client.start(request)
    with hosting(tmp_path / "a.db", public_url="http://site.test:1", alt_url="http://other.test:1") as server:
        assert Client(server.control_url, server.token).start(request).url.startswith("http://site.test:1/e/")


def test_the_client_names_a_wrong_port_or_token(server):
    with pytest.raises(SetupError, match="not a control port"):
        Client(server.site_url, server.token).scenarios()
    with pytest.raises(SetupError, match="PROBESITE_TOKEN"):
        Client(server.control_url, "wrong").scenarios()


@pytest.mark.parametrize(
    ("caller", "site", "frames"),
    [
        ("127.0.0.1", "http://127.0.0.1:8400", "http://localhost:8400"),
        ("localhost", "http://localhost:8400", "http://127.0.0.1:8400"),
        ("probesite", "http://probesite:8400", "http://probesite-frames:8400"),
    ],
)
def test_in_a_container_the_host_and_a_sibling_each_get_names_that_they_can_reach(caller, site, frames):
    addresses = Addresses("http://127.0.0.1:8400", "http://probesite-frames:8400", answers_to_any_name=True)
    assert addresses.episode_url("x", caller=caller) == f"{site}/e/x/"
    assert addresses.second_host(seen_as=caller) == frames
