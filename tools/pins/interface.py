"""Describes probesite's public interface as lines of text, one fact a line.

python -m tools.pins.interface > tests/data/interface/VERSION.txt    at a release; never rewrite an earlier file

A later version is compatible if it still gives every line, so an addition needs no change to the file.
"""

import dataclasses
import importlib
import inspect
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path, PurePath
from types import ModuleType
from typing import Any, Literal, TypeVar, get_args, get_origin
from unittest import mock

import gymnasium
import pytest
import typer.main
from pydantic import BaseModel

import probesite
from probesite import pytest_plugin
from probesite.cli import app as command_line
from probesite.server import hosting

MODULES = (
    "probesite", "probesite.api", "probesite.client", "probesite.plugin", "probesite.harness", "probesite.env.gym",
    "probesite.pytest_plugin", "probesite.core.api", "probesite.core.evidence",
)  # fmt: skip
_SPECIAL = ("__call__", "__enter__", "__exit__", "__iter__")


def describe(names: Iterable[str]) -> list[str]:
    """`names` are Python objects, as `module:name`. One that is gone gives no lines."""
    return sorted({*(line for name in names for line in _named(name)), *_commands(), *_pytest(), *_routes()})


def names_in(lines: Iterable[str]) -> set[str]:
    return {found[1] for line in lines if (found := re.match(r"python ([\w.]+:\w+)", line))}


def public_names() -> Iterator[str]:
    """What the public modules offer, and what the docs, examples, benchmarks and starters import."""
    for module in map(importlib.import_module, MODULES):
        yield from (f"{module.__name__}:{name}" for name in getattr(module, "__all__", None) or _defined_in(module))
    root = Path(probesite.__file__).resolve().parents[1]
    folders = ("docs", "examples", "benchmarks", "templates/starters")
    for file in (root / "README.md", *(file for folder in folders for file in (root / folder).rglob("*"))):
        if file.suffix in (".md", ".py", ".txt"):
            for module, names in re.findall(r"from (probesite[\w.]*) import ([\w, ]+)", file.read_text("utf-8")):
                yield from (f"{module}:{name.split()[0]}" for name in names.split(","))


def _defined_in(module: ModuleType) -> list[str]:
    source = inspect.getsource(module)
    imported = " ".join(re.findall(r"^(?:from \S+ )?import (\([^)]*\)|.*)", source, re.MULTILINE))
    names = [name for name, value in vars(module).items() if not isinstance(value, TypeVar)]
    return [name for name in names if name[0] != "_" and not re.search(rf"\b{name}\b", imported)]


def _named(name: str) -> Iterator[str]:
    module, _, attribute = name.partition(":")
    try:
        scope: dict[str, Any] = {}
        exec(f"from {module} import {attribute}", scope)  # as a user writes it, which also finds a submodule
    except ImportError:
        return
    yield from describe_object(f"python {name}", scope[attribute])


def describe_object(name: str, value: Any) -> Iterator[str]:
    yield name
    if get_origin(value) is Literal:
        yield from (f"{name} allows {choice!r}" for choice in get_args(value))
    elif inspect.isclass(value) and value.__module__.startswith(("probesite", "test")):
        yield from _class(name, value, ())
    elif inspect.isfunction(value):
        yield from _function(name, value)


def _class(name: str, cls: type, within: tuple[type, ...]) -> Iterator[str]:
    ours = [base for base in cls.__mro__ if base.__module__.startswith(("probesite", "test"))]
    if issubclass(cls, BaseModel):
        fields = cls.model_fields
        yield f"{name} requires {sorted(key for key, field in fields.items() if field.is_required())}"
        for key, field in fields.items():
            default = "" if field.is_required() else f" = {_shown(field.get_default(call_default_factory=True))}"
            yield f"{name}.{key} is a field{default}"
            yield from (f"{name}.{key} allows {choice!r}" for choice in _choices(field.annotation))
            yield from _models_in(field.annotation, (*within, cls))
    else:
        if any(inspect.isfunction(vars(base).get("__init__")) for base in ours) and not getattr(cls, "_is_protocol", 0):
            yield from _function(name, cls)
        if dataclasses.is_dataclass(cls):
            yield from (f"{name}.{field.name} is a field" for field in dataclasses.fields(cls) if field.name[0] != "_")
    # A subclass that was written for the release has to stay complete.
    if abstract := sorted(getattr(cls, "__abstractmethods__", ())):
        yield f"{name} needs a subclass to define {abstract}"
    for key in {key for base in ours for key in vars(base) if key[0] != "_" or key in _SPECIAL}:
        member = inspect.getattr_static(cls, key)
        if inspect.isroutine(member) and callable(method := getattr(cls, key)):
            yield from _function(f"{name}.{key}", method)
        elif isinstance(member, property) or not (issubclass(cls, BaseModel) and key.startswith("model_")):
            yield f"{name}.{key}"


