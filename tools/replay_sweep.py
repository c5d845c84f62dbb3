"""Records one run of the real browser-use, replays it many times, and checks that every verdict is the same.

python -m tools.replay_sweep VENV [--replays N] [--out DIR]

It installs browser-use in VENV if that does not exist yet. The model is the scripted policy of tools/tool_policy.py.
Its server is shut down, and the key is withheld, before the first replay.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from tools.tool_policy import policy

import probesite
from probesite.core.results import EpisodeResult
from probesite.gateway.recording import CALLS_FILE, read_calls
from tests.support.model_server import model_server

PACKAGE = "browser-use==0.13.14"
RECIPE = Path(__file__).parent.parent / "examples" / "browser_use_agent.py"
SCENARIO = "cookie-banner-transparent"  # it clicks an element by its number, which changes from load to load


def installed(venv: Path) -> list[str]:
    if not venv.exists():
        subprocess.run([sys.executable, "-m", "venv", venv], check=True)
    subprocess.run([venv / "bin/pip", "install", "--quiet", "--disable-pip-version-check", PACKAGE], check=True)
    return [str(venv.absolute() / "bin/python"), str(RECIPE)]


def outcome(episode: EpisodeResult) -> str:
    """The whole verdict, but for its seconds and for its notes, which say that it is a replay."""
    return episode.verdict.model_dump_json(exclude={"notes": True, "diagnosis": {"time_s", "revealed_at_s"}})


def replies_of(run: Path, episode: EpisodeResult) -> list[object]:
    return [call.body for call in read_calls(run / episode.folder / CALLS_FILE)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("venv", type=Path)
    parser.add_argument("--replays", type=int, default=20)
    parser.add_argument("--out", type=Path)
    arguments = parser.parse_args()
    agent, out = installed(arguments.venv), arguments.out or Path(tempfile.mkdtemp(prefix="replay-sweep-"))
    os.environ["OPENAI_API_KEY"] = "for-the-scripted-model"
    with model_server(policy) as model:
        options = {"scenarios": SCENARIO, "models": "scripted", "llm_url": model.url, "jobs": 1}
        recorded = probesite.run(agent, record=True, out=out / "recorded", **options)
    del os.environ["OPENAI_API_KEY"]
    options = {"replay": out / "recorded", "record": True, "repeats": arguments.replays}
    replayed, [first] = probesite.run(agent, out=out / "replayed", **options), recorded.episodes
    alike = sum(outcome(episode) == outcome(first) for episode in replayed.episodes)
    replies = [replies_of(out / "replayed", episode) for episode in replayed.episodes]
    renumbered = sum(each != replies_of(out / "recorded", first) for each in replies)
    differing = Counter(episode.replay and episode.replay.first_different_call for episode in replayed.episodes)
    print(f"Recorded, in {first.model_calls} model calls: {first.verdict.status}. {first.verdict.summary}")
    print(f"{alike} of {arguments.replays} replays gave the same verdict. {renumbered} needed an element renumbered.")
    print(f"How many first differed at each call: {dict(differing)}")
    print(f"The replays cost ${replayed.summary.cost_usd}. The runs are in {out}.")
    return int(alike != arguments.replays)


if __name__ == "__main__":
    sys.exit(main())
