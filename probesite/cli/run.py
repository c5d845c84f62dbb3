from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option

from probesite.cli import gates as gate
from probesite.cli.options import AllowUpstream, ScenariosDir
from probesite.core.errors import InputError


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
        Option(metavar="NAME", help="A built-in agent: reference, naive, act, trace, computer-use or harness."),
    ] = None,
    suite: Annotated[
        str | None, Option(metavar="NAME", help="A suite to run. By default probes, or hidden for act and trace.")
    ] = None,
    scenario: Annotated[list[str] | None, Option(metavar="ID", help="A scenario to run. May be repeated.")] = None,
    scenarios_dir: ScenariosDir = None,
    allow_upstream: AllowUpstream = None,
    seeds: Annotated[str, Option(metavar="LIST", help="Such as 1-5,9. fresh:N draws N new ones.")] = "1",
    repeats: Annotated[int, Option(min=1, metavar="N", help="Attempts at each task.")] = 1,
    twins: Annotated[bool, Option("--twins", help="Add each task's twin, which has no trap.")] = False,
    only_trap: Annotated[
        list[str] | None, Option(metavar="ID", help="Keep only this trap of each task. May be repeated.")
    ] = None,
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
        str | None, Option(metavar="WxH", help="A built-in agent's window. 1440x900 by screenshots, else 1280x720.")
    ] = None,
    actions: Annotated[
        str | None, Option(metavar="SET", help="For act and trace: pointer, or full, which also types and answers.")
    ] = None,
    budget: Annotated[
        int | None, Option(min=1, max=1000, metavar="N", help="Actions an episode: 8 by pointer, else 200.")
    ] = None,
    assist: Annotated[
        str | None,
        Option(metavar="KIND", help="For act: none, hint (name the kind of reveal) or reveal (do it first)."),
    ] = None,
    llm_url: Annotated[
        str | None, Option(metavar="URL", help="The base URL of a model's server. The agent reaches it by the gateway.")
    ] = None,
    llm_api: Annotated[
        str | None, Option(metavar="API", help="What a built-in agent speaks: chat, responses or anthropic.")
    ] = None,
    llm_field: Annotated[
        list[str] | None,
        Option(metavar="KEY=VALUE", help="A field for a built-in agent's requests to its model. May be repeated."),
    ] = None,
    record: Annotated[
        bool, Option("--record", help="Keep each episode's model calls, prompts included, for --replay.")
    ] = False,
    replay: Annotated[
        Path | None, Option(metavar="DIR", help="Answer the model calls from this recorded run, with no model or key.")
    ] = None,
    replay_wait: Annotated[
        float, Option(min=0, max=100, metavar="X", help="Multiplies the time that each recorded reply took.")
    ] = 1,
    dialect: Annotated[
        list[str] | None,
        Option(metavar="NAME", help="Run every task with replies in this dialect, or `all`. May be repeated."),
    ] = None,
    price: Annotated[
        list[str] | None,
        Option(metavar="[MODEL=]IN,OUT[,CACHED]", help="Dollars for a million tokens, if the provider gives no cost."),
    ] = None,
    llm_timeout: Annotated[
        float, Option(min=0.01, max=86400, metavar="SECONDS", help="The longest that the model's server may be silent.")
    ] = 300,
    ask_outcome: Annotated[
        bool, Option("--ask-outcome", help="Ask in each goal for a last line of OUTCOME: success or OUTCOME: failure.")
    ] = False,
    judge_url: Annotated[
        str | None, Option(metavar="URL", help="The base URL of a model that settles unclear answers.")
    ] = None,
    judge_model: Annotated[str | None, Option(metavar="NAME", help="The judge's model.")] = None,
    judge_api: Annotated[
        str | None, Option(metavar="API", help="What the judge speaks: chat, responses or anthropic.")
    ] = None,
    judge_field: Annotated[
        list[str] | None, Option(metavar="KEY=VALUE", help="A field for the requests to the judge. May be repeated.")
    ] = None,
    no_snapshots: Annotated[
        bool, Option("--no-snapshots", help="Do not keep what the page looked like at each step.")
    ] = False,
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
    from probesite.runner.config import assignment
    from probesite.runner.configure import configure

    # Each flag reaches `RunConfig` under its own name. What was not typed is left to its default there.
    given = {name: value for name, value in context.params.items() if _was_typed(context, name) and name != "verbose"}
    if agent and command:
        raise InputError(f"Both --agent {agent} and a command ({command[0]}) were given. Give one of them.")
    given.pop("command", None)
    given["settings"] = dict(assignment(text, "--set") for text in settings or ())
    config = configure({**given, "agent": agent or command or None})

    from probesite.cli.progress import run_with_progress

    watched = run_with_progress(config)
    finished = watched.finished
    gate.conclude(finished.results, finished.folder, fault=finished.fault, signal_status=watched.signal_status)


def _was_typed(context: Context, name: str) -> bool:
    source = context.get_parameter_source(name)
    return source is not None and source.name != "DEFAULT"
