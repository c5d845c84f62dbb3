import contextlib
import gc

import httpx
import pytest
from hypothesis import settings

from probesite.browser.chromium import launch_options
from probesite.client import Client
from probesite.env.screen import Screen
from probesite.server.hosting import hosting
from tests.support import Episode
from tests.support.environment import Play
from tests.support.flows import CatalogWithFlows
from tests.support.tabs import KeptTab

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=150)
settings.load_profile("seeded")
gc.set_threshold(50_000)  # as the command line does: at the default, much of the time goes to collecting


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args, playwright):
    return {**browser_type_launch_args, **launch_options(playwright)}


@pytest.fixture(scope="session")
def kept_tab(browser):
    return KeptTab(browser)


@pytest.fixture
def page(request, kept_tab):
    """A blank tab. A test that also asks for `context` gets a context of its own, and the tab is in that."""
    if "context" in request.fixturenames:
        yield request.getfixturevalue("context").new_page()
    else:
        with kept_tab.lent() as page:
            yield page


@pytest.fixture(scope="session")
def screen(browser):
    """The screenshot environment's tab."""
    with contextlib.closing(Screen(browser)) as screen:
        yield screen


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with hosting(tmp_path_factory.mktemp("store") / "store.db", catalog=CatalogWithFlows()) as hosted:
        yield hosted


@pytest.fixture(scope="session")
def client(server):
    with contextlib.closing(Client(server.control_url, server.token)) as client:
        yield client


@pytest.fixture(scope="session")
def http():
    with httpx.Client(follow_redirects=True, trust_env=False, timeout=60) as http:
        yield http


@pytest.fixture
def start(client, http):
    """`start("iframe", seed=2, twin=True)` begins an episode on the tests' server, with its waits shortened."""
    return lambda scenario, **request: Episode(client, http, scenario, **request)


@pytest.fixture
def begin(screen, client, http):
    """`begin("hidden-popup", style="cross")` opens an episode in the screenshot environment."""
    return lambda scenario, *, on=screen, **options: Play(on, client, http, scenario, **options)


@pytest.fixture
def own_server(tmp_path):
    """A server with an empty store, whose runs are in `tmp_path / "probesite-runs"`."""
    with hosting(tmp_path / "store.db") as server:
        yield server
