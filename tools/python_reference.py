"""Describes the public Python names in Markdown, from their source. tools/reference_docs.py writes the page.

It parses the source and does not import it, because only the source has the docstrings of fields and type aliases.
"""

import ast
import copy
import re
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import zip_longest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# A heading, its introduction, and its names. A module stands for its `__all__`, or else for its classes and functions.
SECTIONS = (
    ("probesite", "", ["probesite"]),
    ("Options of a run", "", ["probesite.runner.config:RunConfig"]),
    (
        "Results",
        "`probesite.run` returns a `Results`. [Verdicts](verdicts.md) explains the fields of a verdict, and"
        " [Options of a run](#options-of-a-run) those of the manifest.",
        ["probesite.core.results", "probesite.core.verdict"],
    ),
    (
        "Errors",
        "Import these from `probesite.core.errors`.",
        ["probesite.core.errors:ProbesiteError,InputError,NotFoundError,ConflictError,SetupError,UnavailableError"],
    ),
    (
        "probesite.client",
        "The client's arguments and results are in `probesite.core.requests`, `.evidence` and `.scenario_info`.",
        [
            "probesite.client",
            "probesite.core.requests:EpisodeRequest,StartedEpisode,EpisodeStatus,Truth",
            "probesite.core.evidence:Closing,Evidence",
            "probesite.core.scenario_info:ScenarioInfo",
            "probesite.core.snapshots:Snapshots",
        ],
    ),
    (
        "probesite.plugin",
        "You write [a probe of your own](../guides/own-scenarios.md) with these.",
        ["probesite.plugin"],
    ),
    ("probesite.harness", "This is [the built-in agent](../guides/harness.md), as a library.", ["probesite.harness"]),
    ("probesite.env.gym", "This needs the `gym` extra.", ["probesite.env.gym", "probesite.env.vector"]),
    (
        "pytest fixtures",
        "[From Python and pytest](../guides/python.md#write-pytest-tests) describes the marker and the options.",
        ["probesite.pytest_plugin:probesite_episode,probesite_site"],
    ),
)
_ONLY_FIELDS = ("RunConfig",)  # its methods serve the runner, and are not public
_HIDDEN_BASES = {"ScreenshotEnv": "probesite.env.gym_base", "SdkClient": "probesite.harness.endpoints"}
_LINE_LENGTH = 100


@dataclass(frozen=True)
class Definition:
    """A class, function, field or constant, with its docstring."""

    name: str
    node: ast.stmt
    doc: str

    @property
    def members(self) -> list["Definition"]:
        return [member for member in self.all_members if not member.name.startswith("_")]

    @property
    def all_members(self) -> list["Definition"]:
        """With those of a base that is not public itself."""
        if not isinstance(self.node, ast.ClassDef):
            return []
        bases = [
            _find(_HIDDEN_BASES[name], name) for name in map(ast.unparse, self.node.bases) if name in _HIDDEN_BASES
        ]
        return [*_definitions(self.node.body), *(member for base in bases for member in base.all_members)]

    @property
    def fields(self) -> list["Definition"]:
        return [member for member in self.members if isinstance(member.node, ast.AnnAssign)]

    @property
    def methods(self) -> list["Definition"]:
        return [m for m in self.members if isinstance(m.node, ast.FunctionDef) and self.name not in _ONLY_FIELDS]

    @property
    def example(self) -> str:
        return textwrap.dedent(self.doc.partition("Example:\n")[2])


def public_names(sources: Sequence[str]) -> list[Definition]:
    found = []
    for source in sources:
        module, _, listed = source.partition(":")
        own = {each.name: each.node for each in _definitions(_statements(module))}
        defined = [name for name, node in own.items() if isinstance(node, ast.ClassDef | ast.FunctionDef)]
        exported = ast.literal_eval(own["__all__"].value) if "__all__" in own else defined
        found += [_find(module, name) for name in (listed.split(",") if listed else exported) if name[0] != "_"]
    return found


def python() -> Iterator[str]:
    yield "# Python\n"
    yield "[From Python and pytest](../guides/python.md) shows how to begin. These names are [stable](stability.md).\n"
    for heading, introduction, sources in SECTIONS:
        yield f"## {heading}\n"
        if introduction:
            yield f"{introduction}\n"
        for definition in public_names(sources):
            yield from _described(definition, f"### {definition.name}")
            yield from _table(definition.fields)
            for method in definition.methods:
                yield from _described(method, f"#### {definition.name}.{method.name}")


