"""What an agent's command printed, as its episode's page shows it."""

from dataclasses import dataclass

from probesite.grading.text import without_terminal_codes
from probesite.reports.attempt import Attempt

OUTPUT_FILES = {"stdout.txt": "Standard output", "stderr.txt": "Standard error", "result.json": "Result file"}
_SHOWN_BYTES = 50_000


@dataclass(frozen=True)
class Output:
    file: str
    title: str
    text: str
    size: int
    is_cut: bool


def outputs(attempt: Attempt) -> list[Output]:
    """The end of each file that the agent left."""
    found = []
    for name, title in OUTPUT_FILES.items():
        if path := attempt.file(name):
            with path.open("rb") as file:
                size = path.stat().st_size
                file.seek(max(0, size - _SHOWN_BYTES))
                text = without_terminal_codes(file.read(_SHOWN_BYTES).decode("utf-8-sig", "replace"))
            # A progress bar draws itself again after each carriage return.
            found.append(Output(name, title, text.replace("\r\n", "\n").replace("\r", "\n"), size, size > _SHOWN_BYTES))
    return found
