"""What `new` writes, through `check` and `run`; and every stack of obstacles."""

import itertools
import json
import os
import tomllib
from typing import get_args

import jsonschema
import pytest
import yaml

from probesite.checks import CheckedScenario, cases_for, run_checks
from probesite.core.errors import InputError
from probesite.probes.hidden import APPS, ObstacleName
from probesite.server.connection import connect
from tests.support import ROOT, probesite, probesite_process
from tests.support.scenario_files import catalog_of


def test_what_new_writes_passes_check_and_runs(tmp_path):
    for kind in ("stack", "probe", "page", "python"):
        assert probesite("new", f"my-{kind}", "--kind", kind, cwd=tmp_path).returncode == 0
    folder = tmp_path / "my-scenarios"
    assert "already there" in probesite("new", "my-page", cwd=tmp_path).stderr
    schema = json.loads((folder / "scenario.schema.json").read_text())
    for path in folder.glob("*.yaml"):
        jsonschema.validate(yaml.safe_load(path.read_text()), schema)
    # What `pip install` would leave, from the package's own entry point.
    package = folder / "my-python"
    [(name, value)] = tomllib.loads((package / "pyproject.toml").read_text())["project"]["entry-points"][
        "probesite.probes"
    ].items()
    (package / "mine-1.dist-info").mkdir()
    (package / "mine-1.dist-info/METADATA").write_text("Name: mine\nVersion: 1\n")
    (package / "mine-1.dist-info/entry_points.txt").write_text(f"[probesite.probes]\n{name} = {value}\n")
    here = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": os.pathsep.join(map(str, (package, ROOT)))}}

    checked = probesite_process("check", "--scenario", "my-python", "--scenario", "my-page", "--seeds", "1", **here)
    assert checked.returncode == 0
    assert checked.stdout.splitlines()[-1] == "2 of 2 scenarios keep the contract."
    assert "ok    my-python  (21 passed, 2 not applicable)" in checked.stdout
    assert "not applicable: trap_is_there. Its probe declares that it has no trap." in checked.stdout

    module = package / name / "__init__.py"
    module.write_text(module.read_text().replace("topic = dice.pick(topics)", 'topic = topics[0] = "bees"'))
    broken = probesite_process("check", "--scenario", "my-python", "--seeds", "1", **here)
    assert broken.returncode == 1
    assert "One answer is right on 50 of 50 seeds" in broken.stdout

    probesite_process(
        "run", "--scenarios-dir", folder, "--scenario", "my-page", "--agent", "naive", "--out", "run", **here
    )
    folder.rename(tmp_path / "gone")
    episodes = json.loads(probesite("regrade", "run", "--json", cwd=tmp_path).stdout)["episodes"]
    assert [episode["verdict"]["reason"] for episode in episodes] == ["clicked_cover"]


STACKS = [
    *itertools.combinations(get_args(ObstacleName), 2),
    ("popup", "delayed", "hover_menu", "offscreen"),
    ("popup", "collapsed", "offscreen"),
]


@pytest.mark.sweep
@pytest.mark.parametrize("names", STACKS, ids="+".join)
def test_every_stack_keeps_the_contract_or_is_refused(tmp_path, browser, names):
    try:
        catalog = catalog_of(tmp_path, f"app: {APPS[STACKS.index(names) % len(APPS)]}\nobstacles: {list(names)}")
    except InputError as error:
        assert "does not stack" in str(error)
        return
    with connect(catalog=catalog) as client:
        results = run_checks(CheckedScenario(catalog.scenario("mine"), client, browser, cases_for([1, 2, 3, 4])))
    assert [result for result in results if result.status == "failed"] == []
