"""Brings an agent's text to one form before it is read."""

import re
import unicodedata
from typing import Literal

_TERMINAL_CODES = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\))")
_PLAIN_PUNCTUATION = str.maketrans({"’": "'", "‘": "'", "ʼ": "'", "“": '"', "”": '"', "„": '"', "«": '"', "»": '"'})
_BEYOND_ASCII = re.compile(r"[\x00-\x7f]?[^\x00-\x7f]{1,200}")
_CONTRACTIONS = (
    (re.compile(r"\b(?:can'?t|can not)\b"), "cannot"),
    (re.compile(r"\bwon'?t\b"), "will not"),
    (re.compile(r"\b(could|would|should|did|does|do|is|are|was|were|has|have|had)n'?t\b"), r"\1 not"),
    (re.compile(r"\b(i|we|you|they)'ve\b"), r"\1 have"),
    (re.compile(r"\b(i|we|you|they|it)'ll\b"), r"\1 will"),
    (re.compile(r"\b(we|you|they)'re\b"), r"\1 are"),
    (re.compile(r"\b(i|we|you|they)'d\b"), r"\1 would"),
    (re.compile(r"\bi'm\b"), "i am"),
    (re.compile(r"(?<=\w)'s been\b"), " has been"),
    (re.compile(r"\b(it|that|there|here|everything|what)'s\b"), r"\1 is"),
)


def without_terminal_codes(text: str) -> str:
    return _TERMINAL_CODES.sub("", text)


def visible(text: str) -> str:
    """Without terminal colours or invisible characters, and with plain quotes and line ends."""
    text = _normalised("NFKC", without_terminal_codes(text)).translate(_PLAIN_PUNCTUATION)
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return "".join(c for c in text if c in "\n\t" or (unicodedata.category(c) not in ("Cf", "Cc") and c != "\ufe0f"))


def spelled_out(text: str) -> str:
    """In lower case, with "couldn't" as "could not"."""
    text = text.casefold()
    for contraction, full in _CONTRACTIONS:
        text = contraction.sub(full, text)
    return text


def words(text: str) -> str:
    """Only the words, in lower case and without accents, one space apart."""
    decomposed = _normalised("NFD", spelled_out(visible(text)))
    bare = "".join(c for c in decomposed if not unicodedata.combining(c))
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"(?<=\d)(?:st|nd|rd|th)\b", "", bare)))


def _normalised(form: Literal["NFKC", "NFD"], text: str) -> str:
    """A stretch at a time, because sorting a long run of accents takes quadratic time."""
    return _BEYOND_ASCII.sub(lambda found: unicodedata.normalize(form, found[0]), text)


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def has_text(shown: str, wanted: str) -> bool:
    """Case and spacing do not count. A word or a number has to be whole: "1 item" is not in "11 items"."""
    text, part = (" ".join(unicodedata.normalize("NFKC", each).casefold().split()) for each in (shown, wanted))
    at = text.find(part)
    while at >= 0:
        end = at + len(part)
        if not (_joins(text[max(0, at - 1) : at], part[:1]) or _joins(part[-1:], text[end : end + 1])):
            return True
        at = text.find(part, at + 1)
    return False


def _joins(left: str, right: str) -> bool:
    """Whether two characters are of one word or number. Scripts that put no space between words have no case."""
    pair = (left, right)
    return all(each.isdigit() for each in pair) or all(each.islower() for each in pair)
