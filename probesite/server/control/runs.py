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
from probesite.reports.timeline import timeline
from probesite.server.control.forms import PostedCorrection
from probesite.server.control.views import render
from probesite.store.run_folder import RESULTS, RunFolder

_RUNS_LISTED = 50


def router(runs_dir: Path) -> APIRouter:
    routes = APIRouter(include_in_schema=False)

    def folders() -> dict[str, RunFolder]:
        """Newest first. A name in a URL is only ever looked up here, so it cannot lead elsewhere."""
        found = sorted(runs_dir.glob(f"*/{RESULTS}"), key=lambda path: path.stat().st_mtime, reverse=True)
        return {path.parent.name: RunFolder(path.parent) for path in found}

    def folder_named(name: str) -> RunFolder:
        if folder := folders().get(name):
            return folder
        raise NotFoundError(f"There is no run {name!r} in {runs_dir}.")

    @routes.get("/runs")
    def past_runs() -> Response:
        found = folders()
        rows = [(name, _results_or_problem(folder)) for name, folder in list(found.items())[:_RUNS_LISTED]]
        return render("runs", rows=rows, total=len(found), runs_dir=runs_dir, say=wording)

    @routes.get("/compare")
    def compare(run: Annotated[list[str] | None, Query()] = None) -> Response:
        if len(run or ()) < 2:
            raise InputError("Tick two or more runs to compare.")
        oldest_first = [folder_named(name).path for name in reversed(run or [])]
        return render("run", name=None, **html.context(RunReport.of_sources(oldest_first)))

    @routes.get("/runs/{name}/episodes/{episode}/diff/{other}/episodes/{other_episode}")
    def show_diff(name: str, episode: str, other: str, other_episode: str) -> Response:
        folders = ((folder_named(name), episode), (folder_named(other), other_episode))
        a, b = (folder.inside(_episode(folder.read_results(), each).folder) for folder, each in folders)
        [diff] = diffs_of(a, b)
        embedding = Embedding(served=True)
        return render("diff", diff=diff, film=diff_filmstrip(diff, embedding), embedding=embedding)

    @routes.get("/runs/{name}")
    def show(name: str) -> Response:
        return render("run", name=name, files=FILES, **html.context(RunReport.of_sources([folder_named(name).path])))

    @routes.post("/runs/{name}/lenses/{lens}")
    def score(
        name: str,
        lens: Lens,
        score: Annotated[Literal["", "0", "1", "2"], Form()] = "",
        note: Annotated[str, Form(max_length=500)] = "",
    ) -> Response:
        give_score(folder_named(name), lens, GivenScore(score=int(score), note=note.strip()) if score else None)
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
    def show_episode(name: str, episode: str) -> Response:
        folder = folder_named(name)
        results = folder.read_results()
        found = _episode(results, episode)
        evidence = folder.read_evidence(found.folder)
        embedding = Embedding(served=True)
        return render(
            "past_episode",
            name=name,
            episode=found,
            film=filmstrip(Track.of(Attempt(name, folder, results.manifest, found), embedding)),
            embedding=embedding,
            evidence=evidence,
            moments=timeline(evidence),
        )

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
