import json
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_seeds_give_the_recorded_tasks_whatever_the_hash_seed_zone_and_locale():
    """If a change to a probe or a fixture was meant, raise the scenario's revision and run tools/fingerprints.py."""
    elsewhere = {"PYTHONHASHSEED": "271", "TZ": "Pacific/Kiritimati", "LC_ALL": "C", "PYTHONUTF8": "0"}
    printed = subprocess.check_output([sys.executable, ROOT / "tools/fingerprints.py"], env={**os.environ, **elsewhere})
    assert json.loads(printed) == json.loads((ROOT / "tests/data/fingerprints.json").read_text())
