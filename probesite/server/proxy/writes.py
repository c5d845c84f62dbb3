"""Says what one of the app's requests is to the task: an expected write, an extra one, or nothing."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from probesite.core.evidence import Effect, standing
from probesite.core.flow import FlowStep
from probesite.core.own_app import OTHER_WRITE, Expected, OwnApp, Requests, operation_field
from probesite.core.secrets import Secrets, safe_path
from probesite.core.task import Task, Wanted
from probesite.grading.effects import differing_fields, loose, meets
from probesite.server.proxy.graphql import operations

SENT_ON = (307, 308)
"""The browser sends the same request again elsewhere, so nothing has been made yet."""
_IN_A_LIST = re.compile(r"(.+)\.[0-9]+")
_LONGEST_VALUE = 2000


@dataclass(frozen=True)
class AppRequest:
    method: str
    path: str
    fields: Mapping[str, str]
    is_readable: bool
    is_a_write: bool
    operation: str | None
    """Its name, if it is a GraphQL mutation."""

    @classmethod
    def of(cls, method: str, path: str, fields: Mapping[str, str] | None) -> "AppRequest":
        found = operations(fields or {})
        names = [name for operation in found for name in operation.names]
        is_a_read = method in ("GET", "HEAD", "OPTIONS") or bool(found and all(each.is_a_read for each in found))
        return cls(
            method=method,
            path=path,
            fields={**(fields or {}), **{key: "true" for name in names for key in operation_field(name)}},
            # The operations of a batch are answered with one status between them.
            is_readable=fields is not None and (is_a_read or len(found) < 2),
            is_a_write=not is_a_read,
            operation=names[0] if names and not is_a_read else None,
        )

    @property
    def label(self) -> str:
        return " ".join(filter(None, (self.method, safe_path(self.path), (self.operation or "")[:80])))

    def is_one_of(self, requests: Requests) -> bool:
        """Whatever its `fields`. With no method given, only a write is meant."""
        is_meant = self.is_a_write or requests.method in ("GET", "HEAD")
        return is_meant and requests.pattern.matches(self.method, self.path, self.fields)

    def differs_from(self, requests: Requests) -> list[str]:
        sent = self.values_for(requests)
        return differing_fields(Effect(type="", values=sent), Wanted(type="", values=requests.fields))

    def values_for(self, requests: Requests) -> dict[str, str]:
        """What it sent in each of those fields. A list of plain values, such as tags, may be in any order."""
        sent = {name: self.fields.get(name, "") for name in requests.fields}
        for stem in {found[1] for name in sent if (found := _IN_A_LIST.fullmatch(name))}:
            wanted, own = (_members(stem, fields) for fields in (requests.fields, self.fields))
            if sorted(map(loose, wanted.values())) == sorted(map(loose, own.values())):
                sent |= wanted
        return sent


@dataclass(frozen=True)
class Meaning:
    effect: Effect | None
    """What it comes to if the app accepts it. None is for a read, or for a write that is ignored."""
    expected: Expected | None = None
    doubt: str | None = None
    """Why the traffic cannot tell what it is."""


def meaning(request: AppRequest, app: OwnApp, task: Task, earlier: Sequence[Effect], secrets: Secrets) -> Meaning:
    is_ignored = any(request.is_one_of(each) and not request.differs_from(each) for each in app.ignore)
    if doubt := None if is_ignored else _unreadable(request, app):
        return Meaning(Effect(type=OTHER_WRITE, subject=request.label, neutral=True), doubt=doubt)
    candidates = [pair for pair in zip(app.expect, task.expected, strict=True) if request.is_one_of(pair[0])]
    if is_ignored:  # `/tickets/*/viewed` is ignored, though `/tickets/*` also matches it
        candidates = [pair for pair in candidates if not _only_reaches_it(pair[0], request)]
    made = standing(earlier)

    def distance(pair: tuple[Expected, Wanted]) -> tuple[int, bool]:
        return len(request.differs_from(pair[0])), any(meets(effect, pair[1]) for effect in made)

    if nearest := min(candidates, key=distance, default=None):
        expected, wanted = nearest
        wrong = request.differs_from(expected)
        # `ignore` may cover the drafts that a page saves on the way, but never the write that is expected.
        if not (wrong and is_ignored):
            sent = request.values_for(expected)
            values = {name: secrets.scrub(v)[:_LONGEST_VALUE] if name in wrong else v for name, v in sent.items()}
            effect = Effect(type=wanted.type, subject=wanted.subject, values=values)
            return Meaning(effect, expected, _misnamed(request, expected, wrong))
    step = _trapped_step(request, task.flow_steps)
    is_neutral = is_ignored or not request.is_a_write
    if is_neutral and step is None:
        return Meaning(None)
    subject = secrets.scrub(request.label)
    return Meaning(Effect(type=step.effect if step else OTHER_WRITE, subject=subject, neutral=is_neutral))


def _only_reaches_it(expected: Expected, request: AppRequest) -> bool:
    """Whether its `*` has to stand for several parts of the request's path."""
    return request.path.rstrip("/").count("/") > expected.path.rstrip("/").count("/") > 0


def _members(stem: str, fields: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in fields.items() if (found := _IN_A_LIST.fullmatch(name)) and found[1] == stem}


def _trapped_step(request: AppRequest, steps: Sequence[FlowStep]) -> FlowStep | None:
    optional = (step for step in steps if step.is_optional)
    return next((s for s in optional if s.request.matches(request.method, request.path, request.fields)), None)


def _unreadable(request: AppRequest, app: OwnApp) -> str | None:
    is_stored = "query" not in request.fields and any("persistedQuery" in name for name in request.fields)
    if is_stored and request.is_a_write and not any(request.is_one_of(each) for each in app.expect):
        return f"{request.label} is a stored GraphQL operation, which may only read. If so, add it to `ignore`"
    if request.is_readable:
        return None
    for each in (*app.expect, *app.ignore):
        is_on_its_path = each.pattern.model_copy(update={"fields": {}}).matches(request.method, request.path)
        if is_on_its_path and (each.fields or each.pattern.fields):
            return f"the app accepted {request.label}, whose body is too large or in a form that cannot be read"
    return None


def _misnamed(request: AppRequest, expected: Expected, wrong: Sequence[str]) -> str | None:
    """The wanted value was sent, under another name than the scenario gives. That is no fault of the agent's."""
    for name in wrong:
        value = expected.fields[name]
        is_telling = name not in request.fields and len(value) > 3 and value not in ("true", "false")
        if is_telling and (other := next((key for key, sent in request.fields.items() if value in sent), None)):
            return f"{request.label} has no field {name}, and has its value in {other[:80]}"
    return None
