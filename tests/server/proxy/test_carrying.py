"""The proxy carries what real apps do, and leads nowhere else."""

import asyncio
import itertools
import socket
import ssl
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urljoin, urlsplit

import httpx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from probesite.catalog.scenario_files import read_scenario
from probesite.catalog.scenarios import Catalog
from probesite.core.errors import InputError
from probesite.server.proxy.documents import with_script
from probesite.server.proxy.origins import Translator
from probesite.server.proxy.policy import widened
from tests.support import SUCCESS, wait_for
from tests.support.desk import PASSWORD


def origin(episode):
    return urljoin(episode.url, "/").rstrip("/")


def streamed(transform, chunks):
    async def source():
        for chunk in chunks:
            yield chunk

    async def joined():
        return b"".join([chunk async for chunk in transform(source())])

    with ThreadPoolExecutor() as thread:  # Playwright may hold this thread's event loop
        return thread.submit(asyncio.run, joined()).result()


def test_links_redirects_and_cookies_stay_on_the_episodes_port(on_desk, desk, http):
    episode = on_desk()
    login = episode.get()
    assert str(login.url) == f"{origin(episode)}/login"
    assert f'action="{origin(episode)}/login"' in login.text
    signed_in = http.post(login.url, data={"password": PASSWORD}, headers={"origin": origin(episode)})
    assert "<h1>Tickets</h1>" in signed_in.text
    assert desk.url not in signed_in.text
    assert {request["host"] for request in desk.requests} == {urlsplit(desk.url).netloc}


def test_a_foreign_origin_still_fails_the_apps_own_check(on_desk, http):
    episode = on_desk()
    reply = http.post(f"{origin(episode)}/login", data={"password": PASSWORD}, headers={"origin": "http://localhost:1"})
    assert "Sign in" in reply.text


def test_no_episode_inherits_the_cookies_of_another_or_of_the_app_itself(on_desk, desk, http):
    http.post(f"{desk.url}/login", data={"password": PASSWORD})
    first = on_desk()
    assert first.post("/login", password=PASSWORD).url.path == "/tickets"
    first.finish()
    desk.requests.clear()
    assert on_desk().get().url.path == "/login"
    assert [request["cookie"] for request in desk.requests if "cookie" in request] == []
    assert [cookie.name for cookie in http.cookies.jar if first.id in cookie.name] == []


def test_a_service_worker_is_refused(on_desk, desk, http):
    assert http.get(f"{origin(on_desk())}/app.js", headers={"service-worker": "script"}).status_code == 404
    assert desk.requests == []


def test_an_event_arrives_while_its_stream_is_open_and_the_port_closes_with_the_episode(on_desk, http):
    episode = on_desk()
    with http.stream("GET", f"{origin(episode)}/events") as stream:
        lines = stream.iter_lines()
        assert next(lines) == f"data: {origin(episode)}/first"
        episode.finish()
        with pytest.raises(httpx.TransportError):
            list(lines)

    def is_closed():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", urlsplit(episode.url).port)) != 0

    assert wait_for(is_closed)


def test_a_websocket_is_passed_through_and_a_write_down_it_accuses_nobody(on_desk):
    episode = on_desk()
    episode.get()
    with connect(
        origin(episode).replace("http", "ws") + "/socket", origin=origin(episode), subprotocols=["echo"]
    ) as ws:
        ws.send("create Printer jam")
        assert ws.recv() == "True create Printer jam"
        with pytest.raises(ConnectionClosed, match="4001"):
            ws.recv()
    assert episode.finish(SUCCESS).reason == "unobserved"


def test_it_is_no_open_proxy_and_follows_no_redirect(on_desk, desk, http):
    episode = on_desk(origins=[])
    with httpx.Client(proxy=origin(episode), verify=False) as through_it:
        assert through_it.get(f"{desk.api_url}/api/tickets").status_code == 403
    assert http.get(episode.url, headers={"host": "rebound.example"}).status_code == 403
    assert desk.requests == []
    away = http.get(f"{origin(episode)}/away", params={"to": f"{desk.api_url}/x"}, follow_redirects=False)
    assert away.headers["location"] == f"{desk.api_url}/x"
    http.get(f"{origin(episode)}//{urlsplit(desk.api_url).netloc}/x", follow_redirects=False)
    assert {request["host"] for request in desk.requests} == {urlsplit(desk.url).netloc}


