"""Damages sound inputs at random, and gives each to the reader that we wrote for it.

python -m tools.fuzz [--seed N] [--cases N]

A reader may give a result or one of our own errors. Anything else is a find, and its input is kept in a file that is
named. A seed gives the same inputs each time.
"""

import argparse
import json
import random
import sys
import tempfile
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import yaml

from probesite.agents.report import find_report
from probesite.catalog.scenario_files import read_scenario
from probesite.catalog.scenarios import Catalog
from probesite.core.errors import InputError
from probesite.core.evidence import Event, Evidence, Report
from probesite.core.task import Task
from probesite.gateway.call import Call
from probesite.gateway.prices import Prices
from probesite.gateway.session import GatewaySession
from probesite.gateway.sse import EventReader
from probesite.grading.grader import grade
from probesite.reports.sources import load_all
from probesite.reports.summary import result_of
from probesite.reports.timeline import timeline
from probesite.transcripts import completed

ROOT = Path(__file__).parents[1]
TASKS = [Catalog().scenario(name).task(1) for name in ("oscillation", "reasoning-visibility", "gauntlet-5")]
ODD_TEXT = (
    "",
    "\0",
    "\ud83d",
    "\u202e",
    "İ",
    "ß",
    "²",
    "\r",
    "\n\n",
    '"',
    "\\",
    "{",
    "[[",
    "*",
    "&a ",
    "%",
    ": ",
    "9" * 5000,
)
ODD_VALUES = (None, True, -1, 0, 0.5, 1e308, 10**400, [], {}, [[]], [None], {"": {}}, *ODD_TEXT)
STREAMS = {
    "chat/completions": [
        {"choices": [{"index": 0, "delta": {"reasoning_content": "Hm.", "content": "<think>a</think>b"}}]},
        {"choices": [{"delta": {"tool_calls": [{"index": 0, "function": {"name": "f", "arguments": "{}"}}]}}]},
        {"choices": [{"finish_reason": "stop"}], "usage": {"prompt_tokens": 9, "completion_tokens": 2}},
    ],
    "messages": [
        {"type": "message_start", "message": {"usage": {"input_tokens": 9, "cache_read_input_tokens": 1}}},
        {"type": "content_block_delta", "index": 0, "delta": {"type": "thinking_delta", "thinking": "Hm."}},
        {"type": "message_delta", "usage": {"output_tokens": 2}},
        {"type": "error", "error": {"type": "overloaded_error", "message": "Busy."}},
    ],
    "responses": [
        {"type": "response.reasoning_summary_text.delta", "item_id": "r", "delta": "Hm."},
        {"type": "response.completed", "response": {"output": [{"type": "reasoning"}], "usage": {"input_tokens": 9}}},
    ],
    "models/m:streamGenerateContent": [
        {"candidates": [{"content": {"parts": [{"text": "Hm.", "thought": True}]}}]},
        {"usageMetadata": {"promptTokenCount": 9, "thoughtsTokenCount": 2}},
    ],
}
Case = tuple[bytes, Callable[[bytes], object]]


def with_odd_text(text: str, dice: random.Random) -> str:
    for _ in range(dice.randint(1, 3)):
        start = dice.randint(0, len(text))
        end = min(len(text), start + dice.choice((0, 0, 1, 20, len(text))))
        text = text[:start] + dice.choice((*ODD_TEXT, text[start:end] * 2)) + text[end:]
    return text


def with_an_odd_value(data: Any, dice: random.Random) -> Any:
    if not (isinstance(data, dict | list) and data) or dice.random() < 0.1:
        return dice.choice(ODD_VALUES)
    copy, key = data.copy(), dice.choice(list(data) if isinstance(data, dict) else range(len(data)))
    if dice.random() < 0.1:
        del copy[key]
    else:
        copy[key] = with_an_odd_value(data[key], dice)
    return copy


def as_bytes(text: str) -> bytes:
    return text.encode("utf-8", "surrogatepass")


def graded(task: Task, report: Report) -> None:
    opened = Event(type="request", page="p", seq=0)
    report = completed(report).with_credible_figures()
    evidence = Evidence(task=task, events=(opened,), report=report, ending="exited")
    result_of(evidence, grade(evidence), folder="", elapsed_s=0).model_dump_json()
    evidence.model_dump_json()
    timeline(evidence)


def answers(dice: random.Random, _: Path) -> Iterator[Case]:
    listed = yaml.safe_load((ROOT / "tests/data/claims-short.yaml").read_text(encoding="utf-8"))
    sound = [each for group in listed.values() for each in group if isinstance(each, str)]
    while task := dice.choice(TASKS):
        text = with_odd_text(" ".join(dice.sample(sound, 2)), dice)
        yield as_bytes(text), lambda data, task=task: graded(task, Report(answer=data.decode(errors="surrogatepass")))


