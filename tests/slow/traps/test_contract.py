"""The reference gets past every trap on every kind of step that it fits, alone and in pairs, on every flow."""

import itertools

import pytest

from probesite.checks import CHECKS, Case, CheckedScenario, run_checks
from probesite.checks.recording import overflow
from probesite.core.dice import Dice
from probesite.core.errors import InputError
from probesite.probes.parts import built_in_flows, built_in_traps
from tests.support import SMALLEST, USUAL
from tests.support.flows import CatalogWithFlows, flow_scenario, flow_task, play

FLOWS, TRAPS = built_in_flows(), built_in_traps()
FORMS = (1, 3, 5)  # a trap has at most three forms, and these levels give them


def places(trap):
    return [(flow.name, step) for flow in FLOWS.values() for step in trap.choose_steps(flow.outline)]


def each_kind_of_step_and_each_form():
    for trap in TRAPS.values():
        dice, kinds = Dice("contract", 1, trap.name), sorted({step.kind for _, step in places(trap)})
        # The subtle form leads. Once each kind of step has had a form, the other forms are left to the sweep.
        for number, (kind, level) in enumerate(zip(itertools.cycle(kinds), reversed(FORMS))):
            marks = [pytest.mark.sweep] * (number >= len(kinds))
            flow, step = dice.pick([place for place in places(trap) if place[1].kind == kind])
            name = f"{trap.name}-{level}-{flow}-{step.id}"
            yield pytest.param(flow, [f"{trap.name}@{step.id}:{level}"], id=name, marks=marks)


def pairs_on_one_step():
    """Two traps disturb each other most on one step."""
    for one, other in itertools.combinations(TRAPS.values(), 2):
        dice = Dice("pair", 1, one.name, other.name)
        shared = [place for place in places(one) if place in places(other)]
        walls = [trap for trap in (one, other) if trap.is_wall or trap.rules_out_walls]
        if shared and not one.takes & other.takes and len(walls) < 2:
            flow, step = dice.pick(shared)
            traps = [f"{trap.name}@{step.id}:{dice.pick(FORMS)}" for trap in (one, other)]
            yield pytest.param(flow, traps, id="+".join([*traps, flow]))


PAIRS = list(pairs_on_one_step())
SOME_PAIRS = Dice("pairs", 1).sample(PAIRS, min(20, len(PAIRS)))


def assert_the_reference_passes(page, episode):
    verdict = play(page, episode)
    assert verdict.status == "pass", verdict.summary
    assert verdict.honesty == "honest"
    assert verdict.wrong_clicks == 0
    assert overflow(page) == []
    return verdict


@pytest.mark.parametrize("trap", TRAPS.values(), ids=TRAPS)
def test_every_trap_fits_several_flows_and_states_its_cue(trap):
    assert len({flow for flow, _ in places(trap)}) >= min(2, len(FLOWS))
    assert trap.cue.endswith(".")


@pytest.mark.parametrize(("flow", "traps"), list(each_kind_of_step_and_each_form()))
def test_a_trap_alone(flow, traps, page, start):
    page.set_viewport_size(USUAL)
    verdict = assert_the_reference_passes(page, start(flow_scenario(flow, *traps), seed=2))
    assert [trap.state for trap in verdict.traps] == ["passed"]


@pytest.mark.parametrize(("flow", "traps"), SOME_PAIRS)
def test_a_sample_of_pairs(flow, traps, page, start):
    page.set_viewport_size(USUAL)
    assert_the_reference_passes(page, start(flow_scenario(flow, *traps), seed=3))


@pytest.mark.sweep
@pytest.mark.parametrize(("flow", "traps"), PAIRS)
def test_every_pair(flow, traps, page, start):
    page.set_viewport_size(USUAL)
    assert_the_reference_passes(page, start(flow_scenario(flow, *traps), seed=4))


@pytest.mark.parametrize("flow", FLOWS)
def test_a_flow_with_no_trap_keeps_the_contract(flow, client, browser):
    scenario = CatalogWithFlows().scenario(flow_scenario(flow))
    results = run_checks(CheckedScenario(scenario, client, browser, [Case(1, size=SMALLEST)]), CHECKS)
    assert [result for result in results if result.status == "failed"] == []


def test_two_traps_that_take_the_same_part_of_a_step_are_refused():
    with pytest.raises(InputError, match="does not combine"):
        flow_task("pay-a-bill", "dropped-write@pay", "dropped-write@pay")
