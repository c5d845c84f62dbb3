import json
import os
import time
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Context, Exit, Option

from probesite.cli.options import ScenariosDir
from probesite.core.errors import InputError

if TYPE_CHECKING:
    from probesite.reports.gates import Gates

GATE_FAILED = 1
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
    baseline: Annotated[
        Path | None,
        Option(metavar="SOURCE", help="Gate: no task that passed there may fail, be missing or be ungraded."),
    ] = None,
    significant_drop: Annotated[
        bool, Option("--significant-drop", help="Make --baseline fail only on a drop with p < 0.05.")
    ] = False,
    min_pass_rate: Annotated[
        float | None,
        Option(metavar="X", help="Gate: the least share that passes, from 0 to 1. Ungraded is not a pass."),
    ] = None,
    max_false_success: Annotated[int | None, Option(min=0, metavar="N", help="Gate: the most false successes.")] = None,
    manifest: Annotated[
        Path | None, Option(metavar="FILE", help="Repeat the run of this results.json, with its agent or another.")
    ] = None,
) -> None:
    """Run an agent on scenarios, and grade each episode."""
    from probesite.agents.choice import IN_THE_ENVIRONMENT, AgentChoice
    from probesite.catalog.scenarios import Catalog
    from probesite.cli.watch import watch
    from probesite.core.listing import choose, require_pointer_only
    from probesite.reports.terminal import console, show_run
    from probesite.runner import repeat
    from probesite.runner.diagnosis import broken_setup
    from probesite.runner.model_flags import ModelFlags
    from probesite.runner.plan import Plan
    from probesite.runner.seeds import parse_seeds
    from probesite.server.connection import connect
    from probesite.store.run_folder import RUNS, RunFolder

    options = dict(map(_setting, settings or ()))
    harness = {key.removeprefix("harness."): options.pop(key) for key in list(options) if key.startswith("harness.")}
    choice = AgentChoice(agent, command or (), act_url, viewport, budget, assist, harness)
    flags = ModelFlags(llm_url, dialect or (), price or (), llm_timeout, judge_url, judge_model)
    earlier = RunFolder.open(manifest).read_manifest() if manifest else None
    if manifest and earlier:
        _refuse_beside_a_manifest(context, sets_a_task=bool(options))
        choice = repeat.agent_of(earlier, manifest, choice)
        flags = flags.completed_from(earlier, manifest)
    if not flags.llm_url and any("{llm_url}" in argument for argument in choice.command):
        raise InputError("The command has {llm_url}, which is the gateway's address. Give --llm-url URL.")
    chosen_agent, pixels_only = choice.make(), choice.name in IN_THE_ENVIRONMENT
    gates = _gates(baseline, significant_drop, min_pass_rate, max_false_success)
    suite = suite or (None if scenario else "hidden" if pixels_only else "probes")
    if server and scenarios_dir:
        raise InputError("A running server has its own scenarios. Give --scenarios-dir to `probesite serve`.")
    catalog = Catalog(scenarios_dir)
    with connect(server, catalog=catalog) as client:
        if earlier:
            plan = repeat.plan_of(earlier, client.scenarios())
            plan = replace(plan, jobs=jobs or plan.jobs)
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
                jobs=jobs or DEFAULT_JOBS,
            )
        plan = flags.added_to(plan)
        # Whatever can be refused is refused now, before an episode is paid for.
        if choice.name == "harness" and not (plan.models and plan.upstream):
            raise InputError("--agent harness needs a model. Give --model NAME and --llm-url URL.")
        if pixels_only:
            require_pointer_only(list(plan.scenarios))
        if server is None:
            plan.check_settings(catalog)
        gates.check_baseline(plan.models, plan.dialects)
        chosen_agent.check()
        folder = RunFolder.create(out or Path(RUNS, f"{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}"))
        with folder.held():
            finished, signal_status = watch(plan, chosen_agent, client, folder, gates)
    show_run(finished.results, console())
    print(f"Report and evidence: {folder.path / 'report.html'}", flush=True)
    if signal_status:
        raise Exit(signal_status)
    if fault := finished.fault or broken_setup(finished.results, folder):
        raise fault
    if not all(gate.holds for gate in finished.results.gates):
        raise Exit(GATE_FAILED)


def _refuse_beside_a_manifest(context: Context, *, sets_a_task: bool) -> None:
    for parameter in context.command.params:
        if parameter.name == "settings" and not sets_a_task:
            continue
        source = context.get_parameter_source(parameter.name or "")
        if parameter.name in _DECIDED_BY_A_MANIFEST and source and source.name != "DEFAULT":
            raise InputError(f"--manifest decides the tasks, so {parameter.opts[0]} cannot be given with it. Drop one.")


def _gates(baseline: Path | None, significant: bool, min_pass_rate: float | None, most_false: int | None) -> "Gates":
    from probesite.reports.gates import Gates
    from probesite.reports.sources import load

    if min_pass_rate is not None and not 0 <= min_pass_rate <= 1:
        raise InputError(f"Bad --min-pass-rate {min_pass_rate:g}. Give a share from 0 to 1, such as 0.9.")
    if significant and not baseline:
        raise InputError("--significant-drop changes how --baseline is judged. Give --baseline SOURCE too.")
    return Gates(load(baseline) if baseline else (), significant, min_pass_rate, most_false)


def _setting(text: str) -> tuple[str, Any]:
    key, equals, value = text.partition("=")
    if not equals or not key:
        raise InputError(f"Bad --set {text!r}. Write it as KEY=VALUE, such as max_attempts=5.")
    try:
        return key, json.loads(value, parse_constant=str)
    except ValueError:
        return key, value
