"""Why a call failed, and whether that was the agent's doing."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Self

from probesite.net.provider_errors import said
from probesite.transcripts.parsing import mapping

_BUSY = (408, 429)
_REFUSAL = re.compile(
    r"invalid|bad_?request|authentication|permission|not_?found|too_large|context_length|policy|content_filter|image",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Failure:
    cause: str
    is_outage: bool = True
    """The server was down, busy or broken. Otherwise it refused what the agent sent."""

    @classmethod
    def of_status(cls, status: int, body: bytes, secrets: Iterable[str]) -> Self:
        words = said(body.decode(errors="replace"), secrets)
        return cls(f"the model's server answered {status}{words}", _is_outage(status))

    @classmethod
    def inside_a_reply(cls, error: Any, secrets: Iterable[str]) -> Self:
        labels = [str(mapping(error).get(name)) for name in ("code", "status", "type")]
        status = next((int(label) for label in labels if re.fullmatch("[45][0-9][0-9]", label)), None)
        is_outage = _is_outage(status) if status else not _REFUSAL.search(" ".join(labels))
        return cls(f"the model's server sent an error in its reply{said(error, secrets)}", is_outage)


class NoAnswerError(Exception):
    """The gateway has to answer in the upstream's place."""

    def __init__(self, status: int, cause: str) -> None:
        super().__init__(cause)
        self.status, self.cause = status, cause


def error_body(status: int, message: str) -> dict[str, Any]:
    """An error of the gateway's own, in a shape that each provider's SDK raises."""
    error = {"message": f"probesite's gateway: {message}", "type": "gateway_error", "code": status}
    return {"error": error, "type": "error"}


def _is_outage(status: int) -> bool:
    return status >= 500 or status in _BUSY
