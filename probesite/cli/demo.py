import tempfile
from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from probesite.cli.run import DEFAULT_JOBS

TIME_SCALE = 0.1


def demo(
    out: Annotated[Path | None, Option(metavar="DIR", help="Keep the two runs here, a folder each.")] = None,
) -> None:
    """Run a careful and a careless scripted agent on the ten probes. Needs no model key."""
    from probesite.agents.scripted import ScriptedAgent
    from probesite.cli.watch import watch
    from probesite.core.scenario_info import choose
    from probesite.reports.terminal import console, show_side_by_side
    from probesite.runner.executors.threads import local_crew
    from probesite.runner.plan import Plan
    from probesite.runner.seeds import parse_seeds
    from probesite.runner.setup_errors import broken_setup
    from probesite.server.connection import connect
    from probesite.store.run_folder import RunFolder

    agents = [ScriptedAgent("reference"), ScriptedAgent("naive")]
    agents[0].check()
    runs = []
    with tempfile.TemporaryDirectory(prefix="probesite-") as scratch, connect() as client:
        probes = choose(client.scenarios(), suite="probes")
        plan = Plan(probes, parse_seeds("1"), time_scale=TIME_SCALE, jobs=DEFAULT_JOBS)
        folders = [RunFolder.create((out or Path(scratch)) / agent.name) for agent in agents]
        for agent, folder in zip(agents, folders, strict=True):
            finished, signal_status = watch(plan, plan.manifest(agent), local_crew(agent, client), folder)
            if signal_status:
                raise Exit(signal_status)
            if fault := finished.fault or broken_setup(finished.results, folder):
                raise fault
            runs.append(finished.results)
    show_side_by_side(runs[0], runs[1], console())
    print(
        "",
        f"Both agents are scripts, not models, and waits were multiplied by {TIME_SCALE}.",
        "reference checks each step. naive clicks at coordinates, resubmits, and always says that it worked.",
        "Now try yours:  probesite run -- your-agent '{url}' '{goal}'",
        sep="\n",
    )
