"""An episode as plain data: its task, its verdict and its steps. One of these is a line of JSON Lines."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from probesite.core.evidence import ActStep
from probesite.core.transcript import LogStep
from probesite.grading.steps import TrajectoryStep
from probesite.reports.agent_side import agent_side
from probesite.reports.attempt import Attempt
from probesite.reports.log_screenshots import file_names
from probesite.reports.series import agent_name

Json = dict[str, Any]
KeepPicture = Callable[[Attempt, Path], str]
"""Copies a screenshot, and gives its path from the exported file."""


def record(attempt: Attempt, keep: KeepPicture) -> Json:
    episode, evidence, side = attempt.episode, attempt.evidence, agent_side(attempt.trajectory)
    files = {name: attempt.file(name) for name in dict.fromkeys(side.pictures.values())}
    kept = {name: keep(attempt, file) for name, file in files.items() if file}
    steps = [
        without_empty(
            {
                "kind": step.kind,
                "actor": step.actor,
                "summary": step.summary,
                "at": round(step.at, 3),
                "arguments": _arguments(step, side.acts.get(index)),
                "raw_text": side.acts[index].raw_text if index in side.acts else None,
                "error": side.acts[index].error if index in side.acts else None,
                "screenshot": kept.get(side.pictures.get(index, "")),
                "effect": step.effect and step.effect.model_dump(mode="json", include=_OF_AN_EFFECT),
                "role": step.role,
                "miss": step.miss,
                "log": _logged(side.log.get(index, ()), attempt, keep),
            }
        )
        for index, step in enumerate(attempt.trajectory.steps)
    ]
    return {
        "run": attempt.folder.name,
        "episode": attempt.name,
        "agent": agent_name(attempt.manifest),
        **episode.model_dump(mode="json", exclude={"folder", "marks"}),
        "model": episode.model or attempt.manifest.model_id,
        "instruction": evidence.report.instruction or evidence.task.instruction,
        "started_at": evidence.started_at,
        "clock": evidence.report.clock,
        "viewport": attempt.manifest.viewport,
        "ending": evidence.ending,
        "answer": evidence.report.answer,
        "reasoning": evidence.report.reasoning,
        "steps": steps,
        "unplaced_log": _logged(side.unplaced, attempt, keep),
    }


def without_empty(fields: Json) -> Json:
    return {name: value for name, value in fields.items() if value not in (None, [], {})}


_OF_AN_EFFECT = {"type", "subject", "values", "accepted", "error"}


def _logged(steps: Iterable[LogStep], attempt: Attempt, keep: KeepPicture) -> list[Json]:
    def kept(screenshot: str | None) -> str | None:
        files = filter(None, map(attempt.file, file_names(screenshot) if screenshot else ()))
        return next((keep(attempt, file) for file in files), None)

    return [
        without_empty({"kind": step.kind, "text": step.text, "screenshot": kept(step.screenshot)}) for step in steps
    ]


def _arguments(step: TrajectoryStep, act: ActStep | None) -> Json:
    if act:
        return act.action if isinstance(act.action, dict) else {"sent": act.action}
    event, hit = step.event, step.hit
    if event is None:
        return {}
    if step.kind == "open":
        return {"url": event.url or "", **({"in_a_frame": True} if event.framed else {})}
    has_a_point = step.kind in ("hover", "drag", "scroll") or step.device == "pointer"
    return without_empty(
        {
            "element": hit and hit.tag,
            "name": hit and (hit.text or None),
            "x": event.x if has_a_point else None,
            "y": event.y if has_a_point else None,
            {"input": "value", "key": "key", "drag": "to"}.get(step.kind, "value"): event.value,
            "device": step.device,
            "in_a_frame": event.framed or None,
        }
    )
