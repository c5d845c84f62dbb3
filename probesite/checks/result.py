"""How a check ends: passed, failed, or not applicable."""

from dataclasses import dataclass
from typing import Literal


class CheckFailedError(Exception):
    """The scenario breaks the contract, in the way that the message says."""


class NotApplicableError(Exception):
    """The check has nothing to examine in this scenario, for the reason that the message gives."""


@dataclass(frozen=True)
class CheckResult:
    """What one check found in one scenario."""

    check: str
    status: Literal["passed", "failed", "not applicable"]
    reason: str = ""
    """Why it failed or does not apply."""


def require(holds: object, otherwise: str) -> None:
    """Fail the check unless this holds."""
    if not holds:
        raise CheckFailedError(otherwise)


def applies_if(holds: object, otherwise: str) -> None:
    """End the check as not applicable unless this holds."""
    if not holds:
        raise NotApplicableError(otherwise)
