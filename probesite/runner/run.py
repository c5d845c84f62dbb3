"""A whole run: choose its scenarios, carry out its episodes, judge its gates and write its reports."""

import contextlib
import logging
import threading
from collections.abc import Sequence
from dataclasses import replace

from probesite.catalog.scenarios import Catalog
from probesite.core.errors import InputError, unknown
from probesite.core.scenario_info import ScenarioInfo, choose, require_pointer_only
from probesite.reports.formats import write_reports
from probesite.reports.gates import Gates
from probesite.reports.report import RunReport
from probesite.runner.agent import make_agent
from probesite.runner.config import DEFAULT_JOBS, SCREENSHOT_AGENTS, RunConfig
from probesite.runner.configure import holds_a_run
from probesite.runner.execution import Execution, FinishedRun, Observer
from probesite.runner.executors import Executor
from probesite.runner.executors.ray import RayExecutor, cluster
from probesite.runner.executors.threads import ThreadExecutor
from probesite.runner.judge import Judge
from probesite.runner.manifest import manifest_of
from probesite.runner.repeat import check_revisions
from probesite.runner.replay import RecordedRun
from probesite.runner.resume import Earlier, pick_up, seeds_drawn_before
from probesite.server.connection import connect
from probesite.store.run_folder import RunFolder

_log = logging.getLogger(__name__)


def run(config: RunConfig, observer: Observer | None = None, stop: threading.Event | None = None) -> FinishedRun:
    """Carry out a run. Whatever can be refused is refused before a server starts or anything is written.

    Setting `stop` ends the episodes under way, and keeps the finished ones.
    """
    agent, catalog = make_agent(config), Catalog(config.scenarios_dir, config.allow_upstream)
    gates = Gates.of(config.baseline, config.significant_drop, config.min_pass_rate, config.max_false_success)
    gates.check_baseline(config.models, config.dialects)
    judge = None
    if config.judge_url and config.judge_model:
        judge = Judge(config.judge_url, config.judge_model, api=config.judge_api or "chat", fields=config.judge_fields)
    with contextlib.ExitStack() as stack:
        remote = stack.enter_context(connect(config.server)) if config.server else None
        scenarios = chosen_scenarios(config, remote.scenarios() if remote else catalog.listing())
        if config.action_set == "pointer" and _may_widen(config) and not all(info.pointer_only for info in scenarios):
            agent = make_agent(config := config.model_copy(update={"actions": "full"}))
        for info in () if remote else scenarios:
            catalog.runnable(info.id).settings_with(config.request(info, 1).options)
            for seed in config.seeds.all if config.only_traps else ():
                catalog.scenario(info.id).task(seed, only_traps=config.only_traps)
        if config.replay:
            RecordedRun(config.replay).check(manifest_of(config.model_copy(update={"jobs": 1}), scenarios, agent))
        executor: Executor
        if config.ray:
            executor = ray = RayExecutor(stack.enter_context(cluster(config.ray)), config, scenarios, judge)
            config = config.model_copy(update={"jobs": config.jobs or ray.cpus})
        else:
            agent.check()
            client = remote or stack.enter_context(connect(catalog=catalog))
            executor = ThreadExecutor(agent, client, config, scenarios, judge)
            config = config.model_copy(update={"jobs": config.jobs or DEFAULT_JOBS})
        resumes = config.resume and holds_a_run(config.out)
        folder = RunFolder.open(config.out) if resumes and config.out else RunFolder.create(config.out)
        stack.enter_context(folder.held())
        if resumes:
            config = config.model_copy(update={"seeds": seeds_drawn_before(config.seeds, folder.read_manifest())})
        manifest = manifest_of(config, scenarios, agent)
        earlier = pick_up(folder, manifest) if resumes else Earlier()
        _log.info("Running %d episodes, %d at once, into %s", manifest.planned, manifest.jobs, folder.path)
        finished = Execution(manifest, executor, folder, earlier, observer or Observer(), stop).run()
        return _with_gates_and_reports(finished, gates)


def chosen_scenarios(config: RunConfig, listing: Sequence[ScenarioInfo]) -> list[ScenarioInfo]:
    """The scenarios that the options name, if the agent and the settings fit them."""
    by_pointer = config.agent_name in SCREENSHOT_AGENTS and config.action_set == "pointer"
    default = None if config.scenarios else "hidden" if by_pointer else "probes"
    scenarios = choose(listing, suite=config.suite or default, ids=config.scenarios)
    for earlier in filter(None, (config.manifest, config.replay)):
        check_revisions(earlier, scenarios)
    known = sorted({name for info in scenarios for name in info.settings})
    for name in config.scenario_settings:
        if name not in known:
            raise InputError(unknown("setting for these scenarios", name, known))
    return require_pointer_only(scenarios) if by_pointer and not _may_widen(config) else scenarios


def _may_widen(config: RunConfig) -> bool:
    """Unless it is told which, `trace` takes the least set of actions that does for all of the run's scenarios."""
    return config.agent_name == "trace" and not config.actions and config.assist != "reveal"


def _with_gates_and_reports(finished: FinishedRun, gates: Gates) -> FinishedRun:
    if not finished.fault:
        finished = replace(finished, results=gates.judge(finished.results, finished.folder))
    try:
        write_reports(RunReport.of_run(finished.folder, finished.results), finished.folder.path)
    except InputError as error:
        return replace(finished, fault=finished.fault or error)
    return finished
