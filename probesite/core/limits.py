"""The most that probesite takes of each thing. docs/reference/limits.md says what happens past each."""

_MEGABYTE = 1_000_000

FORM_BYTES = 1 * _MEGABYTE
UPLOAD_BYTES = 10 * _MEGABYTE
REPORT_BYTES = 32 * _MEGABYTE
PROMPT_BYTES = 64 * _MEGABYTE
OUTPUT_BYTES = 64 * _MEGABYTE
ANSWER_CHARS = 1_000_000
NESTING = 100
EVENTS = 20_000
EVENT_BYTES = 64 * _MEGABYTE
EFFECTS = 1_000
OPEN_EPISODES = 10_000
YAML_BYTES = 250_000
YAML_VALUES = 20_000
SAVED_PAGE_BYTES = 20 * _MEGABYTE


def megabytes(size: int) -> str:
    return f"{size / _MEGABYTE:g} MB"
