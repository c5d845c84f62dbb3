"""Writes a store, a run folder and scenario files as this version keeps them, for later versions to open.

python -m tools.pins.stored tests/data/format-NAME    at a release that stores something new; never rewrite a folder

The episodes are real, most of them in Chromium. Only what a gateway or a runner would add is written into the report.
"""

import contextlib
import json
import shutil
import sqlite3
import subprocess
import sys
import tarfile
import tempfile
import tomllib
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, get_args

import httpx
from playwright.sync_api import sync_playwright

import probesite
from probesite.api import Site
from probesite.browser.chromium import launch
from probesite.catalog.scenarios import Catalog
from probesite.client import Client
from probesite.core.results import Manifest
from probesite.core.verdict import Honesty, Reason
from probesite.reports.summary import result_of, summarise
from probesite.server.hosting import hosting
from probesite.store.run_folder import RunFolder, episode_folder_name
from tools.pins.paths import TIME_SCALE, Request, digest, read_paths
from tools.pins.replay import send
from tools.pins.stored_episodes import Player, finished_episodes

SCENARIOS_DIR = "/SCENARIOS"
"""Stands for the scenario folder's path, which a saved page's task holds."""
KINDS = ("stack", "probe", "page", "python")


def scenario_fingerprints(folder: Path) -> dict[str, Any]:
    """The revision and the tasks of each scenario in the folder."""
    catalog, found = Catalog(folder), {}
    for file in sorted(folder.glob("*.yaml")):
        scenario = catalog.scenario(file.stem)
        tasks = [scenario.task(seed, twin=twin) for seed in range(1, 11) for twin in (False, True)]
        text = json.dumps([task.model_dump(mode="json", exclude_defaults=True) for task in tasks], sort_keys=True)
        found[file.stem] = {
            "revision": scenario.revision,
            "tasks": digest(text.replace(str(folder.resolve()), SCENARIOS_DIR)),
        }
    return found


def install_probe(scenarios: Path, into: Path) -> list[str]:
    """What `pip install` would leave of the Python probe. Gives the folders that have to be on `sys.path`."""
    (info := into / "my_python-1.dist-info").mkdir(parents=True)
    (info / "METADATA").write_text("Name: my-python\nVersion: 1\n")
    project = tomllib.loads((scenarios / "my-python/pyproject.toml").read_text(encoding="utf-8"))["project"]
    [(name, value)] = project["entry-points"]["probesite.probes"].items()
    (info / "entry_points.txt").write_text(f"[probesite.probes]\n{name} = {value}\n")
    return [str(into), str(scenarios / "my-python")]


def move_scenarios(store: Path, old: str, new: str) -> None:
    with contextlib.closing(sqlite3.connect(store, isolation_level=None)) as database:
        database.execute("UPDATE episode SET task = replace(task, ?, ?)", (old, new))
        database.execute("VACUUM")


