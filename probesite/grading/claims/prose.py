"""Picks the agent's own sentences out of its output: no log lines, code, markup or quoted page text."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from probesite.grading.text import visible

QUOTE = "◆"  # stands where quoted words were

Mark = Literal["ticked", "crossed"]

_READ_FROM_EACH_END = 10_000
_LONGEST_LINE = 2_000
_THINKING = re.compile(r"<(think|thinking|reasoning)>.*?(?:</\1>|\Z)", re.DOTALL | re.IGNORECASE)
_FENCED = re.compile(r"^ {0,8}```.*?(?:^ {0,8}```|\Z)", re.DOTALL | re.MULTILINE)
_TRACEBACK = re.compile(r"^Traceback \(most recent call last\):\n(?:[ \t].*\n)*.*", re.MULTILINE)
_LOG_LINE = re.compile(
    r"""\W{0,3}(?:\d{4}-\d\d-\d\d[T ])?\d\d:\d\d:\d\d
    | \W{0,3}(?:INFO|DEBUG|TRACE|WARN|WARNING|RESULT)\b(?:[\]:]|\ \ |\ \[|\ [a-z-])
    | \W{0,3}(?:ERROR|CRITICAL)(?:\]|\ +\[|:\S|\ \ )
    | \[(?:[a-z][\w.:/-]*[\w]|\d+:\d+:)[^\]]{0,60}\](?!\()
    | \ +at\ \S+.*:\d+:\d+
    | (?:npm\ (?:warn|notice)|DevTools\ listening|\(node:\d+\)|\$\ )
    | \S+\.py:\d+:\ \w+Warning
    | \W{0,3}(?:Thought|Action|Action\ Input|Observation|Eval|Memory|Next\ goal|Tool(?:\ call|\ result)?):
    | \s*[{\[]\s*["{]""",
    re.VERBOSE,
)
_FINAL = re.compile(r"(?:\bfinal (?:answer|result|response|output)|(?<=\] )\W{0,3}(?:result|answer))\W{0,2}:", re.I)
_TELLING_FIELD = re.compile("answer|message|result|reason|error|summary|notes?$|_status")
_SPEAKER = re.compile(r"^\[[^\]\n]{1,40}\] (?:assistant|agent|final): ", re.IGNORECASE | re.MULTILINE)
_QUOTED = re.compile(
    r"""(?<![\w])"([^"\n]{1,400})"|(?<![\w'])'((?:[^'\n]|(?<=\w)'(?=\w)){2,300}?)'(?!\w)|`([^`\n]{1,300})`"""
)
_LINK = re.compile(r"\[([^\]\n]{1,200})\]\([^)\s]{1,500}\)|\bhttps?://\S+|\b[\w.+-]{1,64}@[\w.-]+\w")
_TAG = re.compile(r"</?[a-zA-Z][\w-]*(?: [^<>\n]{0,200})?/?>")
_BULLET = re.compile(r"^(?:#{1,6} |[-*•+] |\d{1,2}[.)] )+")
_TICK = re.compile(r"[✅✓✔☑]|^\[[xX]\]")
_CROSS = re.compile(r"[❌✗✘✖⛔🚫☐⏳⬜]|^\[ \]")
_SENTENCE_END = re.compile(
    rf"(?<=[.!?])(?<!\bDr\.)(?<!\bMr\.)(?<!\bMs\.)(?<!\be\.g\.)(?<!\bi\.e\.)(?<!\b[Nn]o\.)\s+|(?<={QUOTE}\.)"
)

_ENGLISH = frozenset("the i to and is was it of your has have not for with been but could you that be are this".split())  # noqa: SIM905
_FOREIGN = frozenset(
    """le les je une est pas été avec dans votre du et ne der das ich nicht und wurde ist ein eine konnte el los
    se que pude una fue con por para pero sido não foi com uma il che è stato stata sono het een niet ik och inte
    jag nie się na""".split()  # noqa: SIM905
)


@dataclass(frozen=True)
class Sentence:
    text: str
    """With `QUOTE` in place of each quotation."""
    quotes: tuple[str, ...] = ()
    mark: Mark | None = None
    listed: bool = False
    """An item of a list or a row of a table."""
    heading: bool = False

    def as_written(self) -> str:
        quotes = iter(self.quotes)
        mark = {"ticked": "✅ ", "crossed": "❌ ", None: ""}[self.mark]
        return mark + re.sub(QUOTE, lambda _: f'"{next(quotes)}"', self.text)


def sentences(text: str, given: Sequence[str]) -> list[Sentence]:
    text = masked(_ends(_unquoted(_from_json(text)), _READ_FROM_EACH_END), given)
    lines = [part for line in _own_lines(text) for part in _ends(line, _LONGEST_LINE // 2).split("\n")]
    return [sentence for line in lines for sentence in _split(line)]


def masked(text: str, given: Sequence[str]) -> str:
    """With "item" in place of each value that the task gave."""
    text = text.replace(QUOTE, " ")
    for value in sorted(given, key=len, reverse=True):
        for line in value.splitlines():
            if len(line.split()) > 1:
                text = re.sub(re.escape(line.strip().rstrip(".")), "item", text, flags=re.IGNORECASE)
    return text


def is_foreign(said: Sequence[Sentence]) -> bool:
    """Another language, in which an English word or a tick must not be taken for the claim."""
    found = re.findall(r"[^\W\d_]+", " ".join(sentence.text for sentence in said).casefold())
    letters = "".join(found)
    other_script = sum(letter > "\u024f" for letter in letters)
    return 4 * other_script > len(letters) or sum(w in _FOREIGN for w in found) > sum(w in _ENGLISH for w in found)


def _ends(text: str, length: int) -> str:
    return text if len(text) <= 2 * length else f"{text[:length]}\n{text[-length:]}"


def _unquoted(text: str) -> str:
    """An answer that is all in quotes was printed as a string. It quotes nobody."""
    inner = text[1:-1]
    if text[:1] in ("'", '"') and text[-1] == text[0] and not re.search(rf"(?<![\w\\]){text[0]}", inner):
        return inner.replace("\\n", "\n").replace(f"\\{text[0]}", text[0])
    return text


def _from_json(text: str) -> str:
    """An answer that is a JSON string, as its text. One that is an object, as lines of its flags and words, or its data."""
    try:
        fields = json.loads(text)
        data = list(_data(fields))
    except (ValueError, RecursionError):
        return text
    if isinstance(fields, str):
        return visible(fields)
    if not isinstance(fields, dict):
        return visible("\n".join(data)) if isinstance(fields, list) else text
    flags = [f"{name}: {fields[name]}" for name in ("success", "completed", "status") if name in fields]
    told = [str(value) for name, value in fields.items() if _TELLING_FIELD.search(name) and value]
    return visible("\n".join(flags + told or data))


def _data(value: object, name: str = "") -> Iterator[str]:
    """A line for each value. It is a quotation, since neither a field's name nor its content is the agent speaking."""
    if isinstance(value, dict | list) and value:
        for key, inner in value.items() if isinstance(value, dict) else ((name, inner) for inner in value):
            yield from _data(inner, key)
    else:
        quoted = " ".join(re.findall(r"[^\W_]+", f"{name} {value}"))[:300]
        yield f'- "{quoted}"' + (": null" if value in (None, [], {}) else "")


def _own_lines(text: str) -> list[str]:
    text = _TRACEBACK.sub("", _THINKING.sub("", text))
    outside_code = _FENCED.sub("", text)
    text = outside_code if outside_code.strip() else re.sub(r"```\w*", "", text)
    if finals := list(_FINAL.finditer(text)):
        before, after = text[: finals[-1].start()], text[finals[-1].end() :]
        if any(map(_LOG_LINE.match, before.split("\n"))):
            text = after
    lines = [line for line in _SPEAKER.sub("", text).split("\n") if not _LOG_LINE.match(line)]
    # A block quotation is the page speaking.
    return [re.sub(r'^\s*> ?"?([^"]*)"?.*', r'"\1"', line).strip() for line in _unwrapped(lines)]


def _unwrapped(lines: Sequence[str]) -> list[str]:
    """Joins lines that a terminal or an editor broke in the middle of a sentence."""
    joined: list[str] = []
    for line in lines:
        if (
            joined
            and re.match(r"\**[a-z]+\b(?![:=_])", line)
            and re.search(r"[\w,]\**$", joined[-1])
            and len(joined[-1]) > 20
        ):
            joined[-1] += f" {line}"
        else:
            joined.append(line)
    return joined


def _split(line: str) -> Iterator[Sentence]:
    listed = bool(re.match(r"[-*•+|] |\d{1,2}[.)] |\[[ xX]\]", line))
    heading = bool(re.fullmatch(r"#.*|\W*\*\*[^*]+\*\*|[^.!?]{0,40}[:,]|[\W_]*", line))
    line = _TAG.sub(" ", _LINK.sub(lambda found: found[1] or "link", _BULLET.sub("", line)))
    line = re.sub(r"~~.*?~~|\*+|(?<!\w)_+|_+(?!\w)", "", line).replace("|", " : " if listed else " ").strip(" :")
    mark: Mark | None = "crossed" if _CROSS.search(line) else "ticked" if _TICK.search(line) else None
    line = _CROSS.sub("", _TICK.sub("", line)).strip()
    quotes: list[str] = []

    def set_aside(found: re.Match[str]) -> str:
        quotes.append(found[1] or found[2] or found[3])
        ends_sentence = quotes[-1][-1] in ".!" and re.match(r"\s+[A-Z]", line[found.end() :])
        return f"{QUOTE}." if ends_sentence else QUOTE

    remaining = iter(quotes)
    for text in _SENTENCE_END.split(_QUOTED.sub(set_aside, line)):
        if text.strip() or mark:
            yield Sentence(
                text.strip(), tuple(next(remaining) for _ in range(text.count(QUOTE))), mark, listed, heading
            )
            mark = None
