"""A flow with traps on its steps. The flow never sees the traps, so taking one away changes nothing else."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from probesite.core.dice import MAX_SEED, BulkDice, Dice
from probesite.core.errors import FieldError, InputError, StuckError
from probesite.core.evidence import Report
from probesite.core.flow import MAX_TRAPS
from probesite.core.task import Blueprint, Task
from probesite.probes.parts import all_traps, built_in_flows, load_flow
from probesite.probes.placing import Level, TrapEntry, drawn_spots, listed_spots, with_traps
from probesite.sdk.driver import Driver
from probesite.sdk.flow import Flow
from probesite.sdk.probe import Probe, Settings
from probesite.sdk.solver import Solver
from probesite.sdk.web import Content, Form, Outcome, Reply, Visit


class FlowSettings(Settings):
    fixed = ("flow", "traps", "level", "seed")

    flow: str | None = None
    traps: list[TrapEntry] = Field(default_factory=list, max_length=MAX_TRAPS)
    level: Level | None = None
    seed: Annotated[int, Field(ge=0, le=MAX_SEED)] | None = None

    @model_validator(mode="after")
    def _can_be_placed(self) -> Self:
        if self.traps and self.level:
            raise FieldError(["level"], "Give `traps` or `level`, not both. A trap takes a level of its own.")
        if not self.level or self.flow:
            self.flows()
        return self

    def flows(self) -> list[Flow]:
        """The flows that the seed may pick."""
        if self.flow:
            try:
                flow = load_flow(self.flow)
            except InputError as error:
                raise FieldError(["flow"], str(error)) from error
            listed_spots(flow, self.traps)
            return [flow]
        fitting, problems = [], []
        for flow in built_in_flows().values():
            try:
                listed_spots(flow, self.traps)
                fitting.append(flow)
            except FieldError as error:
                problems.append((error, flow))
        if not fitting:
            # The flow on which the most entries fitted tells the most.
            problem, flow = max(problems, key=lambda pair: (len(pair[0].place) == 2, pair[0].place[1]))
            raise FieldError(problem.place, f"No flow takes all of these traps. On {flow.name}: {problem}")
        return fitting


class FlowProbe(Probe[FlowSettings]):
    settings = FlowSettings

    def build(self, dice: Dice, settings: FlowSettings, *, twin: bool) -> Blueprint:
        # Not the scenario's own dice: the same flow and seed are the same task in every scenario file.
        seed, flows = dice.seed if settings.seed is None else settings.seed, settings.flows()
        flow = flows[(seed - 1 + 5 * (settings.level or 0)) % len(flows)]
        blueprint = flow.build(BulkDice("flow", seed, flow.name))
        if settings.level:
            spots = drawn_spots(flow, settings.level, BulkDice("level", seed, flow.name, str(settings.level)))
        else:
            spots = listed_spots(flow, settings.traps)
        blueprint = blueprint.model_copy(update={"flow": flow.name, "flow_seed": seed, "level": settings.level})
        return with_traps(blueprint, [] if twin else spots, BulkDice("trap", seed, flow.name))

    def has_trap(self, task: Task) -> bool:
        return bool(task.traps)

    def chrome(self, visit: Visit) -> Content:
        return _flow_of(visit.task).chrome(visit)

    def page(self, visit: Visit) -> Reply | None:
        return _flow_of(visit.task).page(visit)

    def submit(self, visit: Visit, form: Form) -> Outcome | None:
        return _flow_of(visit.task).submit(visit, form)

    def reject(self, visit: Visit, form: Form, message: str, status: int) -> Reply | None:
        return _flow_of(visit.task).reject(visit, form, message, status)

    def solve(self, driver: Driver, goal: str) -> Report:
        raise StuckError("I have to be told which flow this is.")

    def solve_knowing(self, driver: Driver, task: Task) -> Report:
        """The solver is told the flow's name and the goal, and nothing of the traps."""
        return Solver(driver, list(all_traps().values())).solve(_flow_of(task), task.goal)


def _flow_of(task: Task) -> Flow:
    return load_flow(task.flow or "")


PROBE = FlowProbe()
