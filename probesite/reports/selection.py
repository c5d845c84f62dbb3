"""Finds the episodes of a run that `--task` names."""

import re

from probesite.core.errors import InputError, NotFoundError, unknown
from probesite.core.results import EpisodeResult, Results


def episodes_named(results: Results, task: str) -> list[EpisodeResult]:
    """`SCENARIO:SEED` names every attempt at that task but its twin. A folder's name is one episode."""
    name = task.rstrip("/").rpartition("/")[2]
    by_task = [e for e in results.episodes if f"{e.scenario}:{e.seed}" == task and not e.twin]
    if found := by_task or [e for e in results.episodes if e.folder.rpartition("/")[2] == name]:
        return found
    if not re.fullmatch(r".+:[0-9]+", task):
        raise InputError(f"Bad --task {task!r}. Write it like cookie-banner:1, or give an episode's folder name.")
    raise NotFoundError(unknown("task", task, dict.fromkeys(f"{e.scenario}:{e.seed}" for e in results.episodes)))


def episode_named(results: Results, task: str) -> EpisodeResult:
    found = episodes_named(results, task)
    if len(found) > 1:
        names = ", ".join(episode.folder.rpartition("/")[2] for episode in found[:8])
        raise InputError(f"The run has {len(found)} attempts at {task}. Give --task one of their folders: {names}.")
    return found[0]
