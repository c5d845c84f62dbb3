"""Writes a recording as a short scenario file, with comments and without secrets."""

import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import yaml

from probesite.core.errors import InputError
from probesite.core.own_app import origin_of
from probesite.core.secrets import HIDDEN, is_secret_name, looks_like_a_token, safe_path
from probesite.runner.record.sorting import Rule, sort_writes
from probesite.sdk.templating import templates
from probesite.server.proxy.capture import Capture, SeenStep, SeenWrite

_LONGEST_REPLY = 2000
_KEY = re.compile(r"(?=.*[0-9])(?=.*[A-Z])(?=.*[a-z])[A-Za-z0-9][A-Za-z0-9+/]{31,}={0,2}")  # base 64, which has slashes
_PART = re.compile(r"[^\s/?&=#]+")  # of a link or a sentence


@dataclass(frozen=True)
class Draft:
    text: str
    notes: list[str]
    """What the person still has to do, or should know."""


def draft_of(capture: Capture, *, name: str, site: str, origins: Sequence[str], goal: str | None) -> Draft:
    seen = _without_repeats(capture.steps)
    found = sort_writes(capture.writes, capture.steps)
    if not found.expected:
        raise InputError(_why_nothing(capture, [rule for rule, _ in found.ignored]))
    variables = _variables(name, seen)
    steps = [step for each in seen if (step := _step(each, variables))]
    expected = [rule | _acceptance(write, site) for write, rule in found.expected]
    values = [value for rule in expected for value in rule.get("fields", {}).values()]
    context = {
        "site": site,
        "origins": list(origins),
        "goal": goal or "Do the recorded task" + (f", with {', '.join(map(_quoted, values))}." if values else "."),
        "has_its_goal": bool(goal),
        "account": _account(seen, variables),
        "expected": expected,
        "ignored": found.ignored,
        "steps": steps,
    }
    # The rest is what the person typed in view, and a weak password such as "password" would garble it.
    expected = [rule | {"reply": capture.secrets.scrub(rule["reply"])} for rule in expected]
    scrubbed = context | {"expected": expected, "site": capture.secrets.scrub(site)}
    text = templates.get_template("starters/recorded.yaml").render(scrubbed, line=_line)
    return Draft(text, list(_notes(capture, seen, variables, goal)))


def _line(data: object) -> str:
    """Some YAML that fits on one line."""
    style = '"' if isinstance(data, str) else None
    dumped = yaml.safe_dump(
        data, default_style=style, default_flow_style=True, sort_keys=False, allow_unicode=True, width=float("inf")
    ).strip()
    return dumped if "\n" not in dumped else _line_in_quotes(data)


def _line_in_quotes(data: object) -> str:
    return yaml.safe_dump(data, default_style='"', default_flow_style=True, sort_keys=False, width=float("inf")).strip()


def _quoted(value: str) -> str:
    return f"“{value}”"


def _without_repeats(steps: Sequence[SeenStep]) -> list[SeenStep]:
    """Typing is reported key by key, and only its result counts."""
    groups = itertools.groupby(
        enumerate(steps), lambda pair: pair[0] if pair[1].kind in ("click", "key") else pair[1].selector
    )
    return [list(group)[-1][1] for _, group in groups]


def _is_secret(step: SeenStep) -> bool:
    return step.kind == "secret" or (step.kind == "fill" and is_secret_name(f"{step.name} {step.selector}"))


def _variables(name: str, steps: Sequence[SeenStep]) -> dict[str, str]:
    """An environment variable for each field that took a secret, by its selector."""
    stem = re.sub(r"[^A-Z0-9]+", "_", name.upper()).strip("_").lstrip("0123456789_") or "APP"
    selectors = dict.fromkeys(step.selector for step in steps if _is_secret(step))
    return {each: f"{stem}_PASSWORD" + f"_{number}" * (number > 1) for number, each in enumerate(selectors, 1)}


def _step(step: SeenStep, variables: dict[str, str]) -> dict[str, Any] | None:
    if step.selector in variables:
        return {"fill": {"selector": step.selector, "env": variables[step.selector]}}
    if step.kind in ("fill", "select"):
        return {step.kind: {"selector": step.selector, "text": step.text}}
    return None if step.kind == "upload" else {step.kind: step.selector or step.text}


def _account(steps: Sequence[SeenStep], variables: dict[str, str]) -> dict[str, str] | None:
    for before, step in itertools.pairwise(steps):
        if step.kind == "secret" and before.kind == "fill" and not _is_secret(before):
            return {"username": before.text, "password_env": variables[step.selector]}
    return None


def _acceptance(write: SeenWrite, site: str) -> Rule:
    """How the app says yes. A form that it refuses is shown again with 200, so there the status matters."""
    reply: Rule = {"status": write.status}
    if write.location:
        reply["location"] = safe_path(write.location.removeprefix(origin_of(site)))
    if write.reply is not None and len(_line(shown := _without_secrets(write.reply))) <= _LONGEST_REPLY:
        reply["json"] = shown
    return ({"status": write.status} if write.is_a_form and write.location else {}) | {"reply": reply}


def _without_secrets(data: Any) -> Any:
    if isinstance(data, dict):
        return {name: HIDDEN if is_secret_name(name) else _without_secrets(value) for name, value in data.items()}
    if isinstance(data, list):
        return list(map(_without_secrets, data))
    if not isinstance(data, str) or _is_a_time(data):
        return data
    if _KEY.fullmatch(data):
        return HIDDEN
    return _PART.sub(lambda part: HIDDEN if looks_like_a_token(part[0]) else part[0], data)


def _is_a_time(text: str) -> bool:
    return bool(re.match(r"\d{4}-\d\d-\d\dT\d\d:", text))


def _why_nothing(capture: Capture, ignored: Sequence[Rule]) -> str:
    problem = "The app accepted no write that looks like a task, so no file was written."
    if ignored:
        problem += f" These looked like background: {', '.join('{method} {path}'.format(**rule) for rule in ignored)}."
    if capture.outside:
        return f"{problem} The page wrote to {next(iter(capture.outside))}. Record again with that as --origin."
    if capture.used_a_socket:
        return f"{problem} The page used a WebSocket, and probesite cannot grade what is sent down one."
    return f"{problem} Record again, and do the whole task."


def _notes(capture: Capture, steps: Sequence[SeenStep], variables: dict[str, str], goal: str | None) -> Iterator[str]:
    if not goal:
        yield "Put its `goal` into your own words."
    if variables:
        yield f"No password was kept. Set {' and '.join(variables.values())} before you run it."
    if any(step.kind == "upload" for step in steps):
        yield "Choosing a file is not among its `steps`, so the reference solver cannot pass it. Your agent can."
    for origin in capture.outside:
        yield f"The page also wrote to {origin}, which is not watched. If that is your app's, add it to `origins`."