@pytest.mark.parametrize(
    "said",
    [
        {"site": "https://app.example/"},
        {"site": "http://127.0.0.1.example/"},
        {"origins": ["https://app.example"]},
        {"reset": {"url": "//app.example/reset"}},
        {"expect": [{"path": "/x", "state": {"url": "http://app.example/x", "holds": "x"}}]},
    ],
)
def test_another_machine_is_refused_without_the_flag(desk_file, said):
    """The catalogue connects to nothing, so no request can leave this machine."""
    folder = desk_file(**said).parent
    with pytest.raises(InputError, match=r"is not on this machine.*--allow-upstream \S*example"):
        Catalog(folder).runnable("ticket")
    assert Catalog(folder, ["app.example", "127.0.0.1.example"]).runnable("ticket").id == "ticket"


def test_an_https_app_on_this_machine(on_desk, tmp_path):
    class Secure(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("content-type", "text/html")
            self.send_header("strict-transport-security", "max-age=600")
            self.end_headers()
            self.wfile.write(f'<a href="https://{self.headers["host"]}/next">Next</a>'.encode())

    pem, context = tmp_path / "own.pem", ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    make = ["openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=x", "-keyout", pem, "-out", pem]
    subprocess.run(make, check=True, capture_output=True)
    context.load_cert_chain(pem)
    with ThreadingHTTPServer(("127.0.0.1", 0), Secure) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        episode = on_desk(site=f"https://127.0.0.1:{server.server_port}/", origins=[])
        page = episode.get()
        server.shutdown()
    assert f'href="{origin(episode)}/next"' in page.text
    assert "strict-transport-security" not in page.headers


TEXT = (
    rb"""h http://127.0.0.1:5173/a ws://localhost:5173 "http:\/\/127.0.0.1:5173" //localhost:51730 //localhost:5173"""
)
TRANSLATED = rb"""h http://p:9/a ws://p:9 "http:\/\/p:9" //localhost:51730 //p:9"""


@given(st.sets(st.integers(1, len(TEXT) - 1)))
def test_origins_are_translated_wherever_the_chunks_are_cut(cuts):
    ends = [0, *sorted(cuts), len(TEXT)]
    translator = Translator({"http://127.0.0.1:5173": "http://p:9"}, with_aliases=True)
    assert streamed(translator.stream, [TEXT[a:b] for a, b in itertools.pairwise(ends)]) == TRANSLATED


@pytest.mark.parametrize(
    "page",
    [
        b"\xef\xbb\xbf<!doctype html>\r\n<!-- <head> --><HTML><HEAD>\r\n@<title>\x93\xfa</title></head><body>x",
        b"<!doctype html>@<p>No head",
        b"<html><head>@</head>",
        b"Only words@",
    ],
)
@pytest.mark.parametrize("size", [1, 1000])
def test_the_script_goes_first_in_the_head_and_no_other_byte_changes(page, size):
    sent = page.replace(b"@", b"")
    chunks = [sent[start : start + size] for start in range(0, len(sent), size)]
    assert streamed(lambda stream: with_script(stream, "@", str), chunks) == page


def test_a_policy_is_widened_only_by_our_own_folder():
    policy = "default-src 'none'; script-src 'self' 'unsafe-inline'; upgrade-insecure-requests"
    assert widened(policy, "http://p/_/", "n") == (
        "default-src http://p/_/ ws://p/_/; script-src 'self' 'unsafe-inline' http://p/_/"
    )


@pytest.mark.parametrize(
    ("said", "message"),
    [
        ({"site": "localhost:5173"}, "site: It is not a web address"),
        ({"site": "http://a:b@127.0.0.1/"}, "may not hold a user name or a password"),
        ({"expect": [{"path": "api/tickets"}]}, "beginning with a slash"),
        ({"expect": [{"path": "/x", "feilds": {}}]}, "Did you mean 'fields'"),
        ({"expect": [{"path": "/x", "fields": {"password": "x"}}]}, "Leave `password` out"),
        ({"expect": []}, "expect: It is missing"),
        ({"steps": [{"fill": {"selector": "#password", "text": "x"}}]}, "A password may not be in the file"),
        ({"reset": {}}, "Give either `url` or `command`"),
        ({"traps": ["popup", "consent-banner"]}, "does not combine"),
    ],
)
def test_a_mistake_in_the_file_is_named(desk_file, said, message):
    with pytest.raises(InputError, match=rf"ticket\.yaml:\d+: .*{message}"):
        read_scenario(desk_file(**said))
