"""Each scenario still gives the pages and effects that it gave, along the path that the reference solver takes."""

import json
from pathlib import Path

import pytest
from jinja2 import ChoiceLoader, DictLoader

import probesite
from probesite.catalog.scenarios import Catalog
from probesite.sdk.templating import templates
from probesite.server.static import Assets
from tools.fingerprints import FILES, PAGES
from tools.pins.paths import OWN_SCENARIOS, read_paths
from tools.pins.replay import Replay

SCENARIOS = [info.id for info in Catalog(OWN_SCENARIOS).listing()]
RECORDED_PAGES = json.loads(PAGES.read_text())
RECORDED_FILES = json.loads(FILES.read_text())
ADVICE = (
    "If the change is meant, run `make fingerprints` and commit the result."
    " If it changes what a seed asks for or how its trap works, raise the scenario's revision first."
)


@pytest.fixture(scope="module")
def site():
    with probesite.serve(scenarios_dir=OWN_SCENARIOS) as site:
        yield site


@pytest.fixture
def differences(site, http):
    def replay(scenario):
        paths = read_paths(scenario)
        assert paths, f"{scenario} has no recorded requests. Run `make fingerprints`."
        now, then = Replay(site, http, scenario).run(paths), RECORDED_PAGES[scenario]
        pages = [name for name in {**then, **now.pages} if then.get(name) != now.pages.get(name)]
        return pages + [name for name, digest in now.files.items() if RECORDED_FILES.get(name) != digest]

    return replay


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_pages_effects_and_linked_files_are_as_recorded(scenario, differences):
    changed = differences(scenario)
    assert not changed, "\n  ".join([f"{scenario} differs from its fingerprints in:", *changed]) + f"\n{ADVICE}"


def test_no_recorded_scenario_is_gone():
    assert set(RECORDED_PAGES) <= set(SCENARIOS)


def test_a_template_that_lost_its_trap_is_noticed(differences, monkeypatch):
    no_banner = DictLoader({"probes/cookie_banner.html": ""})
    monkeypatch.setattr(templates, "loader", ChoiceLoader([no_banner, templates.loader]))
    changed = differences("cookie-banner")
    assert "seed 1, request 1: GET ./" in changed
    assert not [name for name in changed if "twin" in name]


@pytest.mark.parametrize(
    ("scenario", "file", "url"),
    [
        ("cookie-banner", "modal.js", "/static/js/modal.js"),
        ("cookie-banner", "privacy.css", "/static/css/privacy.css"),
        ("hidden-lookalike", "parts.js", "/static/js/parts.js"),  # only another script imports it
    ],
)
def test_an_emptied_script_or_style_sheet_is_named(scenario, file, url, differences, monkeypatch, tmp_path):
    (empty := tmp_path / file).touch()
    respond = Assets.file_response

    def emptied(self, path, stat, *rest):
        return (
            respond(self, empty, empty.stat(), *rest) if Path(path).name == file else respond(self, path, stat, *rest)
        )

    monkeypatch.setattr(Assets, "file_response", emptied)
    assert differences(scenario) == [url]
