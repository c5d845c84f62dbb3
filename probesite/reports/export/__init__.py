"""Writes a run's trajectories with their verdicts, for training and for other viewers."""

import json
import shutil
from collections.abc import Iterator
from pathlib import Path

from probesite.core.errors import InputError, unknown
from probesite.reports.attempt import Attempt
from probesite.reports.export.atif import atif
from probesite.reports.export.records import Json, record
from probesite.reports.selection import episodes_named
from probesite.store.run_folder import RunFolder, write_whole

FORMATS = ("atif", "jsonl")


def export(folder: RunFolder, form: str, out: Path, *, task: str | None = None) -> int:
    """Gives the number of episodes. Screenshots are copied, so that the export can be moved without the run."""
    if form not in FORMATS:
        raise InputError(unknown("--format", form, FORMATS))
    results = folder.read_results()
    episodes = episodes_named(results, task) if task else results.episodes
    if missing := [episode.folder for episode in episodes if not folder.has_evidence(episode.folder)]:
        raise InputError(f"{folder.path} has no evidence for {missing[0]}. An export needs the run's whole folder.")
    _check_place(folder, form, out)
    home, pictures = (out, "images") if form == "atif" else (out.parent, f"{out.stem}-images")

    def keep(attempt: Attempt, picture: Path) -> str:
        relative = f"{pictures}/{attempt.path.name}/{picture.name}"
        (home / relative).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(picture, home / relative)
        return relative

    attempts = (Attempt(folder.name, folder, results.manifest, episode) for episode in episodes)
    try:
        home.mkdir(parents=True, exist_ok=True)
        if form == "jsonl":
            _write_lines(out, (record(attempt, keep) for attempt in attempts))
        for attempt in attempts if form == "atif" else ():
            text = json.dumps(atif(record(attempt, keep), results.manifest.probesite), indent=1, ensure_ascii=False)
            write_whole(out / f"{attempt.path.name}.json", text + "\n")
    except OSError as error:
        raise InputError(f"Cannot write to {out}: {error.strerror}. Choose another place with --out.") from error
    return len(episodes)


def _check_place(folder: RunFolder, form: str, out: Path) -> None:
    if form == "atif" and out.is_file():
        raise InputError(f"ATIF has one file for each episode, and {out} is a file. Give --out a folder.")
    if form == "jsonl" and out.is_dir():
        raise InputError(f"JSON Lines is one file, and {out} is a folder. Give --out a name such as episodes.jsonl.")
    if out.is_file() and out.suffix != ".jsonl" and out.resolve().is_relative_to(folder.path.resolve()):
        raise InputError(f"--out would write over {out}, which is part of the run. Give a name that ends in .jsonl.")


def _write_lines(out: Path, records: Iterator[Json]) -> None:
    """One at a time, since a run may be larger than memory. In ASCII, since some readers end a line at U+2028."""
    draft = out.with_name(f".{out.name}.part")
    try:
        with draft.open("w", encoding="utf-8") as file:
            file.writelines(json.dumps(each) + "\n" for each in records)
        draft.replace(out)
    finally:
        draft.unlink(missing_ok=True)
