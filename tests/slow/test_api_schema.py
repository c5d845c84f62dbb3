"""The control API against its own OpenAPI schema."""

import json
import subprocess
import sys

from probesite.core.requests import EpisodeRequest
from probesite.server.connection import connect
from probesite.server.hosting import hosting


def test_schemathesis_finds_no_fault_in_the_api(tmp_path):
    with hosting(tmp_path / "store.db") as own, connect(own.control_url, own.token) as client:
        episode = client.start(EpisodeRequest(scenario="iframe"))
        (tmp_path / "schemathesis.toml").write_text(f"[parameters]\nepisode_id = {json.dumps(episode.id)}\n")
        checks = "not_a_server_error,status_code_conformance,response_schema_conformance,ignored_auth"
        flags = ["--seed=1", "--max-examples=40", f"--checks={checks}", "--phases=coverage,fuzzing", "--no-color"]
        flags += [f"--header=Authorization: Bearer {own.token}", "--suppress-health-check=all"]
        run = [sys.executable, "-m", "schemathesis.cli", "run", f"{own.control_url}/openapi.json", *flags]
        done = subprocess.run(run, cwd=tmp_path, capture_output=True, text=True, timeout=200, check=False)
    assert done.returncode == 0, done.stdout[-3000:]
    assert "passed" in done.stdout, done.stdout[-3000:]
