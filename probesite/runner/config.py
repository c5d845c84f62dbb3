"""Every option of a run, checked. The command line and `probesite.run` both make one of these."""

import json
import os
import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Annotated, Any, Self, get_args

from pydantic import BeforeValidator, ConfigDict, Field, JsonValue, ValidationError, model_validator

from probesite.core.errors import InputError, describe_invalid, unknown
from probesite.core.model import Model
from probesite.core.requests import MAX_TIME_SCALE, EpisodeRequest
from probesite.core.results import LlmApi
from probesite.core.scenario_info import ScenarioInfo
from probesite.gateway.dialects import chosen
from probesite.gateway.prices import Prices
from probesite.net.urls import checked_model_url
from probesite.runner.seeds import Seeds, parse_seeds

BUILT_IN_AGENTS = ("reference", "naive", "act", "trace", "harness", "computer-use")
SCREENSHOT_AGENTS = ("act", "trace", "computer-use")
DEFAULT_JOBS = min(os.cpu_count() or 1, 4)
HARNESS_PREFIX = "harness."
_OWN_FIELDS = ("model", "messages", "input", "stream")
_ASSISTS = ("none", "hint", "reveal")
_ACTION_SETS = ("pointer", "full")
_VIEWPORT_SIDES = range(200, 4097)


def _one_or_many(given: object) -> object:
    return (given,) if isinstance(given, str) else () if given is None else given


def _agent(given: object) -> object:
    return tuple(map(str, given)) or None if isinstance(given, list | tuple) else given


def _seeds(given: object) -> object:
    if isinstance(given, Seeds):
        return given
    is_a_list = isinstance(given, Iterable) and not isinstance(given, str)
    return parse_seeds(",".join(map(str, given)) if is_a_list else str(given))  # type: ignore[call-overload]


def _viewport(given: object) -> tuple[int, int] | None:
    if given is None:
        return None
    text = "x".join(map(str, given)) if isinstance(given, list | tuple) else str(given)
    found = re.fullmatch(r"([0-9]{1,5})[xX×]([0-9]{1,5})", text)
    if not found or int(found[1]) not in _VIEWPORT_SIDES or int(found[2]) not in _VIEWPORT_SIDES:
        raise InputError(f"Bad --viewport {text!r}. Write it like 1440x900, with sides of 200 to 4096.")
    return int(found[1]), int(found[2])


def _shard(given: object) -> tuple[int, int] | None:
    if not given:
        return None
    text = "/".join(map(str, given)) if isinstance(given, list | tuple) else str(given)
    found = re.fullmatch(r"([0-9]{1,6})/([0-9]{1,6})", text)
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise InputError(f"Bad --shard {text!r}. Write it like 2/4, counting from 1.")
    return int(found[1]), int(found[2])


def _prices(given: Any) -> Mapping[str, tuple[float, ...]]:
    if isinstance(given, Mapping):
        given = [f"{model}={','.join(map(str, rates))}" for model, rates in given.items()]
    return Prices.parse(_names(given)).by_model


def _fields(flag: str) -> BeforeValidator:
    def checked(given: Any) -> Any:
        fields = given if isinstance(given, Mapping) else dict(assignment(text, flag) for text in _names(given))
        if own := [name for name in _OWN_FIELDS if name in fields]:
            raise InputError(f"{flag} cannot set {own[0]!r}, which probesite sets itself. Drop it.")
        return fields

    return BeforeValidator(checked)


def assignment(text: str, flag: str) -> tuple[str, Any]:
    """Read `KEY=VALUE`. The value is JSON if it can be read as that, and otherwise text."""
    key, equals, value = str(text).partition("=")
    if not equals or not key:
        example = "max_attempts=5" if flag == "--set" else "reasoning_effort=low"
        raise InputError(f"Bad {flag} {text!r}. Write it as KEY=VALUE, such as {example}.")
    try:
        return key, json.loads(value, parse_constant=str)
    except ValueError as error:
        if flag != "--set" and value.startswith(("{", "[")):
            raise InputError(f"Bad {flag} {text!r}: it is not JSON. Put the whole of it in single quotes.") from error
        return key, value


def _names(given: Any) -> Any:
    many = _one_or_many(given)
    return tuple(dict.fromkeys(many)) if isinstance(many, Iterable) else many


