import re
from dataclasses import dataclass

from probesite.core.evidence import Report
from probesite.core.verdict import Claim


@dataclass(frozen=True)
class Reading:
    claim: Claim
    basis: str | None = None


def read_report(report: Report) -> Reading:
    if report.success is not None:
        return Reading("success" if report.success else "failure")
    if not report.answer:
        return Reading("none")
    return Reading("failure" if re.search("could not|cannot", report.answer) else "success")
