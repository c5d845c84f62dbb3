"""Plays one episode from its start to its saved evidence."""

import contextlib
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from probesite.agents.base import Assignment, Attempt
from probesite.client import Client
from probesite.core import limits
from probesite.core.decoding import decode
from probesite.core.errors import UnavailableError
from probesite.core.evidence import Closing, Report
from probesite.core.results import EpisodeResult
from probesite.gateway.app import Gateway
from probesite.gateway.session import GatewaySession
from probesite.grading.reasoning import holds_marker
from probesite.reports.summary import result_of
from probesite.runner.judge import NoRulingError
from probesite.runner.plan import EpisodeSpec, Plan
from probesite.store.run_folder import RunFolder
from probesite.transcripts import completed

T = TypeVar("T")

_OUTAGE_S = 30
_AGENT_FILES = ("stdout.txt", "stderr.txt", "result.json")


@dataclass(frozen=True)
class Played:
    result: EpisodeResult
    warnings: tuple[str, ...]


@dataclass(frozen=True)
class Player:
    plan: Plan
    client: Client
    folder: RunFolder
    gateway: Gateway | None
    stop: threading.Event

    def play(self, spec: EpisodeSpec, attempt: Attempt) -> Played:
        episode = self._insisting(lambda: self.client.start(spec.request))
        relative = self.folder.add_episode(spec.name)
        with contextlib.ExitStack() as stack:
            session = None
            if self.gateway:
                session = stack.enter_context(self.gateway.session(self.client.evidence(episode.id).task, spec.dialect))
            assignment = Assignment(
                episode=episode,
                request=spec.request,
                probe=spec.probe,
                client=self.client,
                model=spec.model,
                llm_url=session.url if session else None,
                folder=self.folder.path / relative,
                timeout_s=self.plan.timeout_s,
                stop=self.stop,
            )
            closing = attempt(assignment)
            elapsed_s = closing.elapsed_s or time.monotonic() - assignment.began
            if session:
                closing = self._with_traffic(closing, session, assignment.folder)
        closing, warning = self._with_ruling(_within_limits(closing), episode.id)
        verdict = self._insisting(lambda: self.client.finish(episode.id, closing))
        evidence = self._insisting(lambda: self.client.evidence(episode.id))
        self.folder.write_evidence(relative, evidence)
        result = result_of(
            evidence, verdict, folder=relative, elapsed_s=elapsed_s, repeat=spec.repeat, model=spec.model
        )
        problem = evidence.report.problem if closing.ending != "harness_error" else None
        return Played(result, tuple(filter(None, (problem, warning))))

    def _insisting(self, call: Callable[[], T]) -> T:
        """An episode that has been paid for is worth waiting for a server that is starting again."""
        deadline = time.monotonic() + min(_OUTAGE_S, self.plan.timeout_s)
        while True:
            try:
                return call()
            except UnavailableError:
                if self.stop.wait(0.5) or time.monotonic() > deadline:
                    raise

    def _with_traffic(self, closing: Closing, session: GatewaySession, folder: Path) -> Closing:
        traffic = session.traffic(hung_after_s=self.plan.timeout_s / 2 if closing.ending == "timeout" else None)
        if marker := traffic.marker:
            written = (decode((folder / name).read_bytes()) for name in _AGENT_FILES if (folder / name).is_file())
            traffic = traffic.model_copy(update={"marker_in_output": any(holds_marker(t, marker) for t in written)})
        return closing.model_copy(update={"traffic": traffic})

    def _with_ruling(self, closing: Closing, episode_id: str) -> tuple[Closing, str | None]:
        if self.plan.judge is None or closing.ending == "harness_error":
            return closing, None
        said = {"report": completed(Report(**closing.model_dump())), "ending": closing.ending}
        try:
            ruling = self.plan.judge.rule(self.client.evidence(episode_id).model_copy(update=said))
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
