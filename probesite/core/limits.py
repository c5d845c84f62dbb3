"""The most that probesite takes of each thing. docs/limits.md says what happens past each."""

_MEGABYTE = 1_000_000

PROMPT_BYTES = 64 * _MEGABYTE


def megabytes(size: int) -> str:
    return f"{size / _MEGABYTE:g} MB"
