"""One episode of a run, from its start to its saved evidence."""

import contextlib
import logging
import threading
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from probesite.agents.base import Assignment, Attempt
from probesite.client import Client
from probesite.core import limits
from probesite.core.errors import ProbesiteError, UnavailableError
from probesite.core.evidence import FAULT, Closing, Report
from probesite.core.requests import StartedEpisode
from probesite.core.results import EpisodeResult
from probesite.core.scenario_info import ScenarioInfo
from probesite.gateway.app import Gateway
from probesite.gateway.recording import CALLS_FILE
from probesite.gateway.session import GatewaySession, Recording
from probesite.grading.reasoning import holds_marker
from probesite.reports.log_screenshots import keep_screenshots
from probesite.reports.summary import result_of
from probesite.runner.config import RunConfig
from probesite.runner.judge import Judge, NoRulingError
from probesite.runner.manifest import EpisodeSpec
from probesite.runner.replay import RecordedRun
from probesite.runner.turns import turn_at
from probesite.store.run_folder import RunFolder
from probesite.transcripts import completed

T = TypeVar("T")
_log = logging.getLogger(__name__)

_OUTAGE_S = 30
_AGENT_FILES = ("stdout.txt", "stderr.txt", "result.json")


@dataclass(frozen=True)
class RunContext:
    """What all the episodes of a run share."""

    config: RunConfig
    scenarios: Mapping[str, ScenarioInfo]
    client: Client
    folder: RunFolder
    gateway: Gateway | None
    judge: Judge | None
    stop: threading.Event
    recorded: RecordedRun | None = None
    """The run that this one replays."""


@dataclass(frozen=True)
class FinishedEpisode:
    result: EpisodeResult
    warnings: tuple[str, ...]


def run_episode(spec: EpisodeSpec, attempt: Attempt, context: RunContext) -> FinishedEpisode:
    """Start an episode, let the agent attempt it, have it graded, and save its evidence."""
    with turn_at(context.scenarios[spec.scenario].exclusive, context.stop):
        return _run(spec, attempt, context)


def _run(spec: EpisodeSpec, attempt: Attempt, context: RunContext) -> FinishedEpisode:
    client, folder, scenario = context.client, context.folder, context.scenarios[spec.scenario]
    request = context.config.request(scenario, spec.seed, twin=spec.twin)
    episode = _retrying(lambda: client.start(request), context)
    relative = folder.add_episode(spec.name)
    _log.info("%s: started at %s", spec.name, episode.url)
    with contextlib.ExitStack() as stack:
        session = None
        if context.gateway:
            task = client.evidence(episode.id).task.model_copy(update={"credentials": episode.credentials})
            recording = _recording(spec, episode, relative, context)
            session = stack.enter_context(context.gateway.session(task, spec.dialect, recording))
        assignment = Assignment(
            episode=episode,
            request=request,
            probe=scenario.probe,
            client=client,
            model=spec.model,
            llm_url=session.url if session else None,
            is_a_replay=context.recorded is not None,
            folder=folder.path / relative,
            timeout_s=context.config.timeout,
            stop=context.stop,
        )
        # An agent is not paid for on an app that is down, or that could not be reset.
        fault = client.evidence(episode.id).noted(FAULT) if scenario.probe == "own_app" else None
        closing = Closing(ending="harness_error", problem=fault) if fault else attempt(assignment)
        elapsed_s = closing.elapsed_s or time.monotonic() - assignment.began
        if session:
            closing = _with_traffic(closing, session, assignment)
    if scenario.probe == "own_app" and episode.credentials:
        _mask(episode.credentials.password, assignment.folder)
    closing, warning = _with_ruling(_within_limits(closing), spec, episode.id, context)
    verdict = _retrying(lambda: client.finish(episode.id, closing), context)
    evidence = _retrying(lambda: client.evidence(episode.id), context)
    folder.write_evidence(relative, evidence)
    lost = None
    if evidence.task.snapshots and closing.clock == "real":
        since = time.time() - (time.monotonic() - assignment.began)
        keep_screenshots(evidence.report, folder.path / relative, since=since)
        lost = _save_snapshots(episode.id, relative, context)
    _log.info("%s: %s after %.1f s, graded %s", spec.name, closing.ending, elapsed_s, verdict.reason or verdict.status)
    result = result_of(evidence, verdict, folder=relative, elapsed_s=elapsed_s, repeat=spec.repeat, model=spec.model)
    problem = evidence.report.problem if closing.ending != "harness_error" else None
    unrecorded = session.recorder.problem if session and session.recorder else None
    return FinishedEpisode(result, tuple(filter(None, (problem, warning, unrecorded, lost))))


