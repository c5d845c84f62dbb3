"""An episode's model calls as a file: one JSON object a line, as the model's server got and answered them."""

import json
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, ValidationError

from probesite.core.errors import InputError, describe_invalid
from probesite.core.model import Model, Text
from probesite.gateway.masks import Masks

CALLS_FILE = "calls.jsonl"
HANDSHAKE = "WEBSOCKET"


class RecordedEvent(Model):
    name: Text | None = None
    data: Any = None


class RecordedCall(Model):
    number: int
    """Its place among the episode's requests, by when it began."""
    overlaps_up_to: int = 0
    """The last request that began before this one ended."""
    kind: Text
    """Only a call of the same kind can take its reply."""
    path: Text
    request: Any = None
    status: Annotated[int, Field(ge=200, le=999)] = 200
    media_type: Annotated[str, Field(pattern=r"^[ -~]*$")] = "application/json"
    body: Any = None
    text: Annotated[str, Field(pattern=r"^[\x00-\xff]*$")] | None = None
    """A body that is not JSON, a character for each byte."""
    events: tuple[RecordedEvent, ...] | None = None
    lost: Text | None = None
    """Why no reply came, or why it broke off."""
    abandoned: bool = False
    """The agent hung up before the stream's end."""
    elapsed_s: Annotated[float, Field(ge=0)] = 0


class Recorder:
    """Writes each call as it ends, so that a run that is killed keeps what it paid for."""

    def __init__(self, file: Path) -> None:
        self.problem: str | None = None
        self._file = file
        file.touch()

    def add(self, call: RecordedCall, masks: Masks) -> None:
        """`masks` hide the call's keys too. Its request is masked already."""
        line = {name: value for name, value in call if value != RecordedCall.model_fields[name].default}
        line |= {name: masks.masked(line[name]) for name in ("path", "body", "text") if name in line}
        if call.events is not None:
            data = masks.masked_stream([event.data for event in call.events])
            line["events"] = [
                {**({"name": event.name} if event.name else {}), "data": each}
                for event, each in zip(call.events, data, strict=True)
            ]
        try:
            with self._file.open("a", encoding="utf-8") as file:
                file.write(json.dumps(line) + "\n")
        except OSError as error:
            self.problem = f"A call could not be recorded in {self._file}: {error.strerror}."


def read_calls(file: Path) -> list[RecordedCall]:
    mend = "Restore the file, or record the run again."
    try:
        lines = file.read_text(encoding="utf-8-sig", errors="replace").split("\n")
    except OSError as error:
        raise InputError(f"Cannot read {file}: {error.strerror}. {mend}") from error
    calls = []
    for number, line in enumerate(lines, 1):
        try:
            calls += [RecordedCall.model_validate(json.loads(line))] if line.strip() else []
        except (ValueError, RecursionError) as error:
            cause = describe_invalid(error.errors()) if isinstance(error, ValidationError) else "it is not JSON"
            raise InputError(f"Line {number} of {file} is damaged ({cause}). {mend}") from error
    return sorted(calls, key=lambda call: call.number)
