import json
import os
import subprocess
import sys

import pytest

from probesite.sdk.goals import Goals
from tests.support import ROOT


def test_seeds_give_the_recorded_tasks_whatever_the_hash_seed_zone_and_locale():
    """If a change to a probe or a fixture was meant, raise the scenario's revision and run `make fingerprints`."""
    elsewhere = {"PYTHONHASHSEED": "271", "TZ": "Pacific/Kiritimati", "LC_ALL": "C", "PYTHONUTF8": "0"}
    command = [sys.executable, "-m", "tools.fingerprints", "--tasks"]
    printed = subprocess.check_output(command, cwd=ROOT, env={**os.environ, **elsewhere})
    assert json.loads(printed) == json.loads((ROOT / "tests/data/fingerprints.json").read_text())


def test_a_wording_that_cannot_be_read_back_is_refused():
    assert Goals("I owe {amount} to {payee}.").read("I owe £5 to Rosa Varga.") == {
        "amount": "£5",
        "payee": "Rosa Varga",
    }
    with pytest.raises(ValueError, match="cannot be read back"):
        Goals("I owe {payee} {amount}.")
