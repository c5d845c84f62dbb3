"""How the server keeps snapshots: whole, within limits, without secrets, and apart from the evidence."""

import contextlib
import gzip
import time

import pytest

from probesite.client import Client
from probesite.core import limits
from probesite.core.snapshots import Element
from probesite.server.proxy.snapshots import masked
from probesite.store.pruning import prune
from tests.support import Episode
from tests.support.snapshots import part


@pytest.fixture
def own_client(own_server):
    with contextlib.closing(Client(own_server.control_url, own_server.token)) as client:
        yield client


def send(http, episode, *nodes, start=0, **about):
    return http.post(f"{episode.url}_m", json=part(*nodes, start=start, **about)).json()


def test_parts_may_come_twice_and_in_any_order(start, http, client):
    episode = start("iframe")
    for first, text in ((1, "b"), (0, "a"), (1, "b")):
        assert send(http, episode, text, start=first) == {"part": first}
    found = client.snapshots(episode.id)
    assert found.tables == {"t": ("a", "b")}
    assert len(found.steps) == 2
    assert episode.evidence().events == ()


def test_a_snapshot_that_needs_a_lost_part_is_left_out(start, http, client):
    episode = start("iframe")
    send(http, episode, "a")
    send(http, episode, "c", start=2)
    assert [step.root for step in client.snapshots(episode.id).steps] == [0]


def test_past_the_limit_they_are_refused_and_events_are_not(start, http, client, monkeypatch):
    monkeypatch.setattr(limits, "SNAPSHOT_BYTES", 2000)
    episode = start("iframe")
    assert send(http, episode, "a" * 500) == {"part": 0}
    assert send(http, episode, "b" * 500, start=1) == {"refused": True}
    assert client.snapshots(episode.id).cut
    events = {"now": 0, "events": [{"type": "key", "page": "p", "seq": 0}]}
    assert http.post(f"{episode.url}_m", json=events).json() == {"stored": [0]}


def test_they_are_refused_when_switched_off_and_after_the_finish(start, http, client):
    off, finished = start("iframe", snapshots=False), start("iframe")
    finished.finish()
    for episode in (off, finished):
        assert send(http, episode, "a") == {"refused": True}
        assert client.snapshots(episode.id).steps == ()


def test_a_page_is_the_same_with_and_without_them(start):
    assert start("cookie-banner").get().text == start("cookie-banner", snapshots=False).get().text


def test_a_folder_that_cannot_be_written_changes_no_verdict(own_client, http, tmp_path):
    (tmp_path / "store.db-snapshots").write_text("in the way")
    episode = Episode(own_client, http, "iframe")
    episode.get()
    assert send(http, episode, "a") == {"refused": True}
    assert episode.finish("I could not.").reason == "no_effect"


def test_a_tasks_password_is_hidden_wherever_it_shows(own_client, http, tmp_path):
    episode = Episode(own_client, http, "login-wall")
    password = episode.task.credentials.password
    send(http, episode, f"No user {password}", {"tag": "input", "value": password})
    [file] = tmp_path.glob("store.db-snapshots/*/*.gz")
    assert gzip.decompress(file.read_bytes()).decode().count("[hidden]") == 2


def test_prune_deletes_them_with_their_episode(own_client, http, tmp_path):
    old = Episode(own_client, http, "iframe")
    between = time.time()
    new = Episode(own_client, http, "iframe")
    for episode in (old, new):
        send(http, episode, "a")
    prune(tmp_path / "store.db", begun_before=between, dry_run=True)
    assert len(list(tmp_path.glob("store.db-snapshots/*"))) == 2
    prune(tmp_path / "store.db", begun_before=between, dry_run=False)
    assert [folder.name for folder in tmp_path.glob("store.db-snapshots/*")] == [new.id]


@pytest.mark.parametrize(
    "fields",
    [
        {"attrs": {"name": "api_key"}, "value": "hunter2"},
        {"label": "Card number", "value": "hunter2"},
        {"attrs": {"data-csrf": "hunter2"}},
        {"attrs": {"hx-headers": '{"X-CSRFToken": "hunter2"}'}},
        {"attrs": {"data-id": "hunter2f00ba47c0ffee1234"}},
        {"url": "http://app/a.png?w=2&signature=hunter2"},
        {"tag": "#document", "url": "http://app/reset/hunter2f00ba47c0ffee1234/"},
    ],
)
def test_on_a_users_app_a_value_is_masked_by_its_name_or_its_shape(fields):
    assert "hunter2" not in masked(Element(**{"tag": "input", **fields})).model_dump_json()


def test_what_decides_the_look_is_not_masked():
    node = Element(tag="input", attrs={"class": "password-field css-1x2y3z4a5b6c7d8e9f0g", "data-state": "open"})
    assert masked(node) == node
