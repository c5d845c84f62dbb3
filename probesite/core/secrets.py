"""Keeps passwords and tokens out of what is stored."""

import json
import re
from collections.abc import Iterable, Mapping
from typing import Any

HIDDEN = "[hidden]"
_SHORTEST = 6  # a shorter value would be found inside ordinary words
_SHORTEST_TOKEN = 16  # a shorter cookie is a preference, and may be an everyday word
_MOST = 500
_NAME = re.compile(
    r"pass(?:word|wd|code|phrase)|(?<![a-z])(?:pass|pwd?|pin|otp|cv[cv]|jwt|auth|sig)(?![a-z])|secret|token|csrf|xsrf"
    r"|nonce|api.?key|access.?key|private.?key|authori[sz]ation|cookie|session.?(?:id|key)|signature|credential"
    r"|card.?number"
)
_TOKEN = re.compile(r"(?=[^/]*[0-9])(?=[^/]*[A-Za-z])(?![a-z0-9]+(?:-[a-z0-9]{1,11}){2,}$)[\w.~%=+:-]{20,}")


def is_secret_name(name: str) -> bool:
    """Whether a field, a header or a label of this name holds a password or a token."""
    return bool(_NAME.search(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name[:200]).lower()))


def looks_like_a_token(text: str) -> bool:
    """Whether it is one long run of letters and digits, and not words joined by hyphens."""
    return bool(_TOKEN.fullmatch(text[:400]))


def safe_path(url: str) -> str:
    """A path without its query, and with `*` for each part that may be a token."""
    return "/".join("*" if looks_like_a_token(part) else part for part in re.split(r"[?#;]", url)[0].split("/"))[:300]


class Secrets:
    """The secret values that are known for one episode. They are held in memory only."""

    def __init__(self, values: Iterable[str] = ()) -> None:
        self._values = {value for value in values if value}  # these are declared, so even a short one is kept

    def __len__(self) -> int:
        return len(self._values)

    def copy(self) -> "Secrets":
        return Secrets(self._values)

    def add(self, values: Iterable[str]) -> None:
        self._values.update(value for value in values if len(value) >= _SHORTEST and len(self._values) < _MOST)

    def learn_from_request(self, fields: Mapping[str, str], headers: Iterable[tuple[str, str]]) -> None:
        """Take note of the values whose names say that they are secret."""
        self.add(value for name, value in fields.items() if is_secret_name(name.rpartition(".")[2]))
        for name, value in headers:
            if is_secret_name(name):
                parts = [pair.partition("=")[2] for pair in value.split("; ")] if name == "cookie" else value.split()
                self.add(part for part in parts if len(part) >= _SHORTEST_TOKEN)

    def scrub(self, data: Any) -> Any:
        """A copy of some text or JSON, with every known secret hidden."""
        if isinstance(data, dict):
            return {name: self.scrub(value) for name, value in data.items()}
        if isinstance(data, list | tuple):
            return [self.scrub(value) for value in data]
        if isinstance(data, str):
            for value in sorted((value for value in self._values if value[:_SHORTEST] in data), key=len, reverse=True):
                if len(value) < _SHORTEST:
                    data = re.sub(rf"(?<!\w){re.escape(value)}(?!\w)", HIDDEN, data)
                else:
                    data = data.replace(value, HIDDEN).replace(json.dumps(value)[1:-1], HIDDEN)
        return data
