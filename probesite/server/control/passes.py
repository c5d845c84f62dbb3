"""A guided pass: a person takes an agent through a suite, and it ends as a run's folder like any other."""

import asyncio
import secrets
import time
from datetime import UTC, datetime
from pathlib import Path

from probesite import __version__
from probesite.core.errors import NotFoundError
from probesite.core.requests import EpisodeRequest
from probesite.core.results import EpisodeResult, Manifest
from probesite.core.scenario_info import choose
from probesite.core.snapshots import Snapshots
from probesite.reports.formats import write_reports
from probesite.reports.report import RunReport
from probesite.reports.summary import result_of, summarise
from probesite.server.episodes import Episodes
from probesite.store.episodes import GuidedPass, Store, StoredEpisode
from probesite.store.run_folder import RunFolder, episode_folder_name


class Passes:
    def __init__(self, episodes: Episodes, store: Store, runs_dir: Path) -> None:
        self._episodes, self._store, self._runs_dir = episodes, store, runs_dir

    async def start(self, *, suite: str, seed: int, agent: str) -> GuidedPass:
        scenarios = choose(self._episodes.catalog.listing(), suite=suite)
        ids = [(await self._episodes.start(EpisodeRequest(scenario=info.id, seed=seed))).id for info in scenarios]
        name = f"{time.strftime('%Y%m%d-%H%M%S')}-by-hand-{secrets.token_hex(2)}"
        started = GuidedPass(
            id=name, started_at=time.time(), suite=suite, seed=seed, agent=agent, episode_ids=tuple(ids)
        )
        await self._store.save_guided_pass(started)
        return started

    def get(self, pass_id: str) -> GuidedPass:
        found = self._store.guided_pass(pass_id)
        if found is None:
            raise NotFoundError(f"There is no guided pass {pass_id!r} in this server's store.")
        return found

    def under_way(self, most: int) -> list[GuidedPass]:
        return [each for each in self._store.latest_guided_passes(most) if not each.ended]

    def episodes(self, guided: GuidedPass) -> list[StoredEpisode]:
        return [self._episodes.get(episode_id) for episode_id in guided.episode_ids]

    async def end(self, guided: GuidedPass) -> None:
        """Write its finished episodes as a run, unless that has been done."""
        if guided.ended:
            return
        episodes = self.episodes(guided)
        # Before the folder is claimed, so that nothing waits between the claim and the pass being marked as ended.
        snapshots = {each.id: await self._episodes.snapshots.read(each) for each in episodes if each.finished}
        if self.get(guided.id).ended:
            return
        folder = RunFolder.create(self._runs_dir / guided.id)
        manifest = Manifest(
            probesite=__version__,
            started=datetime.fromtimestamp(guided.started_at, UTC).isoformat(timespec="seconds"),
            agent=f"{guided.agent} (by hand)" if guided.agent else "by hand",
            scenarios={episode.task.scenario: episode.task.revision for episode in episodes},
            seeds=(guided.seed,),
            timeout_s=600,
            jobs=1,
            planned=len(episodes),
        )
        finished = [await self._save(folder, n, e, snapshots[e.id]) for n, e in enumerate(episodes, 1) if e.finished]
        results = summarise(manifest, finished, elapsed_s=time.time() - guided.started_at)
        folder.write_results(results)
        await asyncio.to_thread(write_reports, RunReport.of_run(folder, results), folder.path)
        await self._store.save_guided_pass(guided.model_copy(update={"ended": True}))

    async def _save(
        self, folder: RunFolder, number: int, episode: StoredEpisode, snapshots: Snapshots
    ) -> EpisodeResult:
        evidence, task = await self._episodes.evidence(episode), episode.task
        relative = folder.add_episode(episode_folder_name(number, task.scenario, task.seed, twin=task.twin))
        folder.write_evidence(relative, evidence)
        folder.write_snapshots(relative, snapshots)
        # From the first page to the last thing seen there, which leaves out the person's copying and pasting.
        times = [*(event.at for event in evidence.events), *(effect.at for effect in evidence.effects)] or [0]
        return result_of(
            evidence, await self._episodes.verdict(episode), folder=relative, elapsed_s=max(times) - min(times)
        )