def _models_in(annotation: Any, within: tuple[type, ...]) -> Iterator[str]:
    """The models that a caller is handed, such as a verdict, wherever they are defined."""
    if isinstance(annotation, type(BaseModel)) and annotation not in within:
        yield from _class(f"model {annotation.__name__}", annotation, within)
    for argument in get_args(annotation):
        yield from _models_in(argument, within)


def _choices(annotation: Any) -> list[Any]:
    if get_origin(annotation) is Literal:
        return list(get_args(annotation))
    return [choice for argument in get_args(annotation) for choice in _choices(argument)]


def _function(name: str, function: Callable[..., Any]) -> Iterator[str]:
    parameters = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    variadic = (inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.VAR_KEYWORD)
    required = [each.name for each in parameters if each.default is each.empty and each.kind not in variadic]
    yield f"{name}() requires {required}"
    for place, each in enumerate(parameters, 1):
        where = f" at {place}" if each.kind < each.VAR_POSITIONAL else ""
        default = "" if each.default is each.empty else f" = {_shown(each.default)}"
        yield f"{name}() takes {each.name} ({each.kind.description}{where}){default}"
    if inspect.isfunction(function):
        yield from _models_in(inspect.signature(function).return_annotation, ())


def _shown(value: Any) -> str:
    if value is None or isinstance(value, str | int | float | tuple | list | dict):
        return repr(value)
    return value.as_posix() if isinstance(value, PurePath) else f"a {type(value).__name__}"


def _commands() -> Iterator[str]:
    group: Any = typer.main.get_command(command_line)
    for name, command in {"": group, **group.commands}.items():
        prefix = f"cli probesite {name}".strip()
        arguments = [each for each in command.params if each.param_type_name == "argument"]
        options = [each for each in command.params if each not in arguments]
        yield f"{prefix} requires {sorted(each.opts[0] for each in options if each.required)}"
        yield f"{prefix} requires {sum(each.required for each in arguments)} arguments"
        for place, each in enumerate(arguments, 1):
            yield f"{prefix} argument {place}{' and more' if each.nargs < 0 else ''} = {_shown(each.default)}"
        for each in options:
            kind = "a switch" if each.is_flag else "repeatable" if each.multiple else "one value"
            for flag in (*each.opts, *each.secondary_opts):
                yield f"{prefix} {flag} ({kind}) = {_shown(each.default)}"


def _pytest() -> Iterator[str]:
    parser, config = mock.Mock(spec=pytest.Parser), mock.Mock(spec=pytest.Config)
    pytest_plugin.pytest_addoption(parser)
    yield from (f"pytest option {flag}" for call in parser.getgroup().addoption.call_args_list for flag in call.args)
    pytest_plugin.pytest_configure(config)
    for call in config.addinivalue_line.call_args_list:
        marker, parameters = re.findall(r"^(\w+)\((.*?)\):", call.args[1])[0]
        yield from (f"pytest marker {marker} takes {parameter}" for parameter in parameters.split(", "))
    importlib.import_module("probesite.env.gym")
    yield from (f"gymnasium {name}" for name in gymnasium.registry if name.startswith("probesite/"))


def _routes() -> Iterator[str]:
    apps = {}

    def keeping(port: str) -> Any:
        build = getattr(hosting, f"{port}_app")
        return mock.patch.object(hosting, f"{port}_app", lambda *a, **k: apps.setdefault(port, build(*a, **k)))

    with keeping("site"), keeping("control"), probesite.serve():
        pass
    for port, app in apps.items():
        for route in _flat(app.routes):
            # What a path's parameters are called is no concern of a caller's.
            path = re.sub(r"\{[^}]*\}", "{}", route.path)
            for method in getattr(route, "methods", None) or [type(route).__name__.removeprefix("API")]:
                yield f"route {port} {method} {path}"
                dependant = getattr(route, "dependant", None)
                for each in dependant.query_params if dependant else ():
                    yield f"route {port} {method} {path} takes ?{each.alias}"


def _flat(routes: Iterable[Any]) -> Iterator[Any]:
    for route in routes:
        included = getattr(route, "original_router", None)
        yield from _flat(included.routes) if included else [route]


if __name__ == "__main__":
    print(*describe(set(public_names())), sep="\n")
