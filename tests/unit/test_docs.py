import re
from typing import get_args

import pytest

from probesite.core.verdict import Reason, Verdict
from probesite.gateway.dialects import DIALECTS
from probesite.grading.lenses import RULES
from tests.support import ROOT
from tools.reference_docs import pages

MANUAL = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted(ROOT.glob("docs/*/*.md"))]


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def test_the_generated_pages_are_current():
    """If not, run tools/reference_docs.py."""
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


@pytest.mark.parametrize("page", MANUAL, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", read(page))
    assert [link for link in links if not (page.parent / link).exists()] == []
