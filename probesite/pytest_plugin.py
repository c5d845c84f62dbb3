"""Turns scenarios and seeds into test cases.

@pytest.mark.probesite(suite="smoke", seeds="1-3")
def test_my_agent(page, probesite_episode): ...
"""

import contextlib
import itertools
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from probesite.core.errors import ConflictError, InputError, ProbesiteError

if TYPE_CHECKING:
    from probesite.api import Episode, Site


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("probesite")
    group.addoption("--probesite-server", metavar="URL", help="Use this running server, with PROBESITE_TOKEN.")
    group.addoption("--probesite-seeds", metavar="LIST", help="Seeds such as 1-5,9, in place of each marker's own.")
    group.addoption("--probesite-scenarios-dir", metavar="DIR", type=Path, help="A folder of your own scenarios.")
    group.addoption(
        "--probesite-allow-upstream", metavar="HOST", action="append", default=[], help="Allow an app on this host."
    )


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line(
        "markers",
        "probesite(*scenarios, suite=None, seeds=1, twins=False, time_scale=1, options=None, ask_outcome=False):"
        " one test case for each scenario and seed, given to the test as `probesite_episode`",
    )


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    marker = metafunc.definition.get_closest_marker("probesite")
    if marker is None or "probesite_episode" not in metafunc.fixturenames:
        return
    chosen = {"seeds": seeds} if (seeds := metafunc.config.getoption("probesite_seeds")) else {}
    try:
        cases = list(
            _cases(metafunc.config.getoption("probesite_scenarios_dir"), *marker.args, **{**marker.kwargs, **chosen})
        )
    except (ProbesiteError, TypeError) as error:
        problem = f"The probesite marker on {metafunc.definition.name}: {error}"
    else:
        names = [f"{case['scenario']}-seed{case['seed']}{'-twin' if case['twin'] else ''}" for case in cases]
        metafunc.parametrize("probesite_episode", cases, ids=names, indirect=True)
        return
    pytest.fail(problem, pytrace=False)


def _cases(
    own: Path | None,
    /,
    *scenarios: str,
    suite: str | None = None,
    seeds: int | str | Iterable[int] = 1,
    twins: bool = False,
    time_scale: float = 1,
    options: Mapping[str, Any] | None = None,
    ask_outcome: bool = False,
) -> Iterator[dict[str, Any]]:
    from probesite.catalog.scenarios import Catalog
    from probesite.runner.config import RunConfig
    from probesite.runner.run import chosen_scenarios

    chosen = {"suite": suite, "scenarios": scenarios, "seeds": seeds, "ask_outcome": ask_outcome}
    config = RunConfig.of({**chosen, "time_scale": time_scale, "settings": dict(options or {})})
    if config.seeds.fresh:
        raise InputError("Fresh seeds would differ between xdist's workers. Name the seeds.")
    for info in chosen_scenarios(config, Catalog(own).listing()):
        for seed, twin in itertools.product(config.seeds.all, (False, True) if twins else (False,)):
            request = config.request(info, seed, twin=twin)
            yield {name: getattr(request, name) for name in request.model_fields_set - {"snapshots", "clock"}}


@pytest.fixture(scope="session")
def probesite_site(pytestconfig: pytest.Config) -> Iterator["Site"]:
    """Give the test the probesite server. Under xdist each worker has its own, unless `--probesite-server` is set."""
    from probesite import api

    url = pytestconfig.getoption("probesite_server")
    own = {name: pytestconfig.getoption(f"probesite_{name}") for name in ("scenarios_dir", "allow_upstream")}
    with api.connect(url) if url else api.serve(**own) as site:
        yield site


@pytest.fixture
def probesite_episode(request: pytest.FixtureRequest, probesite_site: "Site") -> Iterator["Episode"]:
    """Start an episode of the scenario and seed that the test's `probesite` marker gives.

    Example:
        import pytest

        @pytest.mark.probesite("cookie-banner", seeds="1-3")
        def test_my_agent(probesite_episode):
            answer = my_agent(probesite_episode.url, probesite_episode.goal)
            probesite_episode.assert_passes(answer)
    """
    if not hasattr(request, "param"):
        pytest.fail('probesite_episode needs a marker, such as @pytest.mark.probesite("iframe").', pytrace=False)
    from probesite.runner.turns import turn_at

    info = next((info for info in probesite_site.scenarios() if info.id == request.param["scenario"]), None)
    with turn_at(info.exclusive if info else None):
        episode = probesite_site.start(**request.param)
        yield episode
        if info and info.probe == "own_app":  # its ports stay open until it is finished
            with contextlib.suppress(ConflictError):
                episode.finish()
