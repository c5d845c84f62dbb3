"""What scenario and suite files may say. A mistake is reported with its file, line, cause and nearest valid name."""

import json
import re
import unicodedata
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from probesite.catalog.registry import load_probe
from probesite.catalog.scenario import Scenario
from probesite.catalog.yaml_file import YamlFile
from probesite.core.errors import FieldError, InputError, Place, unknown
from probesite.core.model import Model
from probesite.core.own_app import Account, Expected, Requests, Reset
from probesite.probes.saved_page import Move
from probesite.probes.solver_steps import SolverStep

M = TypeVar("M", bound=BaseModel)

# Each kind of file, by the name that marks it, and the probe that it stands for.
_PROBES = {"probe": "", "app": "stack", "page": "saved_page", "site": "own_app", "flow": "flow"}
_ONLY_WITH = {
    "obstacles": ("app", "page"),
    **dict.fromkeys(("target", "reveal", "shows"), ("page",)),
    **dict.fromkeys(("goal", "steps"), ("page", "site")),
    **dict.fromkeys(("traps", "level", "seed"), ("flow", "site")),
    **dict.fromkeys(("origins", "expect", "ignore", "reset", "independent", "account"), ("site",)),
}


class ScenarioFile(Model):
    """A probesite scenario. Give one of `probe`, `app`, `page`, `flow` and `site`."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    title: str = ""
    """By default the file's name."""
    tests: str = ""
    """What it finds out, for the dashboard."""
    passing: str = ""
    """What passing takes, for the dashboard."""
    revision: int | None = Field(default=None, ge=0)
    """Raise it when a seed's task changes. By default a checksum of the file's meaning."""
    pointer_only: bool | None = None
    """A screenshot agent can pass it, with no typing and no answer."""
    probe: str | None = None
    """A built-in or installed probe."""
    app: str | None = None
    """The app in which `obstacles` hide a target."""
    page: str | None = None
    """A saved HTML file, within this file's folder."""
    flow: str | None = None
    """A job of several steps. With `traps` or `level` it may be left out, and the seed picks one."""
    site: str | None = None
    """The URL in your own running app at which an episode starts."""
    origins: list[str] = Field(default_factory=list)
    """For a site: its other origins, such as that of its API."""
    expect: list[Expected] = Field(default_factory=list)
    """For a site: the writes that it must accept, each exactly once."""
    ignore: list[Requests] = Field(default_factory=list)
    """For a site: writes that are neutral. Any other that it accepts fails the episode."""
    reset: Reset | None = None
    """For a site: how it is put back before each episode."""
    independent: bool = False
    """For a site: episodes cannot disturb each other, so they may run at once."""
    account: Account | None = None
    """For a site: the sign-in that the agent is given."""
    traps: list[Any] | None = None
    """The traps on the flow's steps: each a name, or a `name` with a `step` and a `level`."""
    level: int | None = None
    """From 1 to 5. The seed picks the traps."""
    seed: int | None = None
    """For a flow or a site: makes every seed give this seed's task."""
    obstacles: list[Any] = Field(default_factory=list)
    """Each a name, or a `name` and a `style`."""
    goal: str | None = None
    """For a page or a site: what the agent is asked to do."""
    target: str | None = None
    """For a page: a CSS selector for the one element to click."""
    reveal: list[Move] = Field(default_factory=list)
    """For a page that hides its own target: the steps that the reference solver takes to show it."""
    steps: list[SolverStep] = Field(default_factory=list)
    """The reference solver's way through a page or a site. On a page it ends by clicking the target, if no step has."""
    shows: str | None = None
    """For a page: text that it shows once the task is done. Without it, only the click is graded."""
    settings: dict[str, Any] = Field(default_factory=dict)
    """The probe's or the obstacles' settings."""