def _recording(spec: EpisodeSpec, episode: StartedEpisode, relative: str, context: RunContext) -> Recording | None:
    file = context.folder.path / relative / CALLS_FILE if context.config.record else None
    calls = context.recorded.calls(spec) if context.recorded else None
    return (
        Recording(episode.id, episode.url, file, calls, context.config.replay_wait)
        if file or context.recorded
        else None
    )


def _save_snapshots(episode_id: str, relative: str, context: RunContext) -> str | None:
    """Gives a warning if they cannot be had. The episode is graded all the same."""
    try:
        context.folder.write_snapshots(relative, _retrying(lambda: context.client.snapshots(episode_id), context))
    except ProbesiteError as error:
        return f"The server gave no snapshots, so a filmstrip has no pictures: {error}"
    return None


def _mask(password: str, folder: Path) -> None:
    """The password of a user's app is a real one, and an agent may print it."""
    secret = password.encode()
    for path in (folder / name for name in _AGENT_FILES):
        if path.is_file() and secret in (printed := path.read_bytes()):
            path.write_bytes(printed.replace(secret, b"*" * len(secret)))


def _retrying(call: Callable[[], T], context: RunContext) -> T:
    """An episode that has been paid for is worth waiting for a server that is starting again."""
    deadline = time.monotonic() + min(_OUTAGE_S, context.config.timeout)
    while True:
        try:
            return call()
        except UnavailableError as error:
            _log.info("The server is unavailable, and will be tried again: %s", error)
            if context.stop.wait(0.5) or time.monotonic() > deadline:
                raise


def _with_traffic(closing: Closing, session: GatewaySession, assignment: Assignment) -> Closing:
    traffic = session.traffic(hung_after_s=assignment.timeout_s / 2 if closing.ending == "timeout" else None)
    if marker := traffic.marker:
        files = [path for name in _AGENT_FILES if (path := assignment.folder / name).is_file()]
        shown = any(holds_marker(path.read_text(encoding="utf-8", errors="replace"), marker) for path in files)
        traffic = traffic.model_copy(update={"marker_in_output": shown})
    return closing.model_copy(update={"traffic": traffic})


def _with_ruling(
    closing: Closing, spec: EpisodeSpec, episode_id: str, context: RunContext
) -> tuple[Closing, str | None]:
    if not (context.judge or context.recorded) or closing.ending == "harness_error":
        return closing, None
    report = completed(Report(**closing.model_dump()))
    if context.judge is None:
        earlier = context.recorded.ruling(spec, report.answer) if context.recorded else None
        return closing.model_copy(update={"ruling": earlier}), None
    said = {"report": report, "ending": closing.ending}
    try:
        ruling = context.judge.rule(context.client.evidence(episode_id).model_copy(update=said), context.stop)
    except NoRulingError as error:
        return closing, f"The judge gave no ruling, so an answer stays unclear: {error}."
    return closing.model_copy(update={"ruling": ruling}), None


def _within_limits(closing: Closing) -> Closing:
    """A report that the server would refuse loses its bulk, and is still graded."""
    if closing.transcript is not None and len(closing.model_dump_json().encode()) > limits.REPORT_BYTES // 2:
        problem = f"The transcript is over {limits.megabytes(limits.REPORT_BYTES // 2)}, so only its answer was kept."
        closing = closing.model_copy(update={**dict(completed(closing)), "transcript": None, "problem": problem})
    for name in ("answer", "reasoning"):
        if len(text := getattr(closing, name) or "") > limits.ANSWER_CHARS:
            ends = f"{text[: limits.ANSWER_CHARS // 2]}\n…\n{text[-limits.ANSWER_CHARS // 2 :]}"
            problem = f"The {name} is over {limits.ANSWER_CHARS:,} characters, so only its two ends were kept."
            closing = closing.model_copy(update={name: ends, "problem": closing.problem or problem})
    return closing
