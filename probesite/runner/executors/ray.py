"""A run on a Ray cluster. Each worker serves its own site beside its own browser, and sends its evidence back."""

import contextlib
import logging
import os
import secrets
import shutil
import tempfile
import threading
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from probesite import __version__
from probesite.agents.base import StoppedError
from probesite.agents.choice import AgentChoice
from probesite.agents.processes import Watchdog
from probesite.catalog.scenarios import Catalog
from probesite.core.errors import ProbesiteError, SetupError
from probesite.runner.episode import Played
from probesite.runner.executors.threads import Crew, Play, Worker, local_crew
from probesite.runner.plan import EpisodeSpec, Plan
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
    plan: Plan
    agent: AgentChoice
    scenarios_dir: Path | None
    folder: Path
    home: str | None


@dataclass(frozen=True)
class Cluster:
    cpus: int
    crew: Crew


@contextlib.contextmanager
def cluster(address: str, agent: AgentChoice, scenarios_dir: Path | None) -> Iterator[Cluster]:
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
        remote = ray.remote(num_cpus=1, max_retries=_RETRIES)(_play_on_a_worker)

        @contextlib.contextmanager
        def crew(plan: Plan, folder: RunFolder, stop: threading.Event) -> Iterator[Worker]:
            rules = replace(plan, seeds=Seeds((), ()))  # it goes with every episode, and a spec has its own seed
            own_folder = scenarios_dir and scenarios_dir.absolute()
            job = _Job(
                secrets.token_hex(8), __version__, rules, agent, own_folder, Path.cwd(), home if is_local else None
            )
            yield lambda: contextlib.nullcontext(lambda spec: _fetch(ray, remote.remote(job, spec), spec, folder, stop))

        yield Cluster(max(1, int(ray.cluster_resources().get("CPU", 1))), crew)


def _load_ray() -> Any:
    try:
        import ray
    except ImportError as error:
        raise SetupError("--ray needs the ray package. Run: pip install 'probesite[ray]'") from error
    return ray


def _fetch(ray: Any, pending: Any, spec: EpisodeSpec, folder: RunFolder, stop: threading.Event) -> Played:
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
    played, files = answer
    relative = folder.add_episode(spec.name)
    for name, content in files.items():
        folder.inside(f"{relative}/{name}").write_bytes(content)
    assert isinstance(played, Played)
    return played


@dataclass(frozen=True)
class _Post:
    play: Play
    scratch: RunFolder
    kept_alive: object


_posts: dict[str, _Post] = {}


def _play_on_a_worker(job: _Job, spec: EpisodeSpec) -> tuple[Played, dict[str, bytes]] | ProbesiteError:
    try:
        if job.id not in _posts:
            _posts[job.id] = _take_up(job)
        played = _posts[job.id].play(spec)
    except ProbesiteError as error:
        return error
    episode = _posts[job.id].scratch.path / played.result.folder
    files = {path.name: path.read_bytes() for path in episode.iterdir() if path.is_file()}
    shutil.rmtree(episode)
    return played, files


def _take_up(job: _Job) -> _Post:
    """A site, an agent and a browser, kept for as long as this worker lives."""
    if job.version != __version__:
        raise SetupError(f"A Ray node has probesite {__version__}, and this run needs {job.version}.")
    if job.folder.is_dir():
        os.chdir(job.folder)
    if job.home:
        os.environ["HOME"] = job.home
    catalog, agent, stack = Catalog(job.scenarios_dir), job.agent.make(), contextlib.ExitStack()
    if stale := [info.id for info in job.plan.scenarios if catalog.scenario(info.id).revision != info.revision]:
        raise SetupError(f"A Ray node has another revision of {stale[0]}. Give every node the same files.")
    agent.check()
    # Ray ends its workers without notice, so another process has to clear up after this one.
    tempfile.tempdir = tempfile.mkdtemp(prefix="probesite-")
    watchdog = Watchdog("PROBESITE_WORKER", job.id, tempfile.tempdir)
    watchdog.start()
    scratch = RunFolder.create(Path(tempfile.tempdir, "run"))
    client = stack.enter_context(connect(catalog=catalog))
    worker = stack.enter_context(local_crew(agent, client)(job.plan, scratch, threading.Event()))
    return _Post(stack.enter_context(worker()), scratch, (stack, watchdog))