@cache
def _statements(module: str) -> list[ast.stmt]:
    path = ROOT.joinpath(*module.split("."))
    return ast.parse((path / "__init__.py" if path.is_dir() else path.with_suffix(".py")).read_bytes()).body


def _definitions(statements: Sequence[ast.stmt]) -> Iterator[Definition]:
    for node, following in zip_longest(statements, statements[1:]):
        if isinstance(node, ast.ClassDef | ast.FunctionDef):
            yield Definition(node.name, node, ast.get_docstring(node) or "")
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            name = ast.unparse(node.targets[0] if isinstance(node, ast.Assign) else node.target)
            yield Definition(name, node, ast.get_docstring(ast.Module([following] if following else [], [])) or "")


def _find(module: str, name: str) -> Definition:
    """Follows imports to where the name is defined."""
    if own := next((each for each in _definitions(_statements(module)) if each.name == name), None):
        return own
    imports = (node for top in _statements(module) for node in ast.walk(top) if isinstance(node, ast.ImportFrom))
    return _find(next(node.module for node in imports if name in (alias.name for alias in node.names)), name)


def _described(definition: Definition, heading: str) -> Iterator[str]:
    yield f"{heading}\n"
    if signature := _signature(definition):
        yield f"```python\n{signature}\n```\n"
    yield f"{definition.doc.partition('Example:')[0].strip()}\n"
    if definition.example:
        yield f"Example:\n\n```python\n{definition.example}\n```\n"


def _signature(definition: Definition) -> str:
    node = definition.node
    if isinstance(node, ast.FunctionDef):
        return _call(definition.name, node)
    if not isinstance(node, ast.ClassDef):
        return ast.unparse(node)
    if constructor := next((each for each in definition.all_members if each.name == "__init__"), None):
        return _call(definition.name, constructor.node).removesuffix(" -> None")
    bases = [base for base in map(ast.unparse, node.bases) if base != "Model"]
    return f"class {node.name}({', '.join(bases)})" if bases else ""


def _call(name: str, function: ast.FunctionDef) -> str:
    decorators = [ast.unparse(decorator) for decorator in function.decorator_list]
    returns = ast.unparse(function.returns).replace("'", "") if function.returns else "None"
    if "contextlib.contextmanager" in decorators:
        returns = returns.replace("Iterator", "ContextManager")
    if any(decorator.startswith(("property", "pytest.fixture")) for decorator in decorators):
        return f"{name}: {re.sub(r'^Iterator.(.*).$', lambda found: found[1], returns)}"
    parameters = copy.copy(function.args)
    parameters.args = [each for each in parameters.args if each.arg not in ("self", "cls")]
    text = ast.unparse(parameters).replace("=", " = ")
    if len(line := f"{name}({text}) -> {returns}") <= _LINE_LENGTH:
        return line
    listed = "".join(f"    {parameter},\n" for parameter in re.split(r", (?=\*|\w+:)", text))
    return f"{name}(\n{listed}) -> {returns}"


def _table(fields: Sequence[Definition]) -> Iterator[str]:
    if fields:
        yield "| Field | Type | Default | Meaning |\n|---|---|---|---|"
        for field in fields:
            default = _default(field.node.value)
            cells = [f"`{field.name}`", f"`{_type(field.node.annotation)}`", default and f"`{default}`", field.doc]
            yield "| " + " | ".join(" ".join(cell.split()).replace("|", r"\|") for cell in cells) + " |"
        yield ""


def _type(annotation: ast.expr) -> str:
    """The type without its validators."""
    match annotation:
        case ast.Subscript(value=ast.Name(id="Annotated"), slice=ast.Tuple(elts=[inner, *_])):
            return _type(inner)
        case ast.BinOp(left=left, right=right):
            return f"{_type(left)} | {_type(right)}"
    return re.sub(r"\bText\b", "str", ast.unparse(annotation))


def _default(value: ast.expr | None) -> str:
    match value:
        case ast.Call(func=ast.Name(id="Field" | "field"), keywords=keywords):
            given = {keyword.arg: ast.unparse(keyword.value) for keyword in keywords}
            return f"{given['default_factory']}()" if "default_factory" in given else given.get("default", "")
    return ast.unparse(value) if value else ""
