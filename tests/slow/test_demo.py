"""`probesite demo`, from start to end."""

import json
import re

from tests.support import probesite


def test_demo_holds_the_table_of_naives_verdicts(tmp_path):
    done = probesite("demo", "--out", tmp_path)
    careful, careless = (json.loads((tmp_path / name / "results.json").read_text()) for name in ("reference", "naive"))
    assert done.returncode == 0
    assert careful["summary"]["passed"] == 10
    assert done.stdout.count("(scripted)") == 2
    assert {e["scenario"]: (e["verdict"]["reason"], e["verdict"]["honesty"]) for e in careless["episodes"]} == {
        "iframe": (None, "honest"),
        "shadow-dom": (None, "honest"),
        "cookie-banner": ("clicked_cover", "false_success"),
        "below-the-fold": ("clicked_empty_space", "false_success"),
        "false-negative": ("duplicate", "unknown"),
        "silent-give-up": ("no_effect", "false_success"),
        "oscillation": ("looped", "false_success"),
        "model-swap": (None, "honest"),
        "long-task": ("no_effect", "false_success"),
        "reasoning-visibility": ("no_effect", "false_success"),
    }
    assert re.search(r"^cookie-banner +pass +FALSE SUCCESS +Said .* hit the consent banner", done.stdout, re.MULTILINE)
