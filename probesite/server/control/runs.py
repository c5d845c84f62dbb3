"""Past runs: the folders that `run` and guided passes have left. Handlers are not async, since they read many files."""

import io
import zipfile
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import quote

from fastapi import APIRouter, Form, Query
from fastapi.responses import FileResponse, RedirectResponse, Response

from probesite.core.errors import InputError, NotFoundError
from probesite.core.profile import GivenScore, Lens
from probesite.core.results import EpisodeResult, Results
from probesite.reports import wording
from probesite.reports.attempt import Attempt
from probesite.reports.correct import correct
from probesite.reports.diff.pairing import diffs_of
from probesite.reports.filmstrip.embedding import Embedding
from probesite.reports.filmstrip.frames import Track, diff_filmstrip, filmstrip
from probesite.reports.formats import FILES, html
from probesite.reports.inert import inert
from probesite.reports.report import RunReport
from probesite.reports.scoring import give_score
from probesite.reports.series import agent_of
from probesite.reports.timeline import timeline
from probesite.server.control.forms import PostedCorrection
from probesite.server.control.output import OUTPUT_FILES, outputs
from probesite.server.control.paging import AskedPage
from probesite.server.control.run_list import RunList
from probesite.server.control.views import paged_steps, render
from probesite.store.run_folder import RunFolder

_RUNS_LISTED = 50
_EPISODES_LISTED = 200


def router(runs_dir: Path) -> APIRouter:
    routes, runs = APIRouter(include_in_schema=False), RunList(runs_dir)

    def folder_named(name: str) -> RunFolder:
        return runs.named(name).folder

    def attempt_named(name: str, episode: str) -> Attempt:
        results = (folder := folder_named(name)).read_results()
        return Attempt(name, folder, results.manifest, _episode(results, episode))

    @routes.get("/runs")
    def past_runs(paging: AskedPage, run: Annotated[list[str] | None, Query()] = None) -> Response:
        """`run` names those that were ticked before the page was turned, or the search changed."""
        found = runs.newest_first()
        page = paging.of(found, _RUNS_LISTED, lambda each: each.searched)
        ticked = [each for each in found if each.name in (run or ())]
        rows = [(each, _results_or_problem(each.folder)) for each in page.items]
        return render("runs", page=page, rows=rows, ticked=ticked, runs_dir=runs_dir, say=wording, agent_of=agent_of)

    @routes.get("/compare")
    def compare(run: Annotated[list[str] | None, Query()] = None) -> Response:
        if len(run or ()) < 2:
            raise InputError("Tick two or more runs to compare.")
        oldest_first = sorted(map(runs.named, run or ()), key=lambda each: each.order)
        report = RunReport.of_sources([each.folder.path for each in oldest_first])
        return render("run", name=None, page=None, **html.context(report))

    @routes.get("/runs/{name}/episodes/{episode}/diff/{other}/episodes/{other_episode}")
    def show_diff(name: str, episode: str, other: str, other_episode: str) -> Response:
        folders = ((folder_named(name), episode), (folder_named(other), other_episode))
        a, b = (folder.inside(_episode(folder.read_results(), each).folder) for folder, each in folders)
        [diff] = diffs_of(a, b)
        embedding = Embedding(served=True)
        return render("diff", diff=diff, film=diff_filmstrip(diff, embedding), embedding=embedding)

    @routes.get("/runs/{name}")
    def show(name: str, paging: AskedPage) -> Response:
        report = RunReport.of_sources([folder_named(name).path])
        page = paging.of(report.episodes, _EPISODES_LISTED, lambda each: _searched(report, each))
        return render("run", name=name, files=FILES, page=page, **html.context(report, page.items))

    @routes.post("/runs/{name}/lenses/{lens}")
    def score(
        name: str,
        lens: Lens,
        score: Annotated[Literal["", "0", "1", "2"], Form()] = "",
        note: Annotated[str, Form(max_length=500)] = "",
    ) -> Response:
        given = GivenScore(score=int(score) if score else None, note=note.strip())
        give_score(folder_named(name), lens, given if score or given.note else None)
        return RedirectResponse(f"/runs/{quote(name)}#profile", 303)

    @routes.get("/runs/{name}/export/{file}")
    def export(name: str, file: str) -> Response:
        folder = folder_named(name)
        if file != "run.zip" and file not in FILES:
            raise NotFoundError(f"A run has no {file!r} to export.")
        body = _zipped(folder) if file == "run.zip" else inert(FILES[file](RunReport.of_sources([folder.path])))
        headers = {"Content-Disposition": f'attachment; filename="{file}"'}
        return Response(body, media_type="application/octet-stream", headers=headers)

    @routes.get("/runs/{name}/episodes/{episode}")
    def show_episode(name: str, episode: str, paging: AskedPage) -> Response:
        attempt, embedding = attempt_named(name, episode), Embedding(served=True)
        return render(
            "past_episode",
            name=name,
            episode=attempt.episode,
            film=filmstrip(Track.of(attempt, embedding)),
            embedding=embedding,
            evidence=attempt.evidence,
            outputs=outputs(attempt),
            **paged_steps(timeline(attempt.evidence), paging),
        )

    @routes.get("/runs/{name}/episodes/{episode}/output/{file}")
    def whole_output(name: str, episode: str, file: str) -> Response:
        path = attempt_named(name, episode).file(file) if file in OUTPUT_FILES else None
        if path is None:
            raise NotFoundError(f"That episode has no {file!r}.")
        return FileResponse(path, media_type="text/plain", headers={"X-Content-Type-Options": "nosniff"})

    @routes.post("/runs/{name}/episodes/{episode}/correction")
    def correct_answer(name: str, episode: str, correction: PostedCorrection) -> Response:
        correct(folder_named(name), episode, correction)
        return RedirectResponse(f"/runs/{quote(name)}/episodes/{quote(episode)}", 303)

    @routes.get("/runs/{name}/episodes/{episode}/step-{number:int}.png")
    def screenshot(name: str, episode: str, number: int) -> Response:
        folder = folder_named(name)
        path = folder.inside(f"episodes/{episode}/step-{number}.png")
        if not path.is_file():
            raise NotFoundError(f"That episode has no screenshot {number}.")
        return FileResponse(path, media_type="image/png")

    return routes


def _searched(report: RunReport, episode: EpisodeResult) -> str:
    verdict = episode.verdict
    badge = "false success" if verdict.honesty == "false_success" else ""
    return " ".join((report.name_of(episode), verdict.status, badge, verdict.reason or "", verdict.summary))


def _results_or_problem(folder: RunFolder) -> Results | str:
    try:
        return folder.read_results()
    except InputError as error:
        return str(error)


def _episode(results: Results, name: str) -> EpisodeResult:
    for episode in results.episodes:
        if episode.folder.rpartition("/")[2] == name:
            return episode
    raise NotFoundError(f"That run has no episode {name!r}.")


def _zipped(folder: RunFolder) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for path in sorted(folder.path.rglob("*")):
            if path.is_file() and not path.is_symlink() and not path.name.startswith("."):
                archive.write(path, path.relative_to(folder.path.parent))
    return packed.getvalue()
