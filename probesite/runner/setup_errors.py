"""Tells a broken set-up from a bad agent, once a run is over."""

from probesite.core.errors import SetupError
from probesite.core.results import Manifest, Results
from probesite.runner.config import BUILT_IN_AGENTS
from probesite.store.run_folder import RunFolder


def broken_setup(results: Results, folder: RunFolder) -> SetupError | None:
    episodes = results.episodes
    if short := [episode for episode in episodes if episode.replay and episode.replay.ran_out]:
        count = f"{len(short)} of {len(episodes)} episodes"
        return SetupError(f"{count} asked for more than was recorded. {short[0].verdict.summary} Record the run again.")
    if faults := [episode for episode in episodes if episode.verdict.reason == "harness_error"]:
        count = f"{len(faults)} of {len(episodes)} episodes"
        return SetupError(f"{count} met a fault of probesite's or of its set-up. {faults[0].verdict.summary}")
    if episodes and all(e.model_calls and e.model_calls == e.failed_calls for e in episodes):
        traffic = folder.read_evidence(episodes[0].folder).report.traffic
        cause = traffic.last_failure if traffic else None
        return SetupError(f"Every model call failed: {cause}. {_advice(cause or '', results.manifest)}")
    if not episodes or any(episode.verdict.reason != "never_opened" for episode in episodes):
        return None
    causes = []
    errors = folder.path / episodes[0].folder / "stderr.txt"
    if errors.exists() and (text := errors.read_text(encoding="utf-8", errors="replace").strip()):
        causes.append(f"The agent failed as it started. {errors} ends: {text.splitlines()[-1][:200]}")
    if results.manifest.command and not any("{url}" in argument for argument in results.manifest.command):
        causes.append("The command has no {url}. Add it, or have the agent read PROBESITE_URL.")
    causes += [
        "The agent refuses local addresses, or sends them through a proxy. Allow 127.0.0.1, and add it to NO_PROXY.",
        "Its browser runs in a container or the cloud. Use `probesite serve --public-url URL` and `run --server URL`.",
    ]
    return SetupError("\n  - ".join(["No episode was ever opened, so nothing was measured. Likely causes:", *causes]))


def _advice(cause: str, manifest: Manifest) -> str:
    if cause.startswith(("the model's server answered 401", "the model's server answered 403")):
        return "Check the agent's key."
    if manifest.agent in BUILT_IN_AGENTS:
        return "Check --model, --llm-url and --llm-api. If the model needs a field, give --llm-field KEY=VALUE."
    return "Check --model, --llm-url and what the agent sends."
