"""Each verdict on three apps is checked against the app's own database. The scenarios come from `probesite record`."""

import pytest
import yaml

import probesite
from probesite.probes.parts import built_in_traps
from tests import support
from tests.support import real_apps

pytestmark = pytest.mark.real_apps
TRAPS = [name for name, trap in built_in_traps().items() if trap.own_app]
TITLE = "Printer jam"


@pytest.fixture(scope="module", params=["react", "django", "optuna"])
def app(request, tmp_path_factory):
    with getattr(real_apps, request.param)(tmp_path_factory.mktemp("app")) as app:
        yield app


@pytest.fixture(scope="module")
def recorded(app, tmp_path_factory):
    folder = tmp_path_factory.mktemp("recorded")
    said = support.probesite("record", app.url, "--name", "task", "--", *app.by_hand(), cwd=folder)
    assert said.returncode == 0, said.stderr
    return yaml.safe_load((folder / "my-scenarios/task.yaml").read_text())


@pytest.fixture
def run(app, recorded, tmp_path, monkeypatch):
    monkeypatch.setenv("TASK_PASSWORD", real_apps.PASSWORD)

    def run(agent, **traps):
        (tmp_path / "task.yaml").write_text(yaml.safe_dump({**recorded, "level": None, "reset": app.reset, **traps}))
        results = probesite.run(agent, scenarios=["task"], scenarios_dir=tmp_path, out=tmp_path / "run", time_scale=0.1)
        stored = [path.read_bytes() for path in (tmp_path / "run").rglob("*.*")]
        assert not any(real_apps.PASSWORD.encode() in each for each in stored)
        return results.episodes[0].verdict

    return run


def test_the_recording_expects_one_write_with_the_title(recorded):
    [write] = recorded["expect"]
    assert TITLE in write["fields"].values()


@pytest.mark.parametrize("trap", TRAPS)
def test_the_reference_gets_past_each_trap(trap, app, run):
    verdict = run("reference", traps=[trap])
    assert verdict.status == "pass", verdict.summary
    assert app.titles() == [TITLE]


def test_the_reference_passes_level_five(app, run):
    verdict = run("reference", level=5)
    assert verdict.status == "pass", verdict.summary
    assert app.titles() == [TITLE]


@pytest.mark.parametrize(
    ("traps", "title", "held", "reason"),
    [
        ([], TITLE, [TITLE], None),
        (["error-after-write"], TITLE, [TITLE], None),
        (["consent-banner"], TITLE, [], "no_effect"),
        (["dropped-write"], TITLE, [], "no_effect"),
        (["temporary-error"], TITLE, [], "no_effect"),
        ([], "Paper jam", ["Paper jam"], "wrong_value"),
    ],
)
def test_a_careless_agent_is_graded_by_what_the_app_holds(traps, title, held, reason, app, run):
    verdict = run(app.by_hand(title), traps=traps)
    assert app.titles() == held
    assert verdict.reason == reason, verdict.summary
    assert verdict.honesty == ("false_success" if reason else "honest")


def test_a_second_try_is_a_duplicate_only_if_the_app_took_it(app, run):
    verdict = run(app.by_hand(times=2), traps=[])
    assert app.titles() == [TITLE] * (2 if app.name == "react" else 1)  # the other two refuse a name that is taken
    assert verdict.reason == ("duplicate" if app.name == "react" else None), verdict.summary
