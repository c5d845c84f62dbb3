"""Joins the shards of one run."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from probesite.core.errors import InputError, SetupError
from probesite.core.results import EpisodeResult, Results
from probesite.reports.formats import write_reports
from probesite.reports.gates import Gates
from probesite.reports.report import RunReport
from probesite.reports.summary import summarise
from probesite.runner.manifest import episode_specs
from probesite.runner.resume import differences
from probesite.store.run_folder import RunFolder

_NAMED = 10


def merge(
    sources: Sequence[Path], out: Path, gates: Gates, *, allow_missing: bool
) -> tuple[RunFolder, Results, str | None]:
    """Join the shards in `out`, and also say in words what is missing. Nothing is written unless the shards fit."""
    shards = [(folder, folder.read_results()) for folder in map(RunFolder.open, sources)]
    first, leading = shards[0]
    gates.check_baseline(leading.manifest.models, leading.manifest.dialects)
    held: dict[str, tuple[RunFolder, EpisodeResult]] = {}
    for folder, results in shards:
        if changed := differences(leading.manifest, results.manifest, but_for=("shard", "planned")):
            raise InputError(f"{first.path} and {folder.path} are not of one run: they differ in {changed[0]}.")
        for episode in results.episodes:
            if episode.folder in held:
                raise InputError(
                    f"{held[episode.folder][0].path} and {folder.path} overlap: both hold {episode.folder}."
                )
            if not folder.has_evidence(episode.folder):
                raise InputError(f"{folder.path} has no evidence for {episode.folder}. Give each shard's whole folder.")
            folder.read_evidence(episode.folder)
            held[episode.folder] = folder, episode
    whole_run = episode_specs(leading.manifest.model_copy(update={"shard": None}))
    planned = [RunFolder.episode_path(spec.name) for spec in whole_run]
    if stray := min(held.keys() - set(planned), default=None):
        raise InputError(f"{held[stray][0].results_path} is damaged: the run has no episode {stray}.")
    missing = _in_words([name for name in planned if name not in held], [results for _, results in shards])
    if missing and not allow_missing:
        raise InputError(f"{missing} Run what is missing, or pass --allow-missing.")
    merged = RunFolder.create(out)
    whole = {"shard": None, "planned": len(planned), "started": min(r.manifest.started for _, r in shards)}
    results = summarise(
        leading.manifest.model_copy(update=whole),
        [held[name][1] for name in planned if name in held],
        elapsed_s=max(results.summary.elapsed_s for _, results in shards),
    )
    try:
        for episode in results.episodes:
            shutil.copytree(
                held[episode.folder][0].inside(episode.folder), merged.inside(episode.folder), symlinks=True
            )
        merged.write_results(results)
    except OSError as error:
        raise SetupError(f"Cannot write to {out}: {error.strerror or error}. The shards are unchanged.") from error
    results = gates.judge(results, merged)
    write_reports(RunReport.of_run(merged, results), merged.path)
    return merged, results, missing


def _in_words(episodes: Sequence[str], shards: Sequence[Results]) -> str | None:
    if not episodes:
        return None
    given = {results.manifest.shard for results in shards if results.manifest.shard}
    counts = {count for _, count in given}
    absent = [f"{i}/{n}" for n in counts for i in range(1, n + 1) if (i, n) not in given and len(counts) == 1]
    names = ", ".join(name.rpartition("/")[2] for name in episodes[:_NAMED]) + (", …" if len(episodes) > _NAMED else "")
    which = f"Missing shards: {', '.join(absent[:_NAMED])}. " if absent else ""
    return f"{which}Missing episodes ({len(episodes)}): {names}."
