"""Scenario files of a user's own, and their mistakes."""

import itertools
import unicodedata

import jsonschema
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from probesite.catalog.scenarios import Catalog
from probesite.catalog.schema import json_schema
from probesite.core.errors import InputError
from probesite.core.resources import SCENARIOS
from tests.support.scenario_files import catalog_of

PAGE = "page: index.html\ngoal: Go.\n"
BOMB = "a: &a [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{new}: &{new} [{', '.join([f'*{old}'] * 9)}]\n" for old, new in itertools.pairwise("abcdefghij")
)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("title: x\nprobe: osciliation", 2, "Did you mean 'oscillation'"),
        ("probe: oscillation\ntitel: x", 2, "Did you mean 'title'"),
        ("probe: oscillation\nsettings:\n  max_atempts: 2", 3, "Did you mean 'max_attempts'"),
        ("probe: oscillation\nsettings:\n  max_attempts: 0", 3, "greater than or equal to 1"),
        ("probe: cookie-banner\nsettings:\n  cover: dimed", 3, "Did you mean 'dimmed'"),
        ("title: x\napp: mial\nobstacles: [popup]", 2, "Did you mean 'mail'"),
        ("app: mail\nobstacles:\n  - popup\n  - colapsed", 4, "Did you mean 'collapsed'"),
        ("app: mail\nobstacles:\n  - name: collapsed\n    style: tab", 4, "Did you mean 'tabs'"),
        ("app: mail\nobstacles:\n  - name: collapsed\n    stlye: tabs", 4, "Did you mean 'style'"),
        ("app: mail\nobstacles:\n  - hover-menu\n  - lookalike", 4, "they take the controls"),
        ("app: mail", 1, "obstacles: It is missing"),
        ("probe: iframe\napp: mail", 2, "exactly one of"),
        ("probe: iframe\ngoal: x", 2, "goes with `page`"),
        ("probe: iframe\nprobe: iframe", 2, "given twice"),
        ("probe: iframe\nsettings:\n\tx: 1", 3, "Indent with spaces"),
        ("probe: iframe\ntitle: a: b", 2, "in quotes"),
        ("probe: iframe\ntitle: {{ 7 * 7 }}", 2, "in quotes"),
        ("probe: iframe\ntitle: !!python/object/apply:os.getcwd []", 2, "not plain YAML"),
        ("", 1, "name: value"),
        (PAGE + "target: '#c'", 3, "matches 0 elements"),
        (PAGE + "title:\ntarget: #b", 4, "has to be in quotes"),
        ("title:\u00a0x\nprobe: iframe", 2, "no-break spaces"),
        (PAGE + "target: button", 3, "matches 2 elements"),
        (PAGE + "target: 'a[['", 3, "not a CSS selector"),
        (PAGE + "target: '#b'\nobstacles: [collapsed]", 4, "popup, draggable, delayed"),
        ("goal: x\ntarget: a\npage: indx.html", 3, "Did you mean 'index.html'"),
        ("goal: x\ntarget: a\npage: ../index.html", 3, "is outside"),
    ],
)
def test_a_mistake_is_told_with_its_file_line_and_cause(tmp_path, text, line, words):
    with pytest.raises(InputError) as raised:
        catalog_of(tmp_path, text)
    assert str(raised.value).startswith(f"{tmp_path / 'mine.yaml'}:{line}: ")
    assert words in str(raised.value)


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("mine.yaml", BOMB, "expands to over"),
        ("mine.yaml", "a: &a [*a]", "nested over"),
        ("mine.yaml", "a: " + "[" * 5000, "nested over"),
        ("mine.yaml", "#" * 300_000, "is over 250,000 bytes"),
        ("iframe.yaml", "probe: iframe", "already called"),
        ("my file.yaml", "probe: iframe", "name is its id"),
        ("suites/mine.yaml", "scenarios:\n  - iframe\n  - ifram", r"mine.yaml:3: .*Did you mean 'iframe'"),
    ],
    ids=range(7),
)
def test_files_past_a_limit_or_badly_named_are_refused(tmp_path, name, text, words):
    with pytest.raises(InputError, match=words):
        catalog_of(tmp_path, text, name)


PIECES = "probe: app: page: settings: obstacles: goal: target: mail iframe popup index.html - [ ] { } &a *a ! ' << ? ~"


@given(st.lists(st.sampled_from([*PIECES.split(), "\n", "\n  ", "\0", "2001-13-45", "!!int", "!!bool", "0x", "1e999"])))
def test_any_text_is_a_scenario_or_a_clear_error(tmp_path_factory, pieces):
    folder = tmp_path_factory.getbasetemp() / "any-text"
    try:
        assert catalog_of(folder, " ".join(pieces).replace("\n ", "\n")).scenario("mine").task(1).goal
    except InputError as error:
        assert "mine.yaml" in str(error)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_files_as_people_save_them_and_goals_that_stay_text(tmp_path, encoding):
    goal = "Réserve the {café} {{ 7 * 7 }} $(id) %s."
    text = f"page: index.html\r\ngoal: {goal}\r\ntarget: '#b'\r\n".encode(encoding)
    (tmp_path / "._junk.yaml").write_bytes(b"\0")
    assert catalog_of(tmp_path, text, unicodedata.normalize("NFD", "café.YML")).scenario("café").task(1).goal == goal


def test_a_changed_file_or_page_is_a_new_revision(tmp_path):
    def revision(text):
        return catalog_of(tmp_path, PAGE + text).scenario("mine").revision

    assert revision("target: '#b'") == revision("# a comment\ntarget: '#b'\ntitle: x") != revision("target: 'button#b'")
    before = revision("target: '#b'")
    (tmp_path / "index.html").write_text("<a id=b>Other</a>")
    assert Catalog(tmp_path).scenario("mine").revision != before


def test_the_schema_takes_our_files_and_refuses_mistakes():
    schema = jsonschema.Draft202012Validator(json_schema())
    assert all(schema.is_valid(yaml.safe_load(path.read_text())) for path in SCENARIOS.rglob("*.yaml"))
    mistakes = [
        "titel: x\nprobe: iframe",
        "app: mail\nobstacles: [popop]",
        "probe: oscillation\nsettings: {max: 1}",
        PAGE,
    ]
    assert not any(schema.is_valid(yaml.safe_load(text)) for text in mistakes)


def test_a_users_file_keeps_a_name_that_was_built_in_later(tmp_path):
    (tmp_path / "suites").mkdir()
    (tmp_path / "gauntlet-1.yaml").write_text("probe: oscillation")
    (tmp_path / "suites/gauntlet.yaml").write_text("scenarios: [gauntlet-1, iframe]")
    listing = Catalog(tmp_path).listing()
    assert {info.id for info in listing if "gauntlet" in info.suites} == {"gauntlet-1", "iframe"}
    assert [(info.id, info.probe) for info in listing if "own" in info.suites] == [("gauntlet-1", "oscillation")]