class SuiteFile(Model):
    """A probesite suite."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    scenarios: list[str] = Field(min_length=1)
    """Scenario ids: your own, or built-in ones."""


def name_of(path: Path) -> str:
    name = unicodedata.normalize("NFC", path.stem)  # macOS stores an accent apart from its letter
    if not re.fullmatch(r"\w[\w-]{0,79}", name):
        raise InputError(f"{path}: A file's name is its id. Use up to 80 letters, digits, hyphens and underscores.")
    return name


def read_scenario(path: Path) -> Scenario:
    file = YamlFile.read(path)
    try:
        if "target" in file.data and file.data["target"] is None:
            raise FieldError(["target"], "It is empty. A selector that starts with # has to be in quotes.")
        given = {name: value for name, value in file.data.items() if value is not None}  # `title:` and nothing more
        return _scenario(path, _parsed(ScenarioFile, given, ()))
    except FieldError as error:
        raise file.error(error.place, str(error)) from error


def read_suite(path: Path, known: Mapping[str, Scenario]) -> list[str]:
    file = YamlFile.read(path)
    try:
        members = [unicodedata.normalize("NFC", name) for name in _parsed(SuiteFile, file.data, ()).scenarios]
    except FieldError as error:
        raise file.error(error.place, str(error)) from error
    for place, name in enumerate(members):
        if name not in known:
            raise file.error(("scenarios", place), unknown("scenario", name, known))
    return members


def _scenario(path: Path, said: ScenarioFile) -> Scenario:
    kinds = [kind for kind in _PROBES if getattr(said, kind) is not None]
    kinds = kinds or (["flow"] if said.traps is not None or said.level is not None else [])
    if len(kinds) != 1:
        raise FieldError(kinds[1:2], "Give exactly one of `probe`, `app`, `page`, `flow` and `site`.")
    for name, allowed in _ONLY_WITH.items():
        if getattr(said, name) and kinds[0] not in allowed:
            raise FieldError([name], f"`{name}` goes with {' or '.join(f'`{kind}`' for kind in allowed)}.")
    shaping = {*_PROBES, *(name for name, allowed in _ONLY_WITH.items() if kinds[0] in allowed)} - {"probe"}
    shape = said.model_dump(include=shaping, exclude_defaults=True, by_alias=True)
    if said.page is not None:
        shape["page"] = _page_path(path, said.page)
    if said.reset and said.reset.command:
        shape["reset"]["folder"] = str((path.parent / (said.reset.folder or "")).resolve())
    name = said.probe or _PROBES[kinds[0]]
    try:
        probe = load_probe(name)
    except InputError as error:
        raise FieldError(["probe"], str(error)) from error
    if clash := set(said.settings) & set(probe.settings.fixed):
        raise FieldError(["settings", min(clash)], f"`{min(clash)}` belongs at the top of the file.")
    try:
        settings = _parsed(probe.settings, {**said.settings, **shape}, ())
    except FieldError as error:
        at_the_top = bool(error.place) and error.place[0] in (*shape, *probe.settings.fixed)
        raise FieldError(error.place if at_the_top else ["settings", *error.place], str(error)) from error
    meaning = json.dumps([name, settings.fingerprint()], sort_keys=True)
    by_pointer = (kinds[0] in ("app", "page") or name == "hidden") and all(step.is_by_pointer for step in said.steps)
    return Scenario(
        id=name_of(path),
        title=said.title or name_of(path),
        tests=said.tests,
        passing=said.passing,
        probe=name.replace("-", "_"),
        revision=zlib.crc32(meaning.encode()) if said.revision is None else said.revision,
        pointer_only=by_pointer if said.pointer_only is None else said.pointer_only,
        settings={**said.settings, **shape},
    )


def _page_path(scenario: Path, page: str) -> str:
    folder = scenario.parent.resolve()
    try:
        path = (folder / page.replace("\\", "/")).resolve()
        if path.is_relative_to(folder) and path.is_file():
            return str(path)
    except (OSError, ValueError, RuntimeError) as error:
        raise FieldError(["page"], f"{page!r} is not a file's path.") from error
    if not path.is_relative_to(folder):
        raise FieldError(["page"], f"{page!r} is outside {scenario.parent}. Move the page into that folder.")
    raise FieldError(
        ["page"], unknown("page", page, [p.relative_to(folder).as_posix() for p in folder.rglob("*.htm*")])
    )


def _parsed(model: type[M], data: Mapping[str, Any], place: Place) -> M:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        fault = min(error.errors(), key=lambda each: each["type"] == "missing")  # a misspelt name is also a missing one
    at: Place = [*place, *fault["loc"]]
    name = next((step for step in reversed(at) if isinstance(step, str)), "")
    if isinstance(cause := fault.get("ctx", {}).get("error"), FieldError):
        raise FieldError([*at, *cause.place], str(cause))
    if fault["type"] == "extra_forbidden":
        raise FieldError(at, unknown("name", name, _names_in(model, top_only=len(at) == 1)))
    if fault["type"] == "literal_error":
        raise FieldError(at, unknown(name, str(fault["input"]), re.findall(r"'([^']*)'", fault["ctx"]["expected"])))
    message = "It is missing" if fault["type"] == "missing" else fault["msg"].removeprefix("Value error, ")
    raise FieldError(at, f"{name}: {message}." if name else f"{message}.")


def _names_in(model: type[BaseModel], *, top_only: bool) -> list[str]:
    nested = [] if top_only else model.model_json_schema().get("$defs", {}).values()
    return [name for part in nested for name in part.get("properties", ())] or list(model.model_fields)
