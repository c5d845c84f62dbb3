"""Keeps keys out of a manifest, since run folders get shared."""

import re
from collections.abc import Sequence

from probesite.net.provider_errors import HIDDEN as HIDDEN

_NAME = r"(?:[\w-]*(?:[_-]|(?-i:(?<=[a-z])(?=[A-Z]))))?(?:(?:api)?key|token|secret|password)"
_FLAG = re.compile(rf"--?{_NAME}", re.IGNORECASE)
_INLINE = re.compile(
    rf"""(?P<before>(?<![\w-])(?:{_NAME}["']?(?:=|:\ *)["']?|--{_NAME}\ +|Bearer\ +))[^\s&"']+
    | (?P<scheme>://)[^/\s@]+(?=@)
    | \bsk-[\w-]{{16,}}""",
    re.IGNORECASE | re.VERBOSE,
)


def redacted(command: Sequence[str]) -> tuple[str, ...]:
    """The command without the values of arguments that are named, or shaped, like a key."""
    return tuple(
        HIDDEN
        if _FLAG.fullmatch(previous)
        else _INLINE.sub(lambda found: (found["before"] or found["scheme"] or "") + HIDDEN, argument)
        for previous, argument in zip(["", *command], command, strict=False)
    )
