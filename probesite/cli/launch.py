"""Takes `run` from a plan to its exit status: the last refusals, the folder, the crew."""

import contextlib
import os
import time
from dataclasses import dataclass, replace
from pathlib import Path

from probesite.agents.base import Agent
from probesite.agents.choice import IN_THE_ENVIRONMENT, AgentChoice
from probesite.cli.gates import conclude
from probesite.cli.watch import watch
from probesite.client import Client
from probesite.core.errors import InputError
from probesite.core.scenario_info import require_pointer_only
from probesite.reports.gates import Gates
from probesite.runner.executors.ray import cluster
from probesite.runner.executors.threads import local_crew
from probesite.runner.plan import Plan
from probesite.runner.resuming import pick_up
from probesite.runner.seeds import Seeds
from probesite.store.run_folder import RESULTS, RUNS, RunFolder


@dataclass(frozen=True)
class Where:
    out: Path | None
    resume: bool
    server: str | None
    ray: str | None
    jobs: int | None

    def __post_init__(self) -> None:
        if self.resume and not self.out:
            raise InputError("--resume needs the run's folder. Give it with --out DIR.")
        if self.ray and self.server:
            raise InputError("With --ray, each worker serves its own site. Drop --server.")

    @property
    def resumes(self) -> bool:
        """With no run there yet, `--resume` starts one, so that one command line serves both times."""
        return bool(self.resume and self.out and (self.out / RESULTS).is_file())


def launch(plan: Plan, choice: AgentChoice, agent: Agent, client: Client, gates: Gates, where: Where) -> None:
    _refuse_what_cannot_work(plan, choice, gates)
    path = where.out or Path(RUNS, f"{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}")
    with contextlib.ExitStack() as stack:
        if where.ray:
            joined = stack.enter_context(cluster(where.ray, choice, plan.scenarios_dir))
            crew, plan = joined.crew, replace(plan, jobs=where.jobs or joined.cpus)
        else:
            agent.check()
            crew, plan = local_crew(agent, client), replace(plan, jobs=where.jobs or plan.jobs)
        folder = RunFolder.open(path) if where.resumes else RunFolder.create(path)
        stack.enter_context(folder.held())
        plan = _with_the_seeds_drawn_before(plan, folder) if where.resumes else plan
        earlier = pick_up(folder, plan, plan.manifest(agent)) if where.resumes else None
        finished, signal_status = watch(plan, plan.manifest(agent), crew, folder, gates, earlier)
    conclude(finished.results, folder, fault=finished.fault, signal_status=signal_status)


def _refuse_what_cannot_work(plan: Plan, choice: AgentChoice, gates: Gates) -> None:
    """Before an episode is paid for."""
    if not plan.upstream and any("{llm_url}" in argument for argument in choice.command):
        raise InputError("The command has {llm_url}, which is the gateway's address. Give --llm-url URL.")
    if choice.name == "harness" and not (plan.models and plan.upstream):
        raise InputError("--agent harness needs a model. Give --model NAME and --llm-url URL.")
    if choice.name in IN_THE_ENVIRONMENT:
        require_pointer_only(list(plan.scenarios))
    if plan.shard and plan.seeds.fresh:
        raise InputError("Each shard would draw other fresh seeds. Name the seeds.")
    if plan.shard and gates.baseline:
        raise InputError("A shard holds only some of the baseline's tasks. Give --baseline to `probesite merge`.")
    gates.check_baseline(plan.models, plan.dialects)


def _with_the_seeds_drawn_before(plan: Plan, folder: RunFolder) -> Plan:
    before = folder.read_manifest()
    named = plan.seeds.all[: len(plan.seeds.all) - len(plan.seeds.fresh)]
    asks_the_same = plan.seeds.all == before.seeds or (
        len(plan.seeds.fresh) == len(before.fresh_seeds) and (*named, *before.fresh_seeds) == before.seeds
    )
    return replace(plan, seeds=Seeds(before.seeds, before.fresh_seeds)) if asks_the_same else plan
