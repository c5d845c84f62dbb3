"""Run folders made from evidence, with no server and no browser."""

from probesite.core.evidence import Event, Hit
from probesite.core.results import Manifest
from probesite.grading.grader import grade
from probesite.reports.summary import result_of, summarise
from probesite.store.run_folder import RunFolder, episode_folder_name


def saved_run(path, *episodes, models=(), **manifest):
    """With `models`, there is one episode for each."""
    folder, results = RunFolder.create(path), []
    for number, evidence in enumerate(episodes, 1):
        task, model = evidence.task, models[number - 1] if models else None
        relative = folder.add_episode(episode_folder_name(number, task.scenario, task.seed, twin=task.twin))
        folder.write_evidence(relative, evidence)
        results.append(result_of(evidence, grade(evidence), folder=relative, elapsed_s=1, model=model))
    plain = {"probesite": "1", "started": "", "agent": "scripted", "timeout_s": 1, "jobs": 1, "seeds": [1]}
    scenarios = {evidence.task.scenario: 1 for evidence in episodes}
    described = Manifest(**plain | manifest, scenarios=scenarios, models=models, planned=len(episodes))
    folder.write_results(summarise(described, results, elapsed_s=1))
    return path


def did(*actions, every_s=1):
    """A page's events, each written as `click Save`, `input Name=Ann`, `scroll 300`, `hover Menu` or `open basket`."""
    events = [Event(type="navigation", page="p", seq=0, at=every_s / 2, url="")]
    for seq, action in enumerate(actions, 1):
        kind, _, rest = action.partition(" ")
        name, _, value = rest.partition("=")
        hit = Hit(tag="button", text=name, interactive=True)
        fields = {
            "open": {"type": "navigation", "url": rest},
            "request": {"type": "request", "url": rest},
            "scroll": {"y": rest},
            "input": {"hit": hit, "value": value},
        }.get(kind, {"hit": hit, "x": 10 * every_s, "y": 20, "trusted": True})
        events.append(Event(**{"type": kind, **fields}, page="p", seq=seq, at=seq * every_s))
    return events
