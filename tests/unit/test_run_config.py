"""A run's options: how they are checked, recorded and read back."""

import inspect

import pytest
import typer

import probesite
from probesite.cli import app
from probesite.core.errors import InputError
from probesite.runner.agent import make_agent
from probesite.runner.config import RunConfig
from probesite.runner.configure import configure
from probesite.runner.manifest import episode_specs, manifest_of
from probesite.runner.run import chosen_scenarios
from tests.support import CATALOG


def manifest_for(**options):
    config = configure({"jobs": 1, **options})
    return manifest_of(config, chosen_scenarios(config, CATALOG.listing()), make_agent(config))


def test_every_flag_is_a_keyword_and_every_keyword_a_flag():
    flags = {flag.name for flag in typer.main.get_command(app).commands["run"].params} - {"command", "verbose"}
    plural = {"scenario": "scenarios", "model": "models", "dialect": "dialects", "price": "prices"}
    plural["only_trap"] = "only_traps"
    plural |= {"llm_field": "llm_fields", "judge_field": "judge_fields"}
    assert {plural.get(name, name) for name in flags} == set(RunConfig.model_fields)
    assert set(inspect.signature(probesite.run).parameters) == {*RunConfig.model_fields, "options"}


@pytest.mark.parametrize("seeds", ["1-3", [1, 2, 3], range(1, 4), ("1-2", 3)])
def test_seeds_may_be_text_or_numbers(seeds):
    assert configure({"seeds": seeds}).seeds.all == (1, 2, 3)


def test_a_repeatable_flag_takes_one_value_or_many_under_either_name():
    assert configure({"scenario": "iframe"}).scenarios == ("iframe",)
    assert configure({"models": ["a", "b", "a"]}).models == ("a", "b")
    assert configure({"price": "1,2", "llm_url": "http://127.0.0.1:1"}).prices == {"": (1, 2)}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"seeds": "9-1"}, "runs backwards"),
        ({"seeds": []}, "not a seed"),
        ({"sedes": 1}, "Did you mean 'seeds'"),
        ({"jobs": 0}, "jobs"),
        ({"scenario": "a", "scenarios": ["b"]}, "same option"),
        ({"agent": "python agent.py"}, "as a list"),
        ({"agent": 7}, "agent"),
        ({"agent": lambda: None}, r"\(url, goal\)"),
        ({"agent": None}, "No agent"),
        ({"scenarios": ["ifrme"]}, "Did you mean 'iframe'"),
        ({"settings": {"max_attempts": 0}, "scenarios": ["oscillation"]}, "max_attempts"),
        ({"min_pass_rate": 90}, "share from 0 to 1"),
        ({"timeout": float("nan")}, "--timeout"),
    ],
)
def test_a_bad_option_is_refused_before_a_server_starts(options, message, monkeypatch, tmp_path):
    monkeypatch.setattr("probesite.server.connection.hosting", lambda *_, **__: pytest.fail("A server started."))
    with pytest.raises(InputError, match=message):
        probesite.run(**{"agent": ["true"], "out": tmp_path / "run", **options})
    assert not (tmp_path / "run").exists()


def test_a_manifest_gives_back_the_options_that_made_it(tmp_path):
    options = {"agent": ["true", "{url}"], "scenarios": ["oscillation"], "seeds": "2-3", "repeats": 2, "twins": True}
    options |= {"models": ["m"], "llm_url": "http://127.0.0.1:1/v1", "dialects": ["plain"], "prices": {"m": (1, 2)}}
    first = manifest_for(**options, settings={"max_attempts": 2}, timeout=9, time_scale=0.5, shard="2/2")
    (tmp_path / "manifest.json").write_text(first.model_dump_json())
    again = manifest_for(manifest=tmp_path / "manifest.json")
    assert again.model_dump(exclude={"started"}) == first.model_dump(exclude={"started"})


def test_a_manifests_rules_hold_for_an_agent_that_is_given_again(tmp_path):
    rules = {"budget": 3, "assist": "hint", "viewport": (800, 600)}
    source = tmp_path / "manifest.json"
    source.write_text(manifest_for(agent="act", act_url="http://a", **rules).model_dump_json())
    again = configure({"manifest": source, "agent": "act", "act_url": "http://b"})
    assert again.model_dump(include={"act_url", *rules}) == {"act_url": "http://b", **rules}
    longer = configure({"manifest": source, "budget": 5})
    assert longer.model_dump(include={"act_url", *rules}) == {"act_url": "http://a", **rules, "budget": 5}


def test_the_shards_of_a_run_hold_each_of_its_episodes_once():
    options = {"agent": ["true"], "suite": "smoke", "seeds": "1-4", "twins": True, "models": ["a", "b"]}
    whole = list(episode_specs(manifest_for(**options)))
    shards = [manifest_for(**options, shard=(index, 3)) for index in (1, 2, 3)]
    assert sorted((spec for shard in shards for spec in episode_specs(shard)), key=lambda spec: spec.number) == whole
    assert [shard.planned for shard in shards] == [40, 36, 36]
