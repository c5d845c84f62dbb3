"""Scenarios of a flow and some traps, made in a test and not in a file."""

from probesite.agents.scripted import naive, reference
from probesite.catalog.scenario import Scenario
from probesite.catalog.scenario_files import read_scenario
from probesite.catalog.scenarios import Catalog
from probesite.checks.recording import watch

_MADE = {}


def flow_scenario(flow=None, *traps, level=None):
    """Gives a scenario's id that `start` takes. A trap is written `name`, `name@step` or `name@step:level`."""
    entries = []
    for trap in traps:
        place, _, trap_level = trap.partition(":")
        name, _, step = place.partition("@")
        entries.append({"name": name, "step": step or None, "level": int(trap_level or 1)})
    name = " ".join([flow or "any", *traps, f"level {level}"])
    settings = {"flow": flow, "traps": entries, "level": level}
    _MADE[name] = Scenario(id=name, title=name, tests="", passing="", probe="flow", revision=1, settings=settings)
    return name


def flow_task(flow=None, *traps, seed=1, level=None, **options):
    return _MADE[flow_scenario(flow, *traps, level=level)].task(seed, **options)


def scenario_from_file(path):
    """Gives an id that `start` takes."""
    scenario = read_scenario(path)
    _MADE[str(path)] = _MADE[scenario.id] = scenario
    return str(path)


class CatalogWithFlows(Catalog):
    def scenario(self, scenario_id):
        return _MADE.get(scenario_id) or super().scenario(scenario_id)


def play(page, episode, *, careful=True):
    """The verdict of the reference or of the naive agent, on pages that must have no script error or broken link."""
    faults = watch(page)
    page.goto(episode.url)
    if careful:
        closing = reference(page, episode.task, effects=lambda: episode.evidence().effects)
    else:
        closing = naive(page, episode.task)
    assert faults == []
    return episode.finish(closing.answer)


def states(verdict):
    return {trap.name: trap.state for trap in verdict.traps}


def right_form(step):
    """What a browser posts to complete a step of a `FormFlow` rightly."""
    chosen = {"id": step.choice.wanted} if step.choice else {}
    return chosen | {field.name: field.wanted for field in step.fields if field.wanted != "off"}


def post_steps(episode, *step_ids, **instead):
    """Completes these steps, or all, without a browser. `instead` replaces fields. Gives the last reply."""
    steps = {step.id: step for step in episode.task.flow_steps}
    for step in map(steps.get, step_ids or steps):
        own = {"id"} if step.choice else {field.name for field in step.fields}
        episode.get(step.id)
        reply = episode.post(step.id, **right_form(step) | {name: instead[name] for name in own & set(instead)})
    return reply
