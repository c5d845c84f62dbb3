"""Every other path, such as embeddings, files and the list of models. These are never rewritten."""

import re
from dataclasses import replace

from probesite.gateway.formats.base import Format
from probesite.gateway.usage import Usage, openai_usage

_COUNTS_TOKENS = re.compile(r"(?:/count_tokens|/input_tokens|:countTokens)/?$")


def is_a_model_call(method: str, path: str) -> bool:
    """Listing the models or counting a prompt's tokens is not one."""
    return method == "POST" and not _COUNTS_TOKENS.search(path)


class Other(Format):
    name = "other"

    @property
    def rewrites(self) -> bool:
        return False

    def usage(self) -> Usage:
        names = ("prompt_tokens", "completion_tokens")
        found = openai_usage(self._counts, *(names if names[0] in self._counts else ("input_tokens", "output_tokens")))
        # An embedding has no output to count.
        return found if found.input_tokens is None else replace(found, output_tokens=found.output_tokens or 0)