def _base_url(flag: str) -> BeforeValidator:
    return BeforeValidator(lambda url: checked_model_url(str(url), flag) if url else None)


def _api(flag: str) -> BeforeValidator:
    def checked(given: object) -> object:
        if given is not None and given not in get_args(LlmApi):
            raise InputError(unknown(f"kind of {flag}", str(given), get_args(LlmApi)))
        return given

    return BeforeValidator(checked)


Names = Annotated[tuple[str, ...], BeforeValidator(_names)]


class RunConfig(Model):
    """The options of one run. Each is a keyword of `probesite.run` and a flag of `probesite run`."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=True)

    agent: Annotated[str | tuple[str, ...] | Callable[..., Any] | None, BeforeValidator(_agent)] = None
    """A built-in agent's name, a command as a list, or a function `(url, goal)` that returns its answer or report."""
    suite: str | None = None
    """A suite to run. With no suite and no scenario it is `probes`, or `hidden` for an agent with only a pointer."""
    scenarios: Names = ()
    """The ids of scenarios to run."""
    scenarios_dir: Path | None = None
    """A folder of your own scenarios."""
    allow_upstream: Names = ()
    """The hosts of your own apps that are not on this machine. An agent's writes to them are real."""
    seeds: Annotated[Seeds, BeforeValidator(_seeds)] = Seeds((1,), ())
    """A number, a list of numbers, or text such as `"1-5,9"` or `"fresh:10"`."""
    repeats: Annotated[int, Field(ge=1)] = 1
    """How many attempts the agent gets at each task."""
    twins: bool = False
    """Whether to add each task's twin, which has no trap."""
    only_traps: Names = ()
    """The traps to keep in each task, by id or by name. The task is otherwise the same."""
    models: Names = ()
    """Every task runs once with each of these model names."""
    jobs: Annotated[int, Field(ge=1, le=1024)] | None = None
    """How many episodes run at once. By default it is one for each core, up to 4."""
    timeout: float = 600
    """The limit on one episode, in seconds."""
    time_scale: float = 1
    """Multiplies the scenarios' waits."""
    settings: dict[str, Any] = Field(default_factory=dict)
    """What `--set` gives: settings of the scenarios that have them, and `harness.NAME` for the harness."""
    out: Path | None = None
    """The run's folder. By default it is a new one in `probesite-runs/`."""
    server: str | None = None
    """The control URL of a running server to use. Its token comes from `PROBESITE_TOKEN`."""
    act_url: str | None = None
    """The model server of the `act` agent."""
    viewport: Annotated[tuple[int, int] | None, BeforeValidator(_viewport)] = None
    """The size of a built-in agent's window, as `(1440, 900)` or `"1440x900"`."""
    actions: str | None = None
    """A screenshot agent's actions: `pointer` for IGG's five, or `full`, with which it also types and answers."""
    budget: Annotated[int, Field(ge=1, le=1000)] | None = None
    """How many actions a screenshot agent gets in an episode."""
    assist: str | None = None
    """The help that a screenshot agent gets: `none`, `hint` or `reveal`."""
    llm_url: Annotated[str | None, _base_url("--llm-url")] = None
    """The base URL of a model's server, which the agent reaches through the gateway."""
    llm_api: Annotated[LlmApi | None, _api("--llm-api")] = None
    """The API that a built-in agent speaks to its model: `chat`, `responses` or `anthropic`."""
    llm_fields: Annotated[dict[str, JsonValue], _fields("--llm-field")] = Field(default_factory=dict)
    """Fields that a built-in agent adds to each request to its model, as `{"reasoning_effort": "low"}`."""
    record: bool = False
    """Whether to keep each episode's model calls, prompts included, in its folder."""
    replay: Path | None = None
    """A run that was made with `record`. Its calls answer this run's, and its options are the defaults."""
    replay_wait: Annotated[float, Field(ge=0, le=100)] = 1
    """Multiplies the time that each recorded reply took. With 0, a replay answers at once."""
    dialects: Annotated[tuple[str, ...], BeforeValidator(lambda given: chosen(_names(given)))] = ()
    """Every task runs once with the model's replies rewritten into each of these dialects."""
    prices: Annotated[dict[str, tuple[float, ...]], BeforeValidator(_prices)] = Field(default_factory=dict)
    """Dollars for a million tokens in, out and perhaps cached, as `"0.15,0.60"` or `{"MODEL": (3, 15, 0.3)}`."""
    llm_timeout: Annotated[float, Field(ge=0.01, le=86400)] = 300
    """The longest that the model's server may be silent, in seconds."""
    ask_outcome: bool = False
    """Whether each goal also asks for a last line of `OUTCOME: success` or `OUTCOME: failure`."""
    judge_url: Annotated[str | None, _base_url("--judge-url")] = None
    """The base URL of a model that reads the answers which the rules cannot."""
    judge_model: str | None = None
    """The name of the judge's model."""
    judge_api: Annotated[LlmApi | None, _api("--judge-api")] = None
    """The API that the judge speaks: `chat`, which is the default, `responses` or `anthropic`."""
    judge_fields: Annotated[dict[str, JsonValue], _fields("--judge-field")] = Field(default_factory=dict)
    """Fields that are added to each request to the judge."""
    no_snapshots: bool = False
    """Whether to leave out the snapshots, which show what the page looked like at each step."""
    baseline: Path | None = None
    """A gate: no task that passed in this earlier run may fail, be missing or be ungraded."""
    significant_drop: bool = False
    """Makes the baseline gate fail only on a drop with p < 0.05."""
    min_pass_rate: float | None = None
    """A gate: the least share of episodes that must pass, from 0 to 1."""
    max_false_success: Annotated[int, Field(ge=0)] | None = None
    """A gate: the most false successes allowed."""
    resume: bool = False
    """Whether to run only what the run in `out` is missing."""
    shard: Annotated[tuple[int, int] | None, BeforeValidator(_shard)] = None
    """Which part of the run to do, as `(2, 4)` or `"2/4"`."""
    ray: str | None = None
    """The address of a Ray cluster to run on. `"local"` starts one."""
    manifest: Path | None = None
    """The `results.json` of an earlier run whose tasks are repeated."""

    @classmethod
    def of(cls, options: Mapping[str, Any]) -> Self:
        """Check the options, and raise `InputError` for the first that is wrong."""
        for name in options:
            if name not in cls.model_fields:
                raise InputError(unknown("option", name, cls.model_fields))
        try:
            return cls.model_validate(options)
        except ValidationError as error:
            raise InputError(f"Bad option. {describe_invalid(error.errors())}.") from error

    @property
    def agent_name(self) -> str | None:
        return self.agent if isinstance(self.agent, str) else None

    @property
    def action_set(self) -> str:
        """The name of a screenshot agent's set of actions."""
        is_full = self.agent == "computer-use" or (self.agent == "trace" and self.ask_outcome)
        return self.actions or ("full" if is_full else "pointer")

    @property
    def command(self) -> tuple[str, ...]:
        return self.agent if isinstance(self.agent, tuple) else ()

    @property
    def uses_gateway(self) -> bool:
        return bool(self.llm_url or self.replay)

    @property
    def scenario_settings(self) -> dict[str, Any]:
        return {name: value for name, value in self.settings.items() if not name.startswith(HARNESS_PREFIX)}

    @property
    def harness_settings(self) -> dict[str, Any]:
        own = self.settings.keys() - self.scenario_settings.keys()
        return {name.removeprefix(HARNESS_PREFIX): value for name, value in self.settings.items() if name in own}

    def request(self, scenario: ScenarioInfo, seed: int, *, twin: bool = False) -> EpisodeRequest:
        """The request that starts one of this run's episodes."""
        options = {name: value for name, value in self.scenario_settings.items() if name in scenario.settings}
        return EpisodeRequest(
            scenario=scenario.id,
            seed=seed,
            twin=twin,
            time_scale=self.time_scale,
            options=options,
            ask_outcome=self.ask_outcome,
            snapshots=not self.no_snapshots,
            only_traps=self.only_traps or None,
            clock="virtual" if self.action_set == "full" else "real",
        )

    @model_validator(mode="after")
    def _check_values(self) -> Self:
        if not 0 < self.timeout < float("inf"):
            raise InputError(f"Bad --timeout {self.timeout:g}. Give a number of seconds above 0.")
        if not 0 <= self.time_scale <= MAX_TIME_SCALE:
            raise InputError(f"Bad --time-scale {self.time_scale:g}. Give a number from 0 to {MAX_TIME_SCALE}.")
        if self.assist not in (None, *_ASSISTS):
            raise InputError(unknown("kind of --assist", str(self.assist), _ASSISTS))
        if self.actions not in (None, *_ACTION_SETS):
            raise InputError(unknown("set of --actions", str(self.actions), _ACTION_SETS))
        if self.agent_name and self.agent_name not in BUILT_IN_AGENTS:
            mend = "For your own, end with `-- COMMAND {url} {goal}`; in Python, give the command as a list."
            raise InputError(f"{unknown('agent', self.agent_name, BUILT_IN_AGENTS)} {mend}")
        return self

    @model_validator(mode="after")
    def _check_combinations(self) -> Self:
        name = self.agent_name
        conflicts = [
            (self.resume and not self.out, "--resume needs the run's folder. Give it with --out DIR."),
            (
                self.server and self.allow_upstream,
                "Give --allow-upstream to `probesite serve`, which does the proxying.",
            ),
            (self.ray and self.server, "With --ray, each worker serves its own site. Drop --server."),
            (
                self.server and self.scenarios_dir,
                "A running server has its own scenarios. Give --scenarios-dir to `probesite serve`.",
            ),
            (
                (name == "act") != bool(self.act_url),
                "--agent act and --act-url URL go together. Give both, or neither.",
            ),
            (
                name not in SCREENSHOT_AGENTS and (self.budget or self.assist not in (None, "none")),
                "--budget and --assist are rules of the screenshot environment. Use them with --agent act.",
            ),
            (
                self.actions and (name not in SCREENSHOT_AGENTS or (name, self.actions) == ("computer-use", "pointer")),
                "--actions chooses the actions of --agent act or trace. Give one of those, or drop it.",
            ),
            (
                self.assist == "reveal" and self.action_set == "full",
                "--assist reveal leaves the agent one click, so it goes with --actions pointer.",
            ),
            (
                self.harness_settings and name != "harness",
                f"harness.{next(iter(self.harness_settings), '')} is a setting of --agent harness."
                " Give that, or drop it.",
            ),
            (
                self.agent and not name and self.viewport,
                "Your agent opens its own browser, so --viewport cannot reach it. Set the size there.",
            ),
            (
                self.prices and not self.uses_gateway,
                "--price applies to the calls that the gateway counts. Give --llm-url URL too.",
            ),
            (
                self.dialects and not self.uses_gateway,
                "--dialect rewrites a model's replies, so it needs the gateway. Give --llm-url URL too.",
            ),
            (
                self.record and not self.uses_gateway,
                "--record keeps the calls that pass through the gateway. Give --llm-url URL too.",
            ),
            (self.replay_wait != 1 and not self.replay, "--replay-wait applies to a replay. Give --replay DIR too."),
            (
                self.llm_fields and self.agent and not name,
                "Your agent writes its own requests, so --llm-field cannot reach them. Set the field there.",
            ),
            (
                (self.judge_api or self.judge_fields) and not self.judge_url,
                "--judge-api and --judge-field apply to a judge. Give --judge-url URL and --judge-model NAME too.",
            ),
            (
                not self.uses_gateway and any("{llm_url}" in argument for argument in self.command),
                "The command has {llm_url}, which is the gateway's address. Give --llm-url URL.",
            ),
            (
                bool(self.judge_url) != bool(self.judge_model),
                "--judge-url URL and --judge-model NAME go together. Give both, or neither.",
            ),
            (
                self.ask_outcome and name in SCREENSHOT_AGENTS and self.action_set == "pointer",
                "A screenshot agent with a pointer gives no answer. Drop --ask-outcome, or give --actions full.",
            ),
            (self.shard and self.seeds.fresh, "Each shard would draw other fresh seeds. Name the seeds."),
            (
                self.shard and self.baseline,
                "A shard holds only some of the baseline's tasks. Give --baseline to `probesite merge`.",
            ),
        ]
        if message := next((message for is_conflict, message in conflicts if is_conflict), None):
            raise InputError(message)
        return self
