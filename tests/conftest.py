import contextlib

import httpx
import pytest
from hypothesis import settings

from probesite.browser.chromium import launch_options
from probesite.client import Client
from probesite.server.hosting import hosting
from tests.support import Episode

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=150)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args, playwright):
    return {**browser_type_launch_args, **launch_options(playwright)}


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with hosting(tmp_path_factory.mktemp("store") / "store.db") as hosted:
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
