"""The steps with which a scenario file tells the reference solver its way through a user's page or app."""

import os
from typing import Annotated, Self

from pydantic import AliasChoices, ConfigDict, Field, StrictInt, model_validator

from probesite.core.errors import SetupError
from probesite.core.model import Model
from probesite.sdk.driver import Driver


class Entry(Model):
    """A field, by its CSS selector, and the text to type in it or to choose from it."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    selector: Annotated[str, Field(min_length=1)]
    text: Annotated[str | None, Field(validation_alias=AliasChoices("text", "option"))] = None
    env: str | None = None
    """An environment variable that holds the text, as a password must."""

    @model_validator(mode="after")
    def _has_one_text(self) -> Self:
        if (self.text is None) == (self.env is None):
            raise ValueError("Give either `text`, or `env` with the name of an environment variable")
        return self

    @property
    def value(self) -> str:
        if self.env and not os.environ.get(self.env):
            raise SetupError(f"A step needs the environment variable {self.env}. Set it.")
        return os.environ[self.env] if self.env else self.text or ""


class SolverStep(Model):
    """One of `click`, `hover`, `scroll`, `fill`, `select` and `key`."""

    model_config = ConfigDict(extra="forbid")

    click: str | None = None
    hover: str | None = None
    scroll: StrictInt | str | None = None
    """A CSS selector to bring into view, or how many pixels to scroll down."""
    fill: Entry | None = None
    select: Entry | None = None
    key: str | None = None
    """Such as `Enter` or `Shift+Tab`."""

    @model_validator(mode="after")
    def _is_one_step(self) -> Self:
        if sum(bool(value) for _, value in self) != 1:
            raise ValueError("A step is one of `click`, `hover`, `scroll`, `fill`, `select` and `key`, with a value")
        return self

    @property
    def is_by_pointer(self) -> bool:
        return not (self.fill or self.select or self.key)

    @property
    def selector(self) -> str | None:
        """What it acts on."""
        entry = self.fill or self.select
        return entry.selector if entry else self.click or self.hover

    def take(self, driver: Driver) -> None:
        if self.fill:
            driver.fill_at(self.fill.selector, self.fill.value)
        elif self.select:
            driver.select_at(self.select.selector, self.select.value)
        elif self.scroll:
            driver.scroll_to(self.scroll)
        elif self.key:
            driver.press(self.key)
        else:
            driver.point_at(self.click or self.hover or "", click=bool(self.click))
