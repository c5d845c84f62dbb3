"""The base of all stored data."""

import json
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, JsonValue

from probesite.core.limits import NESTING


def _without_lone_surrogates(value: object) -> object:
    # JSON can carry half an emoji, as when JavaScript cuts a string. UTF-8, and so every file we write, cannot.
    return value.encode("utf-16", "surrogatepass").decode("utf-16", "replace") if isinstance(value, str) else value


Text = Annotated[str, BeforeValidator(_without_lone_surrogates)]
"""A string that came from an agent or a page."""


def _storable(value: object) -> object:
    level = [value]
    for _ in range(NESTING + 1):
        holders = [each for each in level if isinstance(each, dict | list)]
        level = [inner for each in holders for inner in (each.values() if isinstance(each, dict) else each)]
        if not level:
            break
    else:
        raise ValueError(f"It cannot be stored as JSON: it is nested over {NESTING} deep")
    try:
        text = json.dumps(value, ensure_ascii=False)
        return json.loads(str(_without_lone_surrogates(text)), parse_constant=lambda _: None)
    except (TypeError, RecursionError) as error:
        raise ValueError("It cannot be stored as JSON") from error


AnyJson = Annotated[JsonValue, BeforeValidator(_storable)]
"""Whatever JSON an agent sent, with null for NaN."""


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False, use_attribute_docstrings=True, protected_namespaces=())