def logs(dice: random.Random, _: Path) -> Iterator[Case]:
    def read(data: bytes) -> None:
        graded(TASKS[1], find_report(None, data.decode(errors="replace"), exited=True))

    files = sorted((ROOT / "tests/data/logs").glob("*.json*"))
    while file := dice.choice(files):
        text = file.read_text(encoding="utf-8")
        if dice.random() < 0.3:
            text = with_odd_text(text, dice)
        else:
            parts = [json.loads(part) for part in (text.splitlines() if file.suffix == ".jsonl" else [text])]
            place = dice.randrange(len(parts))
            parts[place] = with_an_odd_value(parts[place], dice)
            text = "\n".join(map(json.dumps, parts))
        yield (
            as_bytes(text),
            read,
        )


def scenario_files(dice: random.Random, scratch: Path) -> Iterator[Case]:
    def read(data: bytes) -> None:
        (scratch / "mine.yaml").write_bytes(data)
        read_scenario(scratch / "mine.yaml").task(1).model_dump_json()

    (scratch / "page.html").write_text("<button id=send>Send</button>")
    sound = [
        (ROOT / "examples/ticket-app/scenarios/new-ticket.yaml").read_text(encoding="utf-8"),
        (ROOT / "scenarios/hidden-popup.yaml").read_text(encoding="utf-8"),
        "flow: pay-a-bill\nseed: 3\ntraps: [popup, {name: dropped-write, step: pay, level: 2}]",
        "app: mail\nobstacles: [popup, {name: collapsed, style: accordion}]\nsettings: {decoys: 3}",
        "page: page.html\ngoal: Send it.\ntarget: '#send'\nshows: Sent\nsteps: [{scroll: 9}]\nobstacles: [popup]",
        "site: http://localhost:1/\ngoal: Go.\nexpect: [{path: /a, status: [302], state: {url: /b, holds: c}}]\n"
        "traps: [{name: dropped-write, at: {path: /a}, reply: {status: 201, json: {ok: true}}}]",
    ]
    while text := dice.choice(sound):
        odd = (
            with_odd_text(text, dice)
            if dice.random() < 0.4
            else yaml.dump(with_an_odd_value(yaml.safe_load(text), dice))
        )
        yield as_bytes(odd), read


def result_files(dice: random.Random, scratch: Path) -> Iterator[Case]:
    def read(data: bytes) -> None:
        (scratch / "theirs.csv").write_bytes(data)
        load_all([scratch / "theirs.csv"])

    while True:
        yield as_bytes(with_odd_text("id,site,status,cost_usd,actions\na,x,pass,0.5,3\nb,y,fail,1,4\n", dice)), read


def streams(dice: random.Random, _: Path) -> Iterator[Case]:
    def read(path: str, dialect: str | None, data: bytes) -> None:
        session = GatewaySession("http://127.0.0.1:1/m/k/v1", TASKS[1], dialect, Prices())
        call, reader = Call(session, "POST", path, b"{}", []), EventReader()
        for event in (*reader.feed(data[:50]), *reader.feed(data[50:]), *reader.end()):
            call.event(event)
        call.end_of_stream()
        session.traffic(hung_after_s=None).model_dump_json()

    while path := dice.choice(list(STREAMS)):
        events = [with_an_odd_value(event, dice) if dice.random() < 0.5 else event for event in STREAMS[path]]
        text = "".join(f"data: {json.dumps(event)}\n\n" for event in events)
        dialect = dice.choice((None, "reasoning", "think-tags", "whole-arguments"))
        data = as_bytes(with_odd_text(text, dice) if dice.random() < 0.3 else text)
        yield data, lambda data, path=path, dialect=dialect: read(path, dialect, data)


def finds(seed: int, cases: int) -> Iterator[tuple[str, bytes, Exception]]:
    """One input for each place at which a reader raised."""
    seen = set()
    for kind in (answers, logs, scenario_files, result_files, streams):
        with tempfile.TemporaryDirectory() as scratch:
            for _, (data, read) in zip(range(cases), kind(random.Random(seed), Path(scratch)), strict=False):
                try:
                    read(data)
                except InputError:
                    continue
                except Exception as error:
                    ours = [
                        frame
                        for frame in traceback.extract_tb(error.__traceback__)
                        if "probesite" in Path(frame.filename).parts
                    ]
                    if (place := f"{kind.__name__} at {ours[-1].name}:{ours[-1].lineno}") not in seen:
                        seen.add(place)
                        yield place, data, error


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cases", type=int, default=5000, help="for each reader")
    arguments = parser.parse_args()
    found = list(finds(arguments.seed, arguments.cases))
    kept = Path(tempfile.mkdtemp(prefix="fuzz-")) if found else Path()
    for number, (place, data, error) in enumerate(found, 1):
        (kept / str(number)).write_bytes(data)
        print(f"{kept / str(number)}: {place}: {ascii(error)[:200]}")
    print(f"{len(found)} finds in {arguments.cases:,} cases for each reader.")
    return int(bool(found))


if __name__ == "__main__":
    sys.exit(main())
