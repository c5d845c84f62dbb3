"""What the agent needs of a provider: a conversation in which the model asks for actions and is shown screenshots."""

import base64
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from probesite.harness.endpoints import SdkClient

Point = tuple[float, float]
_RETRIES = 4


@dataclass(frozen=True)
class Call:
    id: str
    requests: Sequence[dict[str, Any]]
    """The actions that it asks for, in the provider's own form."""


@dataclass(frozen=True)
class Turn:
    """With no calls, its text is the model's answer."""

    text: str
    reasoning: str
    calls: Sequence[Call]


@dataclass(frozen=True)
class Result:
    call: Call
    png: bytes
    error: str | None


class Conversation(SdkClient, ABC):
    _extra = "computer-use"

    def __init__(self, model: str, base_url: str, instructions: str, fields: Mapping[str, Any]) -> None:
        super().__init__(model, base_url=base_url, fields=fields)
        self._instructions, self._client = instructions, self._client.with_options(max_retries=_RETRIES)

    @classmethod
    def check(cls) -> None:
        cls._load_sdk()

    @abstractmethod
    def begin(self, goal: str, png: bytes) -> Turn: ...

    @abstractmethod
    def go_on(self, results: Sequence[Result]) -> Turn: ...

    @abstractmethod
    def _translate(self, request: dict[str, Any], pointer: Point) -> list[dict[str, Any]]: ...

    def actions_for(self, request: dict[str, Any], pointer: Point) -> list[dict[str, Any]]:
        """The environment's actions for one of the provider's. Raises `ValueError` if there are none."""
        try:
            return self._translate(request, pointer)
        except (LookupError, TypeError, AttributeError) as error:
            raise ValueError(f"the action lacks a field, or has one of the wrong type ({error})") from error


def encoded(png: bytes) -> str:
    return base64.b64encode(png).decode()
