"""Every built-in scenario keeps the whole contract, and no check has nothing to examine unless that is expected."""

import pytest

from probesite.checks import CHECKS, TASK_CHECKS, Case, CheckedScenario, run_checks
from tests.support import CATALOG, LARGEST, SCENARIOS, SMALLEST, probesite, probesite_process
from tests.support.contract import surprises

PAGE_CHECKS = [check for check in CHECKS if check not in TASK_CHECKS]  # tests/browser/ runs the others


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_in_the_smallest_window(scenario, client, browser):
    cases = [Case(1, size=SMALLEST), Case(2, twin=True)]
    assert surprises(CheckedScenario(CATALOG.scenario(scenario), client, browser, cases), PAGE_CHECKS) == []


@pytest.mark.sweep
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_in_the_largest_window(scenario, client, browser):
    cases = [Case(2, size=LARGEST), Case(1, twin=True)]
    results = run_checks(CheckedScenario(CATALOG.scenario(scenario), client, browser, cases), PAGE_CHECKS)
    assert [result for result in results if result.status == "failed"] == []


def test_the_starters_that_are_one_file_keep_the_contract(tmp_path):
    """tests/cli/ checks the other two."""
    for kind in ("stack", "probe"):
        assert probesite("new", f"my-{kind}", "--kind", kind, cwd=tmp_path).returncode == 0
    checked = probesite_process("check", "--seeds", "1", cwd=tmp_path)
    assert checked.stdout.splitlines()[-1] == "2 of 2 scenarios keep the contract."
