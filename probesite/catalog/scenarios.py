"""The scenarios and suites on offer: the built-in ones, and those in a folder of the user's."""

import functools
from collections.abc import Sequence
from pathlib import Path

from probesite.catalog.scenario import Scenario
from probesite.catalog.scenario_files import name_of, read_scenario, read_suite
from probesite.core.errors import InputError, NotFoundError, unknown
from probesite.core.own_app import OwnApp
from probesite.core.resources import SCENARIOS
from probesite.core.scenario_info import ScenarioInfo
from probesite.net.urls import require_allowed

OWN = "own"
# Built-in names that a user's file may already have had before they were added. There the user's file is the one meant.
_YIELDING = frozenset({"gauntlet", *(f"gauntlet-{level}" for level in range(1, 6))})
Suites = dict[str, list[str]]


class Catalog:
    def __init__(self, own: Path | None = None, allowed_upstreams: Sequence[str] = ()) -> None:
        self._allowed_upstreams = allowed_upstreams
        found, self._suites = dict(_built_in()[0]), dict(_built_in()[1])
        if own is not None:
            if not own.is_dir():
                raise InputError(f"There is no folder {own}. `probesite new NAME --scenarios-dir {own}` starts one.")
            built_in = dict(found)
            _add(own, found, self._suites)
            self._suites[OWN] = [name for name in found if found[name] is not built_in.get(name)]
            if not self._suites[OWN] and not _yaml_files(own / "suites"):
                raise InputError(f"{own} holds no .yaml file. `probesite new NAME --scenarios-dir {own}` writes one.")
        # The suites' own order is the order to show things in, the default suite leading.
        listed = [name for suite in ("probes", "variants", *self._suites) for name in self._suites[suite]]
        self._scenarios = {name: found[name] for name in (*listed, *found)}
        self._suites["all"] = list(self._scenarios)

    def scenario(self, scenario_id: str) -> Scenario:
        if scenario_id not in self._scenarios:
            raise NotFoundError(unknown("scenario", scenario_id, self._scenarios))
        return self._scenarios[scenario_id]

    def runnable(self, scenario_id: str) -> Scenario:
        """The scenario, unless it would connect to another machine that has not been allowed."""
        scenario = self.scenario(scenario_id)
        if scenario.probe == "own_app" and isinstance(app := scenario.settings_with({}), OwnApp):
            require_allowed(app.contacted, self._allowed_upstreams)
        return scenario

    def listing(self) -> list[ScenarioInfo]:
        return list(self._listing)

    @functools.cached_property
    def _listing(self) -> list[ScenarioInfo]:
        return [
            ScenarioInfo(
                **scenario.model_dump(exclude={"settings"}),
                settings=scenario.settings_with({}).settable(),
                exclusive=_exclusive(scenario),
                suites=tuple(name for name, members in self._suites.items() if scenario.id in members),
            )
            for scenario in self._scenarios.values()
        ]


def _exclusive(scenario: Scenario) -> str | None:
    app = scenario.settings_with({}) if scenario.probe == "own_app" else None
    return app.proxied[0] if isinstance(app, OwnApp) and not app.independent else None


@functools.cache
def _built_in() -> tuple[dict[str, Scenario], Suites]:
    return _add(SCENARIOS, {}, {})


def _add(folder: Path, scenarios: dict[str, Scenario], suites: Suites) -> tuple[dict[str, Scenario], Suites]:
    suite_files = _yaml_files(folder / "suites")
    taken = {*scenarios, *suites, "all", OWN} - _YIELDING
    for path in (*_yaml_files(folder), *suite_files):
        if name_of(path) in taken:
            raise InputError(f"{path}: A scenario or a suite is already called {name_of(path)!r}. Rename the file.")
        taken.add(name_of(path))
        if path in suite_files:
            suites[name_of(path)] = read_suite(path, scenarios)
        else:
            scenarios[name_of(path)] = read_scenario(path)
    return scenarios, suites


def _yaml_files(folder: Path) -> list[Path]:
    # Editors and macOS leave hidden files beside the real ones.
    return sorted(p for p in folder.glob("*") if p.suffix.lower() in (".yaml", ".yml") and not p.name.startswith("."))
