"""What the dashboard's server keeps, and what it refuses to do twice."""

import contextlib
import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from bs4 import BeautifulSoup

from probesite.server.control.paging import Paging
from tests.support import SUCCESS, probesite, results_in
from tests.support.dashboard import Restartable, failed_run


@pytest.fixture
def served(tmp_path):
    with contextlib.closing(Restartable(tmp_path)) as served:
        yield served


@pytest.fixture
def person(served):
    with httpx.Client(base_url=served.url, follow_redirects=True, trust_env=False, timeout=60) as person:
        person.get(served.link)
        yield person


def begin(person, **form):
    """The pass's id, and its first episode's path."""
    url = person.post("/passes", data={"suite": "smoke", "seed": 1, **form}).url
    return url.params["guided"], url.path


def text_of(response):
    return " ".join(BeautifulSoup(response.text, "html.parser").get_text().split())


def test_a_sign_in_outlasts_a_restart_but_not_a_change_of_a_given_token(served, person, tmp_path):
    old_link, [(name, cookie)] = served.link, person.cookies.items()
    served.close()
    served.start()
    assert person.get("/runs").status_code == 200
    assert httpx.get(old_link, trust_env=False).status_code == 401
    kept = (tmp_path / "store.db-sign-ins").read_text().strip()
    assert cookie not in kept
    assert httpx.get(served.url, headers={"Cookie": f"{name}={kept}"}, trust_env=False).status_code == 401
    served.close()
    served.start(token="chosen")
    assert person.get("/runs").status_code == 401


def test_one_form_sent_twice_begins_one_pass_and_ends_as_one_run(served, person):
    with ThreadPoolExecutor(2) as pool:
        [(guided, episode)] = set(pool.map(lambda _: begin(person, form_key="k"), range(2)))
        assert begin(person, form_key="k", seed=2)[0] != guided
        person.post(f"{episode}/finish", data={"guided": guided})
        (served.runs / guided / "episodes").mkdir(parents=True)  # as an ending that was cut short leaves it
        ended = list(pool.map(lambda _: person.post(f"/passes/{guided}", data={"end": True}), range(2)))
    assert [response.status_code for response in ended] == [200, 200]
    assert results_in(served.runs / guided)["summary"]["total"] == 1


def test_a_correction_after_the_end_of_a_pass_reaches_its_run(served, person):
    guided, episode = begin(person)
    person.post(f"{episode}/finish", data={"guided": guided, "answer": "Hm."})
    person.post(f"/passes/{guided}", data={"end": True})
    assert "This episode is in its run" in text_of(person.post(f"{episode}/correction", data={"claim": "success"}))
    assert results_in(served.runs / guided)["summary"]["false_success"] == 1


def test_a_pass_with_nothing_finished_leaves_no_run(served, person):
    guided, episode = begin(person)
    assert "it left no run" in text_of(person.post(f"/passes/{guided}", data={"end": True}))
    assert not served.runs.exists()
    assert "This pass has ended. It has no run" in text_of(person.get(episode))
    assert person.post(f"/passes/{guided}/delete").status_code == 409


def test_episodes_are_searched_and_a_damaged_one_breaks_no_page(served, person, tmp_path):
    guided, first = begin(person)
    person.post(f"{first}/finish", data={"guided": guided})
    with contextlib.closing(sqlite3.connect(tmp_path / "store.db", isolation_level=None)) as database:
        database.execute("INSERT INTO guided_pass VALUES ('bad', 1, '{')")
        database.execute("UPDATE episode SET task = '{' WHERE rowid = 2")
    served.close()
    served.start()
    assert "is damaged" in person.get("/episodes").text
    assert "1 of 7 finished" in person.get("/").text
    assert person.get(first).status_code == 200
    assert "Waiting for the agent" in (waiting := text_of(person.post(f"/passes/{guided}")))
    assert "will not be graded" not in waiting
    assert re.findall(r'href="(/episodes/\w+)', person.get("/episodes?q=FAIL+never").text) == [first]
    assert "No episodes match" in text_of(person.get("/episodes?q=%25"))


def test_runs_are_listed_and_compared_by_their_start_whatever_was_written_last(served, person):
    for name, day in (("b-old", 1), ("a-new", 2)):
        failed_run(served.runs / name, started=f"2026-01-0{day}T00:00:00+00:00")
    person.post("/runs/b-old/lenses/recovery", data={"score": "1"})
    assert re.findall(r'href="/runs/([\w-]+)', person.get("/runs").text) == ["a-new", "b-old"]
    for asked in (["a-new", "b-old"], ["b-old", "a-new"]):
        assert "1 b-old · 2 a-new" in text_of(person.get("/compare", params={"run": asked}))


def test_a_run_is_named_by_its_script_and_never_by_inline_code(served, person):
    failed_run(served.runs / "one", command=["sh", "-c", "curl $0 >/dev/null; echo Done"])
    failed_run(served.runs / "two", command=["python", "agents/mine.py", "-c", "fast"])
    assert {cell.text for cell in BeautifulSoup(person.get("/runs").text, "html.parser").select("td[title]")} == {
        "sh",
        "mine.py",
    }


def test_a_note_with_no_score_is_kept_and_changes_no_score(served, person):
    folder = failed_run(served.runs / "run")
    before = results_in(folder)["summary"]["profile"]
    person.post("/runs/run/lenses/verification", data={"note": "Look again"})
    probesite("regrade", folder)
    after = results_in(folder)["summary"]["profile"]
    assert after["lenses"]["verification"]["score"] == before["lenses"]["verification"]["score"] == 0
    assert "A person's note: Look again" in (folder / "summary.md").read_text()
    assert "Scored by a person" not in person.get("/runs/run").text
    person.post("/runs/run/lenses/verification", data={"note": " "})
    assert results_in(folder)["given_scores"] == {}


def test_an_episodes_page_has_the_end_of_its_output_and_links_to_the_whole(served, person):
    episode = failed_run(served.runs / "run") / "episodes/0001-cookie-banner-seed1"
    (episode / "stdout.txt").write_text(f"first\n{'.' * 60_000}\n\x1b[32m<b>{SUCCESS}</b>\x1b[0m")
    (episode / "stderr.txt").write_bytes(b"caf\xe9")
    page = f"/runs/run/episodes/{episode.name}"
    out, errors = (each.text for each in BeautifulSoup(person.get(page).text, "html.parser").select(".printed"))
    assert out.endswith(f"\n<b>{SUCCESS}</b>")
    assert "first" not in out
    assert errors == "caf\ufffd"
    whole = person.get(f"{page}/output/stdout.txt")
    assert whole.text.startswith("first")
    assert whole.headers["content-type"].startswith("text/plain")
    assert person.get(f"{page}/output/evidence.json").status_code == 404


@pytest.mark.parametrize(
    ("asked", "items"),
    [
        (Paging(page=2), ["c", "Ab"]),
        (Paging(page=9), ["ba"]),
        (Paging(page=-1), ["a", "b"]),
        (Paging("B a"), ["Ab", "ba"]),
    ],
)
def test_paging(asked, items):
    assert asked.of(["a", "b", "c", "Ab", "ba"], 2, str).items == items
