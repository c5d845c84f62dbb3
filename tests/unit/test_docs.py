import ast
import importlib
import re
from typing import get_args

import pytest
import typer.main

from probesite.cli import app
from probesite.core.verdict import Reason, Verdict
from probesite.gateway.dialects import DIALECTS
from probesite.grading.lenses import RULES
from tests.support import ROOT
from tests.support.manual import blocks
from tools.python_reference import SECTIONS, public_names
from tools.reference_docs import pages

MANUAL = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted(ROOT.glob("docs/*/*.md"))]
PUBLIC = [name for _, _, sources in SECTIONS for name in public_names(sources)]


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def test_the_generated_pages_are_current():
    """If not, run `python -m tools.reference_docs`."""
    assert {path: read(path) for path in pages()} == pages()


def test_every_field_and_reason_of_a_verdict_is_explained():
    assert [
        name
        for name in (*Verdict.model_fields, *get_args(Reason))
        if f"`{name}`" not in read("docs/reference/verdicts.md")
    ] == []


def test_every_dialect_and_rule_of_a_lens_is_explained():
    assert [name for name in DIALECTS if f"| `{name}` |" not in read("docs/guides/gateway.md")] == []
    rows = [f"| {r.score} | `{name}`{' (test)' * r.decisive} | {r.finding} |" for name, r in RULES.items()]
    assert [row for row in rows if row not in read("docs/explanation/lenses.md")] == []


def test_every_call_of_the_api_is_explained(server, http):
    paths = http.get(f"{server.control_url}/openapi.json").json()["paths"]
    assert [path for path in paths if path.replace("{episode_id}", "<id>") not in read("docs/reference/http.md")] == []


def test_the_readme_lists_every_page():
    assert [
        page.name for page in ROOT.glob("docs/*/*.md") if f"{page.parent.name}/{page.name}" not in read("README.md")
    ] == []


def anchors(page):
    """The anchors that GitHub gives a page's headings."""
    prose = re.sub(r"^```.*?^```", "", read(page), flags=re.DOTALL | re.MULTILINE)
    headings = re.findall(r"^#+ (.*)", prose, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", MANUAL, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", read(page))
    targets = [(page.parent / path if path else page, anchor) for path, anchor in links]
    assert [path for path, _ in targets if not path.exists()] == []
    assert [(path.name, anchor) for path, anchor in targets if anchor and anchor not in anchors(path)] == []


@pytest.mark.parametrize("page", MANUAL, ids=lambda page: page.name)
def test_the_files_that_a_page_names_exist(page):
    named = re.findall(r"(?<![\w/])((?:probesite|tests|tools|examples|benchmarks)/[\w/.-]+\.(?:py|yaml))", read(page))
    assert [path for path in named if not (ROOT / path).exists()] == []


def test_the_commands_and_flags_that_the_manual_shows_exist():
    commands = typer.main.get_group(app).commands
    shown = re.findall(r"(?:`|\$ |bin/)probesite ([a-z]+)([^`\n]*)", "\n".join(map(read, MANUAL)))
    shown += [
        found
        for page in MANUAL
        for language, block in blocks(page)
        if language == "sh"
        for found in re.findall(r"^probesite ([a-z]+)(.*)", block, re.MULTILINE)
    ]
    assert len(shown) > 50
    for name, rest in shown:
        known = {flag for parameter in commands[name].params for flag in (*parameter.opts, *parameter.secondary_opts)}
        assert set(re.findall(r"--[a-z-]+", rest.partition(" -- ")[0])) - known == set(), f"probesite {name}{rest}"


def test_the_tutorial_starts_from_the_readmes_agent():
    assert blocks("docs/start/tutorial.md")[0] == ("python", read("examples/playwright_agent.py"))


@pytest.mark.parametrize("module", ["probesite", "probesite.plugin", "probesite.harness"])
def test_the_python_reference_has_every_exported_name(module):
    exported = set(importlib.import_module(module).__all__) - {"__version__"}
    assert exported - set(re.findall(r"^### (\w+)", read("docs/reference/python.md"), re.MULTILINE)) == set()


def test_every_public_name_and_method_has_a_docstring_that_opens_with_a_sentence():
    docs = {each.name: each.doc for each in PUBLIC}
    docs |= {f"{each.name}.{method.name}": method.doc for each in PUBLIC for method in each.methods}
    assert [name for name, doc in docs.items() if not doc.partition("\n")[0].endswith(".")] == []


@pytest.mark.parametrize(
    "name",
    ["run", "serve", "connect", "Client", "Dice", "Goals", "Harness", "Tool", "HiddenTargetEnv", "probesite_episode"],
)
def test_the_main_names_have_an_example_in_python(name):
    [example] = [each.example for each in PUBLIC if each.name == name]
    assert ast.parse(example).body
