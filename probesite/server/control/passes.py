"""A guided pass: a person takes an agent through a suite, and it ends as a run's folder like any other."""

import asyncio
import secrets
import shutil
import time
from datetime import UTC, datetime
from pathlib import Path

from probesite import __version__
from probesite.core.errors import ConflictError, NotFoundError, ProbesiteError
from probesite.core.evidence import Closing, Correction
from probesite.core.requests import EpisodeRequest
from probesite.core.results import EpisodeResult, Manifest
from probesite.core.scenario_info import choose
from probesite.reports.correct import correct
from probesite.reports.formats import write_reports
from probesite.reports.report import RunReport
from probesite.reports.summary import result_of, summarise
from probesite.server.episodes import Episodes
from probesite.store.episodes import GuidedPass, Store, StoredEpisode
from probesite.store.run_folder import RESULTS, RunFolder, episode_folder_name


class Passes:
    def __init__(self, episodes: Episodes, store: Store, runs_dir: Path) -> None:
        self._episodes, self._store, self._runs_dir = episodes, store, runs_dir
        # A person may click twice, or have two tabs. Each change to a pass sees the one before it whole.
        self._changing = asyncio.Lock()

    async def start(self, *, suite: str, seed: int, agent: str, form_key: str = "") -> GuidedPass:
        asked = {"suite": suite, "seed": seed, "agent": agent, "form_key": form_key}
        async with self._changing:
            for earlier in self._store.guided_passes(form_key) if form_key else ():
                if not earlier.ended and earlier.model_dump(include=set(asked)) == asked:
                    return earlier
            ids: list[str] = []
            try:
                for info in choose(self._episodes.catalog.listing(), suite=suite):
                    ids += [(await self._episodes.start(EpisodeRequest(scenario=info.id, seed=seed))).id]
            except ProbesiteError:
                await asyncio.gather(*map(self._episodes.delete, ids))
                raise
            name = f"{time.strftime('%Y%m%d-%H%M%S')}-by-hand-{secrets.token_hex(2)}"
            started = GuidedPass.model_validate({**asked, "id": name, "started_at": time.time(), "episode_ids": ids})
            await self._store.save_guided_pass(started)
            return started

    def get(self, pass_id: str) -> GuidedPass:
        found = self._store.guided_pass(pass_id)
        if found is None:
            raise NotFoundError(f"There is no guided pass {pass_id!r} in this server's store.")
        return found

    def holding(self, episode_id: str) -> GuidedPass | None:
        return next((each for each in self._store.guided_passes(episode_id) if episode_id in each.episode_ids), None)

    def under_way(self) -> list[GuidedPass]:
        return [each for each in self._store.guided_passes() if not each.ended]

    def episodes(self, guided: GuidedPass) -> list[StoredEpisode]:
        """Without any that is damaged."""
        return [each for each in self._episodes.each_of(guided.episode_ids) if isinstance(each, StoredEpisode)]

    def has_run(self, guided: GuidedPass) -> bool:
        return (self._runs_dir / guided.id / RESULTS).is_file()

    def place_in_run(self, guided: GuidedPass, episode: StoredEpisode) -> str | None:
        """The episode's folder in the pass's run, if it is there."""
        relative = RunFolder.episode_path(_folder_name(guided, episode))
        return relative if guided.ended and (self._runs_dir / guided.id / relative).is_dir() else None

    async def finish(self, pass_id: str, episode_id: str, closing: Closing) -> None:
        """Finish an episode only if its verdict will reach the pass's run."""
        async with self._changing:
            if self.get(pass_id).ended:
                raise ConflictError("That guided pass has ended, so its run would not get this answer.")
            await self._episodes.finish(episode_id, closing)

    async def correct_in_run(self, guided: GuidedPass, episode: StoredEpisode, correction: Correction | None) -> None:
        """Once a pass has ended, its run holds a copy of the episode."""
        if self.place_in_run(guided, episode):
            folder = RunFolder(self._runs_dir / guided.id)
            await asyncio.to_thread(correct, folder, _folder_name(guided, episode), correction)

    async def delete(self, pass_id: str) -> None:
        """With its episodes."""
        async with self._changing:
            if (guided := self.get(pass_id)).ended:
                raise ConflictError("That guided pass has ended, so it was not deleted.")
            await self._store.delete_guided_pass(pass_id)
            await asyncio.gather(*map(self._episodes.delete, guided.episode_ids))

    async def end(self, pass_id: str) -> None:
        """Write its finished episodes as a run, unless that has been done. With none, there is no run."""
        async with self._changing:
            if (guided := self.get(pass_id)).ended:
                return
            if any(episode.finished for episode in self.episodes(guided)):
                await self._write_run(guided)
            await self._store.save_guided_pass(guided.model_copy(update={"ended": True}))

    async def _write_run(self, guided: GuidedPass) -> None:
        episodes = self.episodes(guided)
        shutil.rmtree(self._runs_dir / guided.id, ignore_errors=True)  # what an ending that was cut short has left
        folder = RunFolder.create(self._runs_dir / guided.id)
        manifest = Manifest(
            probesite=__version__,
            started=datetime.fromtimestamp(guided.started_at, UTC).isoformat(timespec="seconds"),
            agent=f"{guided.agent} (by hand)" if guided.agent else "by hand",
            scenarios={episode.task.scenario: episode.task.revision for episode in episodes},
            seeds=(guided.seed,),
            timeout_s=600,
            jobs=1,
            planned=len(guided.episode_ids),
        )
        finished = [await self._save(folder, guided, episode) for episode in episodes if episode.finished]
        results = summarise(manifest, finished, elapsed_s=time.time() - guided.started_at)
        folder.write_results(results)
        await asyncio.to_thread(write_reports, RunReport.of_run(folder, results), folder.path)

    async def _save(self, folder: RunFolder, guided: GuidedPass, episode: StoredEpisode) -> EpisodeResult:
        evidence = await self._episodes.evidence(episode)
        relative = folder.add_episode(_folder_name(guided, episode))
        folder.write_evidence(relative, evidence)
        folder.write_snapshots(relative, await self._episodes.snapshots.read(episode))
        # From the first page to the last thing seen there, which leaves out the person's copying and pasting.
        times = [*(event.at for event in evidence.events), *(effect.at for effect in evidence.effects)] or [0]
        return result_of(
            evidence, await self._episodes.verdict(episode), folder=relative, elapsed_s=max(times) - min(times)
        )


def _folder_name(guided: GuidedPass, episode: StoredEpisode) -> str:
    task = episode.task
    return episode_folder_name(guided.episode_ids.index(episode.id) + 1, task.scenario, task.seed, twin=task.twin)
