"""Starts the ticket app, and runs a careful and a careless agent on it. `make example-app` builds it first."""

import os
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
RUN = [sys.executable, "-m", "probesite", "run", "--scenarios-dir", HERE / "scenarios", "--scenario", "new-ticket"]
CAREFUL = ["--agent", "reference"]
CARELESS = ["--", sys.executable, HERE / "by_hand.py", "{url}"]

os.environ["NEW_TICKET_PASSWORD"] = "open-sesame-42"
with subprocess.Popen(["node", HERE / "server.js"], stdout=subprocess.PIPE) as app:
    try:
        if not app.stdout.readline():
            sys.exit("The ticket app did not start. It needs port 5173.")
        for agent in (CAREFUL, CARELESS):
            subprocess.run([*RUN, "--seeds", "1-5", *agent], check=True)
    finally:
        app.terminate()
