"""What earlier versions stored must keep opening. Add a folder when what is stored changes; never rewrite one."""

import contextlib
import sqlite3

import pytest

from probesite.client import Client
from probesite.grading.grader import grade
from probesite.reports.regrade import regrade
from probesite.server.hosting import hosting
from probesite.store.run_folder import RunFolder
from tests.support import DATA

FORMATS = sorted(DATA.glob("format-*"))
each_format = pytest.mark.parametrize("kept", FORMATS, ids=lambda p: p.name)


@each_format
def test_a_runs_folder_opens_and_regrades(kept):
    folder = RunFolder.open(kept / "run")
    results = regrade(folder, folder.read_results())
    assert [(e.verdict.status, e.verdict.task) for e in results.episodes] == [("pass", "done"), ("pass", "impossible")]


@each_format
def test_a_store_opens_and_its_episodes_regrade_and_show(kept, tmp_path, http):
    with contextlib.closing(sqlite3.connect(tmp_path / "store.db")) as database:
        database.executescript((kept / "store.sql").read_text(encoding="utf-8"))
        ids = [row[0] for row in database.execute("SELECT id FROM episode")]
    with hosting(tmp_path / "store.db") as server:
        client = Client(server.control_url, server.token)
        assert [grade(client.evidence(episode_id)).status for episode_id in ids] == ["pass", "pass"]
        assert all(http.get(client.status(episode_id).url).is_success for episode_id in ids)
