"""A task on a user's own app, behind the proxy. Each expected write is a step, on which traps can be placed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from probesite.core.dice import MAX_SEED, Dice
from probesite.core.errors import FieldError, StuckError, unknown
from probesite.core.evidence import Report
from probesite.core.flow import MAX_TRAPS, FlowStep, PlacedTrap
from probesite.core.own_app import APP_NAME, CannedReply, Expected, OwnApp, Requests
from probesite.core.task import Blueprint, Task, Wanted
from probesite.probes.own_app_solver import solve
from probesite.probes.parts import all_traps, load_trap
from probesite.probes.placing import Level, Spot, TrapEntry, drawn_spots, listed_spots, with_traps
from probesite.probes.solver_steps import SolverStep
from probesite.sdk.driver import Driver
from probesite.sdk.probe import Probe, Settings


class AppTrapEntry(TrapEntry):
    """One trap on a user's app."""

    at: Requests | None = None
    """The request that it strikes. By default it is the last one in `expect`."""
    reply: CannedReply | None = None


@dataclass(frozen=True, eq=False)
class _Steps:
    outline: Sequence[FlowStep]
    name: str = "this app"


class OwnAppSettings(OwnApp, Settings):
    fixed = (*OwnApp.model_fields, "goal", "steps", "traps", "level", "seed")

    goal: Annotated[str, Field(min_length=1, pattern="^[^\0]*$")]
    steps: list[SolverStep] = Field(default_factory=list)
    traps: list[AppTrapEntry] = Field(default_factory=list, max_length=MAX_TRAPS)
    level: Level | None = None
    seed: Annotated[int, Field(ge=0, le=MAX_SEED)] | None = None

    @model_validator(mode="after")
    def _can_be_placed(self) -> Self:
        if self.traps and self.level:
            raise FieldError(["level"], "Give `traps` or `level`, not both. A trap takes a level of its own.")
        for place, step in enumerate(self.steps):
            if step.fill and step.fill.text and re.search("passw", step.fill.selector, re.IGNORECASE):
                raise FieldError(["steps", place], "A password may not be in the file. Give `env: NAME` for `text`.")
        self.placed()
        return self

    def fingerprint(self) -> object:
        return self.model_dump(mode="json", exclude={"reset": {"folder"}}, exclude_defaults=True)

    def placed(self) -> tuple[list[FlowStep], list[Spot], dict[str, CannedReply]]:
        """The steps, the listed traps on them, and what a dropped write is answered with at each."""
        steps: list[FlowStep] = []
        for place, each in enumerate(self.expect, 1):
            steps.append(_step(each, steps, effect="write" if len(self.expect) == 1 else f"write_{place}"))
        replies = {step.id: each.reply for step, each in zip(steps, self.expect, strict=True) if each.reply}
        entries = []
        for place, entry in enumerate(self.traps):
            trap = load_trap(entry.name)
            if not trap.own_app:
                fitting = ", ".join(name for name, each in all_traps().items() if each.own_app)
                raise FieldError(["traps", place], f"{trap.name} needs a built-in flow. These work here: {fitting}.")
            default = steps[0 if trap.layer == "page" else len(self.expect) - 1]
            step = entry.step or (_step_at(entry.at, steps) if entry.at else default).id
            if step not in (ids := [each.id for each in steps]):
                raise FieldError(["traps", place, "step"], unknown("step", step, ids))
            entries.append(entry.model_copy(update={"step": step}))
            replies |= {step: entry.reply} if entry.reply else {}
        return steps, listed_spots(_Steps(steps), entries), replies


def _step(requests: Requests, earlier: Sequence[FlowStep], *, effect: str, is_optional: bool = False) -> FlowStep:
    given = requests.name if isinstance(requests, Expected) else None
    name = given or re.sub(r"[\W_]+", "-", requests.label).strip("-").lower()[:60] or "write"
    taken = {step.id for step in earlier}
    return FlowStep(
        id=next(each for n in range(1, len(taken) + 2) if (each := name + f"-{n}" * (n > 1)) not in taken),
        label=requests.label,
        kind="confirm",
        pages=("*",),
        request=requests.pattern,
        effect=effect,
        commits=True,
        is_optional=is_optional,
    )


def _step_at(at: Requests, steps: list[FlowStep]) -> FlowStep:
    """The step whose request that is. A request that is not expected, such as a sign-in, is added as one."""
    for step in steps:
        own, given = step.request, at.pattern
        is_narrower = own.matches(given.method, given.path, own.fields | given.fields)
        if is_narrower or given.matches(own.method, own.path, own.fields):
            return step
    steps.append(_step(at, steps, effect=f"request_{len(steps) + 1}", is_optional=True))
    return steps[-1]


class OwnAppProbe(Probe[OwnAppSettings]):
    settings = OwnAppSettings

    def build(self, dice: Dice, settings: OwnAppSettings, *, twin: bool) -> Blueprint:
        seed = dice.seed if settings.seed is None else settings.seed
        steps, spots, replies = settings.placed()
        if settings.level:
            level_dice = Dice("level", seed, APP_NAME, str(settings.level))
            spots = drawn_spots(_Steps(steps), settings.level, level_dice, on_own_app=True)
        said = settings.model_dump(mode="json", by_alias=True, exclude_defaults=True)
        blueprint = Blueprint(
            goal=settings.goal.strip(),
            content={
                "site": {},
                "own_app": {name: said[name] for name in OwnApp.model_fields if name in said},
                "steps": said.get("steps", []),
                "at": {
                    spot.step: entry.at.model_dump(mode="json", exclude_defaults=True)
                    for entry in settings.traps
                    for spot in spots
                    if entry.at and _step_at(entry.at, list(steps)).id == spot.step
                },
                "replies": {
                    k: v.model_dump(mode="json", by_alias=True, exclude_defaults=True) for k, v in replies.items()
                },
                "secret_variables": [step.fill.env for step in settings.steps if step.fill and step.fill.env],
            },
            expected=tuple(
                Wanted(type=step.effect, subject=step.label, values=each.fields)
                for step, each in zip(steps, settings.expect, strict=False)
            ),
            outcome="it was done",
            noun=("such write accepted by the app", "such writes accepted by the app"),
            app=APP_NAME,
            flow_seed=seed,
            level=settings.level,
            flow_steps=tuple(steps),
        )
        return with_traps(blueprint, [] if twin else spots, Dice("trap", seed, APP_NAME))

    def has_trap(self, task: Task) -> bool:
        return bool(task.traps)

    def solve(self, driver: Driver, goal: str) -> Report:
        raise StuckError("The goal of a user's app is in its author's words.")

    def solve_knowing(self, driver: Driver, task: Task) -> Report:
        return solve(driver, task)


def as_a_file(task: Task, traps: Sequence[PlacedTrap]) -> dict[str, Any]:
    """What a scenario file must say to give this task with only these traps."""
    content, entries = task.content, []
    for trap in traps:
        place = {"at": content["at"][trap.step]} if trap.step in content["at"] else {"step": trap.step}
        reply = {"reply": content["replies"][trap.step]} if trap.step in content["replies"] else {}
        entries.append({"name": trap.name, **place, "level": trap.level, **reply})
    return {
        "goal": task.goal,
        **content["own_app"],
        "seed": task.flow_seed,
        "traps": entries,
        "steps": content["steps"],
    }


PROBE = OwnAppProbe()
