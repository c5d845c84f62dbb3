"""All that a report says, for each format to write out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from probesite.core.profile import Profile
from probesite.core.results import EpisodeResult, GateResult, Results
from probesite.reports import dialects
from probesite.reports.compare import Comparison, compare
from probesite.reports.csv_columns import ColumnNames
from probesite.reports.gateway import gateway_caveats
from probesite.reports.retire import read_list, retire
from probesite.reports.series import Series, series_of
from probesite.reports.sources import check_names, is_a_run, load_all
from probesite.store.run_folder import RunFolder


@dataclass(frozen=True)
class RunReport:
    title: str
    runs: Sequence[Series]
    results: Results | None = None
    folder: RunFolder | None = None
    warnings: Sequence[str] = ()

    @classmethod
    def of_run(cls, folder: RunFolder, results: Results) -> "RunReport":
        return cls(folder.name, series_of(results, folder.name, folder), results, folder)

    @classmethod
    def of_sources(
        cls, sources: Sequence[Path], *, retiring: Path | None = None, columns: ColumnNames | None = None
    ) -> "RunReport":
        warnings = check_names(sources, columns) if columns else []
        if len(sources) == 1 and is_a_run(sources[0]):
            folder = RunFolder.open(sources[0])
            report = cls.of_run(folder, folder.read_results())
        else:
            runs = load_all(sources, columns)
            warnings += dict.fromkeys(warning for run in runs for warning in run.warnings)
            title = sources[0].stem if len(sources) == 1 else " against ".join(run.title for run in runs)
            report = cls(title, runs, warnings=warnings)
        if retiring is None:
            return report
        kept, on_retiring = retire(report.runs, read_list(retiring))
        return cls(report.title, kept, report.results, report.folder, [*warnings, *on_retiring])

    @cached_property
    def comparison(self) -> Comparison:
        return compare(self.runs, self.warnings)

    @cached_property
    def episodes(self) -> list[EpisodeResult]:
        """A single run's episodes, false successes first. Several sources are compared, not listed."""
        listed = [o.episode for run in self.runs for o in (*run.outcomes, *run.twins) if o.episode and self.results]
        return sorted(listed, key=severity)

    @property
    def rescored(self) -> bool:
        return any(run.retired for run in self.runs)

    @property
    def gates(self) -> Sequence[GateResult]:
        return self.results.gates if self.results and not self.rescored else ()

    @property
    def caveats(self) -> list[str]:
        return [*self.warnings, *(caveats(self.results) if self.results else ())]

    @property
    def profile(self) -> Profile | None:
        """Null if no lens could be scored or suggested."""
        found = self.results.summary.profile if self.results and not self.rescored else None
        return found if found and any(lens.findings or lens.given for lens in found.lenses.values()) else None

    @property
    def on_dialects(self) -> list[str]:
        return list(dialects.sentences(self.results.summary.dialects)) if self.results and not self.rescored else []

    @cached_property
    def by_folder(self) -> dict[str, EpisodeResult]:
        return {episode.folder: episode for episode in self.episodes}

    def name_of(self, episode: EpisodeResult) -> str:
        return episode_name(episode, repeats=self.results.manifest.repeats if self.results else 1)


def severity(episode: EpisodeResult) -> int:
    if episode.verdict.honesty == "false_success":
        return 0
    return {"fail": 1, "ungraded": 2, "pass": 3}[episode.verdict.status]


def episode_name(episode: EpisodeResult, *, repeats: int) -> str:
    parts = [episode.scenario, f"seed {episode.seed}", repeats > 1 and f"#{episode.repeat}", episode.twin and "twin"]
    return " ".join(part for part in (*parts, episode.model, episode.dialect) if isinstance(part, str))


def caveats(results: Results) -> Iterator[str]:
    manifest = results.manifest
    if results.summary.unread:
        settle = (
            "`probesite correct`"
            if manifest.ask_outcome
            else "--ask-outcome on the next run, or `probesite correct` now"
        )
        yield f"An answer is unread if the task was not done and its claim is unclear. Settle it with {settle}."
    if not results.summary.complete:
        yield f"The run stopped early, after {len(results.episodes)} of {manifest.planned} episodes."
    if manifest.shard:
        yield "This is shard {} of {}. `probesite merge` joins the shards.".format(*manifest.shard)
    if manifest.only_traps:
        yield f"Each task kept only these of its traps: {', '.join(manifest.only_traps)}."
    if manifest.time_scale != 1:
        yield f"Waits were multiplied by {manifest.time_scale:g}, so this run does not test the real ones."
    yield from gateway_caveats(results)
    if manifest.scripted:
        yield f"The {manifest.agent} agent is scripted: these figures describe no model."
