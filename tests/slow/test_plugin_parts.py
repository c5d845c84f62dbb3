"""A package of the user's offers a flow and a trap, and a scenario file uses them with ours."""

import os
import re

from tests.support import ROOT, probesite_process, results_in
from tests.support.manual import blocks

ENTRY_POINTS = "[probesite.traps]\nbusy = my_traps:Busy\n[probesite.flows]\nmine = my_flows:FLOW\n"


def test_the_guides_trap_and_a_copy_of_a_flow_run_beside_a_built_in_trap(tmp_path):
    (info := tmp_path / "mine-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: mine\nVersion: 1\n")
    (info / "entry_points.txt").write_text(ENTRY_POINTS)
    [trap] = [code for language, code in blocks("docs/guides/gauntlet.md") if language == "python"]
    (tmp_path / "my_traps.py").write_text(trap)
    flow = (ROOT / "probesite/apps/flows/pay_a_bill.py").read_text()
    (tmp_path / "my_flows.py").write_text(re.sub(r'name = "pay-a-bill"', 'name = "my-bill"', flow))
    (tmp_path / "own").mkdir()
    (tmp_path / "own/bill.yaml").write_text("flow: my-bill\ntraps: [busy, consent-banner]")

    flags = ["--agent", "reference", "--scenarios-dir", "own", "--scenario", "bill", "--out", "run"]
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join([str(tmp_path), str(ROOT)])}
    assert probesite_process("run", *flags, cwd=tmp_path, env=environment).returncode == 0

    verdict = results_in(tmp_path / "run")["episodes"][0]["verdict"]
    assert verdict["status"] == "pass"
    assert {trap["id"]: trap["state"] for trap in verdict["traps"]} == {
        "consent-banner@bill": "passed",
        "busy@pay": "passed",
    }
