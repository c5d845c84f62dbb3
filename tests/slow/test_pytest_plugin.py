"""The pytest plug-in, in a pytest of its own."""

import subprocess
import sys

from tests.support import ROOT

EXAMPLE = ROOT / "examples/test_with_pytest.py"


def run_pytest(folder, source, *flags):
    (folder / "test_it.py").write_text(source)
    command = [sys.executable, "-m", "pytest", "-v", "--strict-markers", *flags]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False).stdout


def test_the_example_runs_beside_pytest_playwright_under_xdist(tmp_path):
    printed = run_pytest(tmp_path, EXAMPLE.read_text(), "-n", "2")
    assert "4 passed" in printed, printed
    assert "below-the-fold-seed2-twin" in printed


def test_a_failure_gives_the_verdicts_sentence_and_a_bad_marker_its_cause(tmp_path):
    source = (
        "import pytest\n@pytest.mark.probesite({})\ndef test_it(probesite_episode): probesite_episode.assert_passes()"
    )
    printed = run_pytest(tmp_path, source.format("suite='variants'"), "--probesite-seeds", "7,8")
    assert "12 failed" in printed
    assert "never opened the page" in printed
    assert "Did you mean 'iframe'" in run_pytest(tmp_path, source.format("'ifram'"))
