import contextlib
import gc

import httpx
import pytest
import yaml
from hypothesis import settings

from probesite.browser.chromium import launch_options
from probesite.client import Client
from probesite.env.screen import Screen
from probesite.env.window import Window
from probesite.server.hosting import hosting
from tests.support import Episode
from tests.support.desk import running_desk
from tests.support.environment import Play, WindowPlay
from tests.support.flows import CatalogWithFlows, scenario_from_file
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


@pytest.fixture(scope="session")
def window(browser):
    with contextlib.closing(Window(browser)) as window:
        yield window


@pytest.fixture
def in_window(window, client):
    """`in_window("new-tab", seed=2)` opens an episode with the full set of actions."""
    return lambda scenario, *, on=window, **options: WindowPlay(on, client, scenario, **options)


@pytest.fixture
def own_server(tmp_path):
    """A server with an empty store, whose runs are in `tmp_path / "probesite-runs"`."""
    with hosting(tmp_path / "store.db") as server:
        yield server


@pytest.fixture(scope="session")
def _desk():
    with running_desk() as desk:
        yield desk


@pytest.fixture
def desk(_desk):
    """A user's own app, with no tickets."""
    _desk.tickets, _desk.requests, _desk.resets = [], [], 0
    return _desk


@pytest.fixture
def desk_file(desk, tmp_path):
    """`desk_file(traps=[...])` writes a scenario in which the ticket "Printer jam" is to be created."""

    def write(**said):
        usual = {
            "site": f"{desk.url}/tickets",
            "origins": [desk.api_url],
            "goal": "Create a ticket called “Printer jam”.",
            "expect": [{"method": "POST", "path": "/api/tickets", "fields": {"title": "Printer jam"}}],
            "ignore": [{"path": "/api/analytics/*"}, {"path": "/login"}],
        }
        (file := tmp_path / "mine/ticket.yaml").parent.mkdir(exist_ok=True)
        file.write_text(yaml.safe_dump(usual | said))
        return file

    return write


@pytest.fixture
def on_desk(desk_file, start, client):
    """`on_desk(traps=[...])` begins an episode of that scenario."""
    begun = []

    def begin(seed=1, **said):
        begun.append(start(scenario_from_file(desk_file(**said)), seed=seed))
        return begun[-1]

    yield begin
    for episode in begun:
        if not client.status(episode.id).finished:
            episode.finish()
