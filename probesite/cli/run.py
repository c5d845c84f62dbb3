import json
import os
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Context, Option

from probesite.cli import gates as gate
from probesite.cli.options import ScenariosDir
from probesite.core.errors import InputError

_DECIDED_BY_A_MANIFEST = (
    "suite",
    "scenario",
    "seeds",
    "repeats",
    "twins",
    "model",
    "timeout",
    "time_scale",
    "settings",
    "dialect",
)
DEFAULT_JOBS = min(os.cpu_count() or 1, 4)


def run(
    context: Context,
    command: Annotated[
        list[str] | None,
        Argument(
            metavar="[-- COMMAND [ARG]...]",
            help="Your agent. {url}, {goal}, {model}, {result} and {llm_url} are replaced in its arguments.",
        ),
    ] = None,
    agent: Annotated[
        str | None,
        Option(metavar="NAME", help="A built-in agent in place of a command: reference, naive, act, trace or harness."),
    ] = None,
    suite: Annotated[
        str | None, Option(metavar="NAME", help="A suite to run. By default probes, or hidden for act and trace.")
    ] = None,
    scenario: Annotated[list[str] | None, Option(metavar="ID", help="A scenario to run. May be repeated.")] = None,
    scenarios_dir: ScenariosDir = None,
    seeds: Annotated[str, Option(metavar="LIST", help="Such as 1-5,9. fresh:N draws N new ones.")] = "1",
    repeats: Annotated[int, Option(min=1, metavar="N", help="Attempts at each task.")] = 1,
    twins: Annotated[bool, Option("--twins", help="Add each task's twin, which has no trap.")] = False,
    model: Annotated[
        list[str] | None, Option(metavar="NAME", help="Run every task with this {model}. May be repeated.")
    ] = None,
    jobs: Annotated[
        int | None, Option(min=1, max=1024, metavar="N", help="Episodes at once. By default one a core, up to 4.")
    ] = None,
    timeout: Annotated[float, Option(metavar="SECONDS", help="The limit on one episode.")] = 600,
    time_scale: Annotated[float, Option(metavar="X", help="Multiplies the scenarios' waits.")] = 1,
    settings: Annotated[
        list[str] | None,
        Option(
            "--set",
            metavar="KEY=VALUE",
            help="A setting of the scenarios that have it, or harness.NAME. May be repeated.",
        ),
    ] = None,
    out: Annotated[
        Path | None, Option(metavar="DIR", help="The run's folder. By default a new one in probesite-runs/.")
    ] = None,
    server: Annotated[
        str | None, Option(metavar="URL", help="Use this running server's control URL, with PROBESITE_TOKEN.")
    ] = None,
    act_url: Annotated[str | None, Option(metavar="URL", help="The model server of --agent act.")] = None,
    viewport: Annotated[
        str | None, Option(metavar="WxH", help="A built-in agent's window. 1440x900 for act and trace, else 1280x720.")
    ] = None,
    budget: Annotated[
        int | None, Option(min=1, max=1000, metavar="N", help="Actions an episode for act, by default 8.")
    ] = None,
    assist: Annotated[
        str | None,
        Option(metavar="KIND", help="For act: none, hint (name the kind of reveal) or reveal (do it first)."),
    ] = None,
    llm_url: Annotated[
        str | None, Option(metavar="URL", help="An OpenAI-compatible base URL. The agent reaches it by the gateway.")
    ] = None,
    dialect: Annotated[
        list[str] | None,
        Option(metavar="NAME", help="Run every task with replies in this dialect, or `all`. May be repeated."),
    ] = None,
    price: Annotated[
        list[str] | None,
        Option(metavar="[MODEL=]IN,OUT", help="Dollars for a million tokens, where the provider gives no cost."),
    ] = None,
    llm_timeout: Annotated[
        float, Option(min=0.01, max=86400, metavar="SECONDS", help="The longest that the model's server may be silent.")
    ] = 300,
    judge_url: Annotated[
        str | None, Option(metavar="URL", help="An OpenAI-compatible base URL that settles unclear answers.")
    ] = None,
    judge_model: Annotated[str | None, Option(metavar="NAME", help="The judge's model.")] = None,
    baseline: gate.Baseline = None,
    significant_drop: gate.SignificantDrop = False,
    min_pass_rate: gate.MinPassRate = None,
    max_false_success: gate.MaxFalseSuccess = None,
    resume: Annotated[bool, Option("--resume", help="Run only what the run in --out is missing.")] = False,
    shard: Annotated[str | None, Option(metavar="I/N", help="Run the Ith of N parts, for `merge` to join.")] = None,
    ray: Annotated[str | None, Option(metavar="ADDRESS", help="Run on this Ray cluster. `local` starts one.")] = None,
    manifest: Annotated[
        Path | None, Option(metavar="FILE", help="Repeat the run of this results.json, with its agent or another.")
    ] = None,
) -> None:
    """Run an agent on scenarios, and grade each episode."""
    from probesite.agents.choice import IN_THE_ENVIRONMENT, AgentChoice
    from probesite.catalog.scenarios import Catalog
    from probesite.cli.launch import Where, launch
    from probesite.core.scenario_info import choose
    from probesite.runner import repeat
    from probesite.runner.model_flags import ModelFlags
    from probesite.runner.plan import Plan, parse_shard
    from probesite.runner.seeds import parse_seeds
    from probesite.server.connection import connect
    from probesite.store.run_folder import RunFolder

    where = Where(out, resume, server, ray, jobs)
    options = dict(map(_setting, settings or ()))
    harness = {key.removeprefix("harness."): options.pop(key) for key in list(options) if key.startswith("harness.")}
    choice = AgentChoice(agent, command or (), act_url, viewport, budget, assist, harness)
    flags = ModelFlags(llm_url, dialect or (), price or (), llm_timeout, judge_url, judge_model)
    source = manifest or (out if where.resumes and not (agent or command) else None)
    earlier = RunFolder.open(source).read_manifest() if source else None
    if source and earlier:
        _refuse_beside_a_manifest(context, sets_a_task=bool(options))
        choice, flags = repeat.agent_of(earlier, source, choice), flags.completed_from(earlier, source)
        scenarios_dir = scenarios_dir or (Path(earlier.scenarios_dir) if earlier.scenarios_dir else None)
    if server and scenarios_dir:
        raise InputError("A running server has its own scenarios. Give --scenarios-dir to `probesite serve`.")
    chosen_agent, catalog = choice.make(), Catalog(scenarios_dir)
    gates = gate.gates_from(baseline, significant_drop, min_pass_rate, max_false_success)
    suite = suite or (None if scenario else "hidden" if choice.name in IN_THE_ENVIRONMENT else "probes")
    with connect(server, catalog=catalog) as client:
        if earlier:
            plan = repeat.plan_of(earlier, client.scenarios())
        else:
            plan = Plan(
                scenarios=choose(client.scenarios(), suite=suite, ids=scenario or ()),
                seeds=parse_seeds(seeds),
                repeats=repeats,
                twins=twins,
                models=list(dict.fromkeys(model or ())),
                options=options,
                time_scale=time_scale,
                timeout_s=timeout,
                jobs=DEFAULT_JOBS,
            )
        plan = replace(plan, shard=parse_shard(shard) if shard else plan.shard, scenarios_dir=scenarios_dir)
        if server is None:
            plan.check_settings(catalog)
        launch(flags.added_to(plan), choice, chosen_agent, client, gates, where)


def _refuse_beside_a_manifest(context: Context, *, sets_a_task: bool) -> None:
    for parameter in context.command.params:
        if parameter.name == "settings" and not sets_a_task:
            continue
        source = context.get_parameter_source(parameter.name or "")
        if parameter.name in _DECIDED_BY_A_MANIFEST and source and source.name != "DEFAULT":
            raise InputError(f"--manifest decides the tasks, so {parameter.opts[0]} cannot be given with it. Drop one.")


def _setting(text: str) -> tuple[str, Any]:
    key, equals, value = text.partition("=")
    if not equals or not key:
        raise InputError(f"Bad --set {text!r}. Write it as KEY=VALUE, such as max_attempts=5.")
    try:
        return key, json.loads(value, parse_constant=str)
    except ValueError:
        return key, value
