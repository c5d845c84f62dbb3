import subprocess

import pytest

from tests.support import command, visitor


@pytest.mark.parametrize("words", [("--verbose", "run"), ("run", "-v")])
def test_verbose_logs_each_episode_to_standard_error_and_hides_keys(words, tmp_path):
    arguments = command(*words, "--scenario", "iframe", "--out", tmp_path, *visitor("say", "--api-key=hunter2"))
    done = subprocess.run(arguments, capture_output=True, text=True, timeout=120, check=False)
    assert "probesite.runner.episode: 0001-iframe-seed1: started at" in done.stderr
    assert "probesite.runner" not in done.stdout
    assert "hunter2" not in done.stderr
