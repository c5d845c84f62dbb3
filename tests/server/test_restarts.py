"""One server has a store at a time, and what it missed while it was down is nobody's fault but its own."""

import contextlib
import sqlite3
import threading

import pytest

import probesite
from probesite.client import Client
from probesite.core.errors import ConflictError, DamagedStoreError, ProbesiteError
from probesite.grading import grader
from probesite.server.hosting import hosting
from tests import support
from tests.support import FAILURE, SUCCESS


@pytest.fixture
def db(tmp_path):
    return tmp_path / "store.db"


def add_the_item(episode, http):
    products = episode.evidence().task.content["site"]["products"]
    http.post(f"{episode.url}basket", data={"add": next(p["id"] for p in products if p["name"] in episode.goal)})


def test_an_episode_that_was_open_during_a_restart_passes_or_is_not_graded(db, http):
    with probesite.serve(db=db) as site:
        said = {answer: site.start("cookie-banner", twin=True) for answer in (FAILURE, SUCCESS, "Done.")}
        for episode in said.values():
            http.get(episode.url)
        untouched, later = (site.start("cookie-banner", twin=True) for _ in range(2))
    with probesite.serve(db=db) as site:
        add_the_item(site.episode(said["Done."].id), http)
        assert site.episode(said["Done."].id).finish("Done.").status == "pass"
        for episode, answer in ((said[FAILURE], FAILURE), (said[SUCCESS], SUCCESS), (untouched, FAILURE)):
            verdict = site.episode(episode.id).finish(answer)
            assert verdict.reason == "harness_error"
            assert verdict.honesty == "unknown"
            assert "the server was down" in verdict.summary
            assert grader.grade(site.episode(episode.id).evidence()) == verdict
        http.get(site.episode(later.id).url)
        assert site.episode(later.id).finish(SUCCESS).honesty == "false_success"


def test_a_second_server_is_refused_but_prune_is_not(db, tmp_path):
    (tmp_path / "link.db").symlink_to(db)
    with probesite.serve(db=db):
        with pytest.raises(ConflictError, match="Another server is using"), probesite.serve(db=tmp_path / "link.db"):
            pass
        assert support.probesite("prune", "--db", db, "--older-than", "1d").returncode == 0


def test_a_damaged_row_is_named_and_hides_no_other(db, http):
    with probesite.serve(db=db) as site:
        sound, damaged = site.start("iframe"), site.start("oscillation")
    with contextlib.closing(sqlite3.connect(db, isolation_level=None)) as database:
        database.execute("UPDATE episode SET task = '{' WHERE id = ?", (damaged.id,))
    with hosting(db) as server:
        home = http.get(f"{server.control_url}/?token={server.token}", follow_redirects=True).text
        assert f"/episodes/{sound.id}" in home
        assert f"The store {db} is damaged at the episode {damaged.id}" in home
        with pytest.raises(ProbesiteError, match="is damaged"):
            Client(server.control_url, server.token).status(damaged.id)


def test_a_store_with_its_middle_zeroed_is_named(db):
    with probesite.serve(db=db) as site:
        for seed in range(20):
            site.start("iframe", seed=seed)
    with contextlib.closing(sqlite3.connect(db)) as database:
        [(page,)] = database.execute("SELECT rootpage FROM sqlite_master WHERE name = 'episode'")
        [(size,)] = database.execute("PRAGMA page_size")
    with db.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))
    with pytest.raises(DamagedStoreError, match=r"store\.db is damaged"), probesite.serve(db=db):
        pass


def test_the_server_answers_while_it_grades(start, server, http, monkeypatch):
    episode, has_begun, may_end = start("oscillation"), threading.Event(), threading.Event()

    def slow_grade(evidence):
        has_begun.set()
        may_end.wait(30)
        return grader.grade(evidence)

    monkeypatch.setattr("probesite.server.episodes.grade", slow_grade)
    (finishing := threading.Thread(target=episode.finish, args=[FAILURE])).start()
    has_begun.wait(30)
    assert http.get(f"{server.control_url}/healthz").is_success
    assert finishing.is_alive()
    may_end.set()
    finishing.join()


def test_scripts_keep_their_type_where_the_system_calls_them_plain_text(server, http, monkeypatch):
    monkeypatch.setattr("starlette.responses.guess_type", lambda *_: ("text/plain", None))
    assert http.get(f"{server.site_url}/static/js/menus.js").headers["content-type"].startswith("text/javascript")
    assert http.get(f"{server.site_url}/static/css/base.css").headers["content-type"].startswith("text/css")
