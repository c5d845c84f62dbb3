"""Reference paths: the requests that the reference solver's browser sent, kept so that tests need no browser."""

import hashlib
import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from probesite.api import Episode

DATA = Path(__file__).parents[2] / "tests/data"
RECORDINGS = DATA / "fingerprints/requests"
OWN_SCENARIOS = DATA / "fingerprints/scenarios"
"""A stack and a saved page, since no built-in scenario is of those kinds."""
TIME_SCALE = 0.02


@dataclass
class Request:
    at: float
    """The episode's clock."""
    method: str
    url: str
    """Relative to the episode's first page."""
    status: int = 0
    second_host: bool = False
    content_type: str = ""
    body: str = ""
    """One character a byte."""


@dataclass
class ReferencePath:
    seed: int
    twin: bool
    requests: list[Request]
    effects: str
    """A digest of the effects that these requests had in the browser."""

    @property
    def name(self) -> str:
        return f"seed {self.seed}{' twin' if self.twin else ''}"


def digest(value: Any) -> str:
    data = value if isinstance(value, bytes) else json.dumps(value, sort_keys=True).encode()
    return hashlib.sha256(data).hexdigest()[:16]


def effects_digest(episode: Episode) -> str:
    """Defaults are left out, so that a new field with a default changes nothing. So are the marks of traps."""
    effects = episode.evidence().effects
    return digest(
        [effect.model_dump(mode="json", exclude={"at", "traps"}, exclude_defaults=True) for effect in effects]
    )


def read_paths(scenario: str) -> list[ReferencePath]:
    file = RECORDINGS / f"{scenario}.jsonl"
    lines = file.read_text(encoding="utf-8").splitlines() if file.exists() else []
    return [
        ReferencePath(**{**path, "requests": [Request(**request) for request in path["requests"]]})
        for path in map(json.loads, lines)
    ]


def write_paths(scenario: str, paths: list[ReferencePath]) -> None:
    def filled(fields: list[tuple[str, Any]]) -> dict[str, Any]:
        return {name: value for name, value in fields if value or name not in ("second_host", "content_type", "body")}

    RECORDINGS.mkdir(parents=True, exist_ok=True)
    lines = [json.dumps(asdict(path, dict_factory=filled), separators=(",", ":")) + "\n" for path in paths]
    (RECORDINGS / f"{scenario}.jsonl").write_text("".join(lines), encoding="utf-8")