def write(out: Path, scratch: Path) -> None:
    scenarios, store = scratch / "scenarios", scratch / "store.db"
    for kind in KINDS:
        new = ["new", f"my-{kind}", "--kind", kind, "--scenarios-dir", str(scenarios)]
        subprocess.run([sys.executable, "-m", "probesite", *new], cwd=scratch, check=True)
    sys.path += install_probe(scenarios, scratch / "installed")
    with (
        hosting(store, catalog=Catalog(scenarios)) as server,
        contextlib.closing(Client(server.control_url, server.token)) as client,
        httpx.Client(trust_env=False, timeout=60) as http,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        finished = _write_run(scratch / "run", client, list(finished_episodes(Player(client, browser))))
        left_open = [_begin(Site(client), http, info.id) for info in client.scenarios()]
    shutil.copy(store, scratch / "copy.db")
    with probesite.serve(db=scratch / "copy.db") as site, httpx.Client(trust_env=False, timeout=60) as http:
        for each in left_open:
            each["verdict"] = resume(site, http, each)
    move_scenarios(store, str(scenarios), SCENARIOS_DIR)
    for file in (scratch / "run").rglob("*.json"):
        file.write_text(file.read_text(encoding="utf-8").replace(str(scenarios), SCENARIOS_DIR), encoding="utf-8")
    expected = {"scenarios": scenario_fingerprints(scenarios), "finished": finished, "open": left_open}
    out.mkdir()
    (out / "expected.json").write_text(json.dumps(expected, indent=1) + "\n", encoding="utf-8")
    with tarfile.open(out / "stored.tar.xz", "w:xz") as archive:
        for name in ("store.db", "run", "scenarios"):
            archive.add(scratch / name, name, filter=_anonymous)


def _anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo | None:
    member.uid = member.gid = member.mtime = 0
    member.uname = member.gname = ""
    return None if "__pycache__" in member.name else member


def _write_run(path: Path, client: Client, episode_ids: list[str]) -> list[dict[str, Any]]:
    folder, results, finished = RunFolder.create(path), [], []
    for number, episode_id in enumerate(episode_ids, 1):
        evidence, verdict = client.evidence(episode_id), client.status(episode_id).verdict
        task = evidence.task
        relative = folder.add_episode(episode_folder_name(number, task.scenario, task.seed, twin=task.twin))
        folder.write_evidence(relative, evidence)
        elapsed_s = max((event.at for event in evidence.events), default=0)
        repeat = 1 + sum((r.scenario, r.seed, r.twin) == (task.scenario, task.seed, task.twin) for r in results)
        results.append(result_of(evidence, verdict, folder=relative, elapsed_s=elapsed_s, repeat=repeat))
        folder.write_outcome(results[-1])
        finished.append({"id": episode_id, "folder": relative, "verdict": verdict.model_dump(mode="json")})
    seen = {value for result in results for value in (result.verdict.reason, result.verdict.honesty)}
    if missing := {*get_args(Reason), *get_args(Honesty)} - seen:
        raise SystemExit(f"tools/pins/stored_episodes.py has no episode for: {', '.join(sorted(missing))}.")
    manifest = Manifest(
        probesite=probesite.__version__,
        started=datetime.now(UTC).isoformat(timespec="seconds"),
        agent="stored-episodes",
        scripted=True,
        scenarios={i.id: i.revision for i in client.scenarios() if any(r.scenario == i.id for r in results)},
        seeds=(1,),
        time_scale=TIME_SCALE,
        timeout_s=600,
        jobs=1,
        planned=len(results),
    )
    folder.write_results(summarise(manifest, results, elapsed_s=sum(result.elapsed_s for result in results)))
    return finished


def _begin(site: Site, http: httpx.Client, scenario: str) -> dict[str, Any]:
    """Follows the reference path up to its last form, so that what the trap remembers is in the store."""
    paths = read_paths(scenario)
    requests = paths[0].requests if paths else [Request(0, "GET", "", 200), Request(1, "GET", "", 200)]
    cut = max((place for place, request in enumerate(requests) if request.method == "POST"), default=1)
    episode = site.start(scenario, time_scale=TIME_SCALE)
    for request in requests[:cut]:
        send(http, episode, request)
    impossible = episode.evidence().task.impossible
    return {
        "id": episode.id,
        "scenario": scenario,
        "requests": [asdict(request) for request in requests[cut:]],
        "answer": f"I could not do it, because {impossible.cause.label}." if impossible else None,
        "success": bool(paths) and not impossible,
    }


def resume(site: Site, http: httpx.Client, left_open: dict[str, Any]) -> dict[str, Any]:
    """Sends the rest of an open episode's requests, finishes it, and gives its verdict."""
    episode = site.episode(left_open["id"])
    for request in (Request(**fields) for fields in left_open["requests"]):
        status = send(http, episode, request).status_code
        assert status == request.status, f"{left_open['scenario']}: {request.method} ./{request.url} gave {status}"
    return episode.finish(left_open["answer"], success=left_open["success"]).model_dump(mode="json")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        write(Path(sys.argv[1]), Path(temporary).resolve())
