import json
import os
import time
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Exit, Option

from probesite.core.errors import InputError

DEFAULT_JOBS = min(os.cpu_count() or 1, 4)


def run(
    command: Annotated[
        list[str] | None,
        Argument(
            metavar="[-- COMMAND [ARG]...]",
            help="Your agent. {url}, {goal}, {model} and {result} are replaced in its arguments.",
        ),
    ] = None,
    agent: Annotated[
        str | None,
        Option(metavar="NAME", help="A built-in agent in place of a command: reference, naive, act or trace."),
    ] = None,
    suite: Annotated[
        str | None, Option(metavar="NAME", help="A suite to run. By default probes, or hidden for act and trace.")
    ] = None,
    scenario: Annotated[list[str] | None, Option(metavar="ID", help="A scenario to run. May be repeated.")] = None,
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
        Option("--set", metavar="KEY=VALUE", help="A setting, for the scenarios that have it. May be repeated."),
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
) -> None:
    """Run an agent on scenarios, and grade each episode."""
    from probesite.agents.choice import IN_THE_ENVIRONMENT, AgentChoice
    from probesite.catalog.scenarios import Catalog
    from probesite.cli.watch import watch
    from probesite.core.api import MAX_TIME_SCALE
    from probesite.core.listing import choose, require_pointer_only
    from probesite.reports.terminal import console, show_run
    from probesite.runner.diagnosis import broken_setup
    from probesite.runner.plan import Plan
    from probesite.runner.seeds import parse_seeds
    from probesite.server.connection import connect
    from probesite.store.run_folder import RunFolder

    if not 0 < timeout < float("inf"):
        raise InputError(f"Bad --timeout {timeout:g}. Give a number of seconds above 0.")
    if not 0 <= time_scale <= MAX_TIME_SCALE:
        raise InputError(f"Bad --time-scale {time_scale:g}. Give a number from 0 to {MAX_TIME_SCALE}.")
    chosen_agent = AgentChoice(agent, command or (), act_url, viewport, budget, assist).make()
    pixels_only = agent in IN_THE_ENVIRONMENT
    suite = suite or (None if scenario else "hidden" if pixels_only else "probes")
    with connect(server) as client:
        plan = Plan(
            scenarios=choose(client.scenarios(), suite=suite, ids=scenario or ()),
            seeds=parse_seeds(seeds),
            repeats=repeats,
            twins=twins,
            models=list(dict.fromkeys(model or ())),
            options=dict(map(_setting, settings or ())),
            time_scale=time_scale,
            timeout_s=timeout,
            jobs=jobs or DEFAULT_JOBS,
        )
        if pixels_only:
            require_pointer_only(list(plan.scenarios))
        if server is None:
            catalog = Catalog()
            for info in plan.scenarios:
                catalog.scenario(info.id).settings_with(plan.options_for(info))
        chosen_agent.check()
        folder = RunFolder.create(out or Path("probesite-runs", f"{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}"))
        finished, signal_status = watch(plan, chosen_agent, client, folder)
    show_run(finished.results, console())
    print(f"Results and evidence: {folder.path}", flush=True)
    if signal_status:
        raise Exit(signal_status)
    if fault := finished.fault or broken_setup(finished.results, folder):
        raise fault


def _setting(text: str) -> tuple[str, Any]:
    key, equals, value = text.partition("=")
    if not equals or not key:
        raise InputError(f"Bad --set {text!r}. Write it as KEY=VALUE, such as max_attempts=5.")
    try:
        return key, json.loads(value, parse_constant=str)
    except ValueError:
        return key, value
