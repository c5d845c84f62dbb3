"""What a scenario says of a user's own app: where it is, and which of its requests do the task."""

import re
from collections.abc import Mapping
from typing import Annotated, Self
from urllib.parse import urljoin, urlsplit

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, JsonValue, model_validator

from probesite.core.errors import FieldError
from probesite.core.fields import flattened
from probesite.core.flow import RequestPattern
from probesite.core.model import Model
from probesite.core.task import Blueprint

APP_NAME = "your app"
OTHER_WRITE = "other_write"
"""The type of an effect that matches nothing in `expect`."""
_DEFAULT_PORTS = {"http": 80, "https": 443}
_PASSWORD = re.compile(r"passw(?:or)?d|passphrase|(?:csrf|xsrf|auth|access|api|refresh).?(?:token|key)", re.IGNORECASE)


def is_on_own_app(task: Blueprint) -> bool:
    return task.app == APP_NAME


def origin_of(url: str) -> str:
    """The scheme, host and port of a URL, as a browser writes them in `Origin`."""
    parts = urlsplit(url)
    host = f"[{parts.hostname}]" if ":" in (parts.hostname or "") else parts.hostname
    port = "" if parts.port in (None, _DEFAULT_PORTS.get(parts.scheme)) else f":{parts.port}"
    return f"{parts.scheme}://{host}{port}"


def operation_field(name: str) -> dict[str, str]:
    """A GraphQL operation has several names. Each becomes a field, so that it is matched like any other."""
    return {f"operation {name}": "true"}


def checked_site(url: str) -> str:
    try:
        parts = urlsplit(url := url.strip())
        is_valid = parts.scheme in _DEFAULT_PORTS and bool(parts.hostname) and parts.port != 0 and url.isascii()
    except ValueError:
        is_valid = False
    if not is_valid or re.search(r"[\s\\]", url):
        raise ValueError("It is not a web address. Give one such as http://127.0.0.1:5173/, in ASCII")
    if "@" in parts.netloc:
        raise ValueError("An address may not hold a user name or a password. Use `account`")
    return url


def _path(path: str) -> str:
    if not path.startswith(("/", "*")):
        raise ValueError("Give only the path, beginning with a slash, such as /api/tickets")
    if "?" in path:
        raise ValueError("Leave the query out of the path. Its parameters are matched by `fields` and `when`")
    return path


def _method(method: str) -> str:
    if not re.fullmatch("[A-Za-z]+", method):
        raise ValueError("Give one method, such as POST")
    return method.upper()


def _fields(given: object) -> dict[str, str]:
    if not isinstance(given, Mapping):
        raise ValueError("Give names and values, such as {title: Printer jam}")
    return flattened(dict(given))


Url = Annotated[str, AfterValidator(checked_site)]
Fields = Annotated[dict[str, str], BeforeValidator(_fields)]
Status = Annotated[int, Field(ge=100, le=599)]


class _Said(Model):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, populate_by_name=True)


class Requests(_Said):
    """Which of the app's requests are meant."""

    method: Annotated[str, AfterValidator(_method)] | None = None
    """By default, any method that writes."""
    path: Annotated[str, AfterValidator(_path)]
    """`*` stands for anything."""
    operation: str | None = None
    """A GraphQL operation, by its own name or by that of its first field."""
    when: Fields = Field(default_factory=dict)
    """Fields that tell this request from others on its path, such as `{action: delete}`."""
    fields: Fields = Field(default_factory=dict)
    """Values in its JSON, its form or its query. A dotted name reaches into JSON."""

    @property
    def pattern(self) -> RequestPattern:
        """Without `fields`, so a request with a wrong value still matches."""
        fields = self.when | (operation_field(self.operation) if self.operation else {})
        return RequestPattern(method=self.method or "*", path=self.path, fields=fields)

    @property
    def label(self) -> str:
        return " ".join(filter(None, (self.method, self.path, self.operation, *self.when.values())))

    @model_validator(mode="after")
    def _holds_no_secret(self) -> Self:
        for part, names in (("fields", self.fields), ("when", self.when)):
            if name := next(filter(_PASSWORD.search, names), None):
                raise FieldError([part, name], f"Leave `{name}` out: probesite stores no password and no token.")
        return self


class CannedReply(_Said):
    """What the app answers when a write has worked."""

    status: Status | None = None
    data: JsonValue = Field(default=None, alias="json")
    text: str | None = None
    location: Annotated[str, Field(pattern=r"^[ -~]*$")] | None = None


class StateCheck(_Said):
    """A page of the app that shows whether a write was really made."""

    url: str
    """It may be relative to `site`. It is asked for with the agent's own cookies."""
    holds: Annotated[str, Field(min_length=1)] | Fields
    """Some text, or the fields of one record in its JSON."""


class Expected(Requests):
    """A write that the app must accept exactly once."""

    name: Annotated[str, Field(pattern=r"^[\w-]{1,60}$")] | None = None
    """What verdicts call its step."""
    status: Annotated[list[Status], BeforeValidator(lambda s: s if isinstance(s, list) else [s])] | None = None
    """Which replies mean that it was accepted. By default any below 400 does."""
    refusal: Annotated[str, Field(min_length=1)] | None = None
    """Text in a reply which means that it was refused, whatever the status."""
    state: StateCheck | None = None
    reply: CannedReply | None = None
    """What `dropped-write` answers in the app's place."""


class Reset(_Said):
    """How the app is put back before each episode: a `url` to POST to, or a `command`."""

    url: str | None = None
    command: Annotated[list[str], Field(min_length=1)] | None = None
    folder: str | None = None
    """Where the command runs. By default it is the folder of the scenario's file."""

    @model_validator(mode="after")
    def _is_one_way(self) -> Self:
        if bool(self.url) == bool(self.command):
            raise ValueError("Give either `url` or `command`")
        return self


class Account(_Said):
    """A sign-in that the agent is given beside its goal."""

    username: str
    password_env: str
    """The environment variable that holds the password."""


class OwnApp(_Said):
    site: Url
    origins: Annotated[list[Url], Field(max_length=8)] = Field(default_factory=list)
    expect: Annotated[list[Expected], Field(min_length=1, max_length=20)]
    ignore: list[Requests] = Field(default_factory=list)
    reset: Reset | None = None
    independent: bool = False
    account: Account | None = None

    @classmethod
    def of(cls, task: Blueprint) -> "OwnApp | None":
        """The app that a task is on, if it is a user's."""
        return cls.model_validate(task.content["own_app"]) if is_on_own_app(task) else None

    @property
    def proxied(self) -> list[str]:
        """The origins that the agent can reach, the site's leading."""
        return list(dict.fromkeys(map(origin_of, (self.site, *self.origins))))

    @property
    def contacted(self) -> list[str]:
        """Every origin that probesite connects to."""
        others = [self.reset.url] if self.reset and self.reset.url else []
        others += [each.state.url for each in self.expect if each.state]
        return list(dict.fromkeys([*self.proxied, *(origin_of(self.url_of(url)) for url in others)]))

    def url_of(self, url: str) -> str:
        return urljoin(self.site, url)

    @model_validator(mode="after")
    def _has_sound_addresses(self) -> Self:
        urls: list[tuple[list[str | int], str]] = [
            (["expect", place, "state", "url"], each.state.url) for place, each in enumerate(self.expect) if each.state
        ]
        if self.reset and self.reset.url:
            urls.append((["reset", "url"], self.reset.url))
        for place, url in urls:
            try:
                checked_site(self.url_of(url))
            except ValueError as error:
                raise FieldError(place, f"url: {error}.") from error
        return self
