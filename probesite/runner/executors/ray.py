"""A run on a Ray cluster. Each worker serves its own site beside its own browser, and sends its evidence back."""

import contextlib
import logging
import os
import secrets
import shutil
import tempfile
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from probesite import __version__
from probesite.agents.base import StoppedError
from probesite.agents.processes import Watchdog
from probesite.catalog.scenarios import Catalog
from probesite.core.errors import ProbesiteError, SetupError
from probesite.core.scenario_info import ScenarioInfo
from probesite.runner.agent import make_agent
from probesite.runner.config import RunConfig
from probesite.runner.episode import FinishedEpisode
from probesite.runner.executors import RunEpisode, Worker
from probesite.runner.executors.threads import ThreadExecutor
from probesite.runner.judge import Judge
from probesite.runner.manifest import EpisodeSpec
from probesite.runner.seeds import Seeds
from probesite.server.connection import connect
from probesite.store.run_folder import RunFolder

_RETRIES = 5  # of an episode whose worker or node was lost
_NO_REPORTING = {"RAY_USAGE_STATS_ENABLED": "0"}


@contextlib.contextmanager
def quiet_local_start() -> Iterator[None]:
    """Ray processes that start within this keep to loopback, share a new token, and call no other host."""
    with tempfile.TemporaryDirectory(prefix="probesite-ray-") as home:
        # Without this file, a head node asks the cloud metadata addresses where it is, even with statistics off.
        Path(home, "ray_bootstrap_config.yaml").write_text("{}\n")
        changes = {**_NO_REPORTING, "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0", "HOME": home}
        changes |= {"RAY_AUTH_MODE": "token", "RAY_AUTH_TOKEN": secrets.token_hex(32)}
        before = {name: os.environ.get(name) for name in changes}
        os.environ.update(changes)
        try:
            yield
        finally:
            for name, value in before.items():
                os.environ.pop(name) if value is None else os.environ.update({name: value})


@dataclass(frozen=True)
class _Job:
    id: str
    version: str
    config: RunConfig
    scenarios: Sequence[ScenarioInfo]
    judge: Judge | None
    folder: Path
    home: str | None


@dataclass(frozen=True)
class Cluster:
    ray: Any
    home: str | None
    """The user's own home folder, which a local start replaces while it lasts."""


@contextlib.contextmanager
def cluster(address: str) -> Iterator[Cluster]:
    """Join the Ray cluster at this address, or start one if it is `local`."""
    is_local, home = address == "local", os.environ.get("HOME")
    with contextlib.ExitStack() as stack:
        os.environ.update(_NO_REPORTING)
        if is_local:
            stack.enter_context(quiet_local_start())
        ray = _load_ray()
        try:
            own = {"include_dashboard": False} if is_local else {}
            ray.init(address, logging_level=logging.ERROR, log_to_driver=False, **own)
        except (ConnectionError, ValueError, RuntimeError) as error:
            raise SetupError(f"No Ray cluster answers at {address!r} ({error}). Try --ray local.") from error
        stack.callback(ray.shutdown)
        yield Cluster(ray, home if is_local else None)


class RayExecutor:
    def __init__(self, joined: Cluster, config: RunConfig, scenarios: Sequence[ScenarioInfo], judge: Judge | None):
        self._ray = joined.ray
        self.cpus = max(1, int(joined.ray.cluster_resources().get("CPU", 1)))
        # The job goes with every episode, and each has its own seed.
        sent = {"seeds": Seeds((), ()), "scenarios_dir": config.scenarios_dir and config.scenarios_dir.absolute()}
        sent["replay"] = config.replay and config.replay.absolute()
        self._job = _Job(
            secrets.token_hex(8), __version__, config.model_copy(update=sent), scenarios, judge, Path.cwd(), joined.home
        )

    @contextlib.contextmanager
    def start(self, folder: RunFolder, stop: threading.Event) -> Iterator[Worker]:
        remote = self._ray.remote(num_cpus=1, max_retries=_RETRIES)(_run_on_a_worker)

        def run_episode(spec: EpisodeSpec) -> FinishedEpisode:
            return _fetch(self._ray, remote.remote(self._job, spec), spec, folder, stop)

        yield lambda: contextlib.nullcontext(run_episode)


def _load_ray() -> Any:
    try:
        import ray
    except ImportError as error:
        raise SetupError("--ray needs the ray package. Run: pip install 'probesite[ray]'") from error
    return ray


def _fetch(ray: Any, pending: Any, spec: EpisodeSpec, folder: RunFolder, stop: threading.Event) -> FinishedEpisode:
    """Ray runs a lost episode again, and only one result ever comes back."""
    while not ray.wait([pending], timeout=0.2)[0]:
        if stop.is_set():
            ray.cancel(pending, force=True)
            raise StoppedError
    try:
        answer = ray.get(pending)
    except ray.exceptions.RayError as error:
        cause = str(error).strip().splitlines()[-1]
        raise SetupError(
            f"Ray could not run {spec.name} ({cause}). Each node needs probesite {__version__}."
        ) from error
    if isinstance(answer, ProbesiteError):
        raise answer
    finished, files = answer
    relative = folder.add_episode(spec.name)
    for name, content in files.items():
        (path := folder.inside(f"{relative}/{name}")).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    assert isinstance(finished, FinishedEpisode)
    return finished


@dataclass(frozen=True)
class _WorkerState:
    run_episode: RunEpisode
    scratch: RunFolder
    kept_alive: object


_states: dict[str, _WorkerState] = {}


def _run_on_a_worker(job: _Job, spec: EpisodeSpec) -> tuple[FinishedEpisode, dict[str, bytes]] | ProbesiteError:
    try:
        if job.id not in _states:
            _states[job.id] = _set_up_worker(job)
        finished = _states[job.id].run_episode(spec)
    except ProbesiteError as error:
        return error
    episode = _states[job.id].scratch.path / finished.result.folder
    files = {path.relative_to(episode).as_posix(): path.read_bytes() for path in episode.rglob("*") if path.is_file()}
    shutil.rmtree(episode)
    return finished, files


def _set_up_worker(job: _Job) -> _WorkerState:
    """A site, an agent and a browser, kept for as long as this worker lives."""
    if job.version != __version__:
        raise SetupError(f"A Ray node has probesite {__version__}, and this run needs {job.version}.")
    if job.folder.is_dir():
        os.chdir(job.folder)
    if job.home:
        os.environ["HOME"] = job.home
    catalog, agent, stack = (
        Catalog(job.config.scenarios_dir, job.config.allow_upstream),
        make_agent(job.config),
        contextlib.ExitStack(),
    )
    if stale := [info.id for info in job.scenarios if catalog.scenario(info.id).revision != info.revision]:
        raise SetupError(f"A Ray node has another revision of {stale[0]}. Give every node the same files.")
    agent.check()
    # Ray ends its workers without notice, so another process has to clear up after this one.
    tempfile.tempdir = tempfile.mkdtemp(prefix="probesite-")
    watchdog = Watchdog("PROBESITE_WORKER", job.id, tempfile.tempdir)
    watchdog.start()
    scratch = RunFolder.create(Path(tempfile.tempdir, "run"))
    client = stack.enter_context(connect(catalog=catalog))
    executor = ThreadExecutor(agent, client, job.config, job.scenarios, job.judge)
    worker = stack.enter_context(executor.start(scratch, threading.Event()))
    return _WorkerState(stack.enter_context(worker()), scratch, (stack, watchdog))
