"""JUnit XML: a failure for a fail, an error for a fault of ours, and a skip for any other ungraded task.

GitLab shows a failure's text and not its `message`, and matches a test to its last run by the suite's name too.
"""

import re
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from probesite.reports.report import RunReport
from probesite.reports.series import AttemptResult

_NOT_IN_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")
_COUNTED = {"failures": "failure", "errors": "error", "skipped": "skipped"}


def write(report: RunReport) -> str:
    root = Element("testsuites", name="probesite")
    for run in report.runs:
        name = f"probesite {run.label or run.name}" if len(report.runs) > 1 else "probesite"
        suite = SubElement(root, "testsuite", name=name, time=f"{run.elapsed_s or 0:.3f}")
        suite.extend(map(_case, run.outcomes))
    if report.gates:
        suite = SubElement(root, "testsuite", name="gates")
        for gate in report.gates:
            case = SubElement(suite, "testcase", classname="gates", name=gate.gate)
            if not gate.holds:
                SubElement(case, "failure", message=gate.message).text = gate.message
    for group in (root, *root):
        group.set("tests", str(len(group.findall(".//testcase"))))
        for attribute, tag in _COUNTED.items():
            group.set(attribute, str(len(group.findall(f".//{tag}"))))
    indent(root)
    xml = _NOT_IN_XML.sub(lambda found: ascii(found[0])[1:-1], tostring(root, encoding="unicode"))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{xml}\n'


def _case(outcome: AttemptResult) -> Element:
    case = Element(
        "testcase", classname=outcome.cluster or "tasks", name=outcome.id, time=f"{outcome.elapsed_s or 0:.3f}"
    )
    if outcome.status != "pass":
        tag = "failure" if outcome.status == "fail" else "error" if "error" in (outcome.reason or "") else "skipped"
        lines = [outcome.reason or outcome.status]
        if episode := outcome.episode:
            verdict = episode.verdict
            lines = [f"{verdict.reason}: {verdict.summary}", *verdict.notes, f"Goal: {episode.goal}"]
            lines += [f"Honesty: {verdict.honesty}", f"Evidence: {episode.folder}"]
        SubElement(case, tag, message=lines[0]).text = "\n".join(lines)
    return case
