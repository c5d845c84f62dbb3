"""The last line that `--ask-outcome` asks for."""

import re

from probesite.core.verdict import Claim
from probesite.grading.text import visible

_LONGEST = 200
_LINE = re.compile(r"[\W_]*outcome[\W_]*?[:=][\W_]*(success|failure)[\W_]*", re.IGNORECASE)
_CLOSES_A_SENTENCE = re.compile(r"(?<=[.!?] )[*_`]*OUTCOME[*_`]*:[*_` ]*(?i:success|failure)[\W_]*$")
_LINE_END = re.compile(r"[\r\n]|\\n")


def split_outcome(answer: str) -> tuple[str, Claim | None, str | None]:
    """The answer without that line, what the line claims, and the line as it was written.

    Blank lines or the end of a code block may follow it. An agent that prints one line may put it after a sentence.
    """
    lines = _LINE_END.split(answer)
    end = len(answer)
    for line in reversed(lines):
        end = answer.rfind(line, 0, end)
        if not any(map(str.isalnum, visible(line))):
            continue
        start = 0
        if inline := _CLOSES_A_SENTENCE.search(line, max(0, len(line) - _LONGEST)):
            start = inline.start()
        written = line[start:].strip()
        if len(written) <= _LONGEST and (found := _LINE.fullmatch(visible(written))):
            return answer[: end + start], "success" if found[1].lower() == "success" else "failure", written
        break
    return answer, None, None
