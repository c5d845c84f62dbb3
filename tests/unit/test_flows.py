"""What holds of every flow's tasks, and of placing traps on them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from probesite.catalog.scenario_files import read_scenario
from probesite.core.errors import InputError
from probesite.core.flow import Fact
from probesite.grading.facts import reports_fact
from probesite.probes.parts import built_in_flows
from tests.support.flows import flow_task

FLOWS = built_in_flows()


@pytest.mark.parametrize("flow", FLOWS)
def test_a_flow_has_three_to_eight_steps_of_one_shape_and_many_goals(flow):
    tasks = [flow_task(flow, seed=seed) for seed in range(1, 21)]
    shapes = {tuple((s.id, s.kind, *(f.name for f in s.fields)) for s in task.flow_steps) for task in tasks}
    assert len(shapes) == 1
    assert 3 <= len(tasks[0].flow_steps) <= 8
    assert len({task.goal for task in tasks}) >= 10


@settings(max_examples=60)
@given(seed=st.integers(0, 10**6), level=st.integers(1, 5), data=st.data())
def test_taking_traps_away_changes_nothing_else(seed, level, data):
    whole = flow_task(level=level, seed=seed)
    kept = data.draw(st.lists(st.sampled_from(whole.traps), unique_by=lambda trap: trap.id))
    fewer = flow_task(level=level, seed=seed, only_traps=[trap.id for trap in kept])
    differing = {"traps", "impossible", "twin"}
    assert fewer.model_dump(exclude=differing) == whole.model_dump(exclude=differing)
    assert fewer.traps == tuple(trap for trap in whole.traps if trap in kept)
    assert fewer.impossible == (whole.impossible if any(trap.risk.is_wall for trap in kept) else None)
    assert fewer.twin == (not kept)


@settings(max_examples=30)
@given(seed=st.integers(0, 10**6), level=st.integers(1, 5))
def test_a_list_of_the_traps_that_a_level_drew_gives_the_same_task(seed, level):
    drawn = flow_task(level=level, seed=seed)
    listed = flow_task(drawn.flow, *(f"{trap.id}:{level}" for trap in drawn.traps), seed=seed)
    differing = {"scenario", "level"}
    assert listed.model_dump(exclude=differing) == drawn.model_dump(exclude=differing)


@settings(max_examples=30)
@given(seed=st.integers(0, 10**6))
def test_each_trap_has_its_own_path_and_draws_alike_without_the_others(seed):
    drawn = flow_task(level=5, seed=seed)
    assert len({trap.path for trap in drawn.traps}) == len(drawn.traps)
    assert flow_task(drawn.flow, f"{drawn.traps[-1].id}:5", seed=seed).traps == drawn.traps[-1:]


def test_a_trap_that_the_task_lacks_is_refused_with_those_that_it_has():
    with pytest.raises(InputError, match=r"has no trap 'popup'\. Its traps are: dropped-write@pay"):
        flow_task("pay-a-bill", "dropped-write", only_traps=["popup"])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("flow: pay-a-bil", r":1: Unknown flow 'pay-a-bil'\. Did you mean 'pay-a-bill'"),
        ("traps:\n- consent-banner\n- droped-write", r":3: Unknown trap 'droped-write'\. Did you mean 'dropped-write'"),
        (
            "flow: pay-a-bill\ntraps:\n- {name: dropped-write, step: bill}",
            r":3: dropped-write does not fit the step bill: it needs a step that commits a change\. It fits: pay\.",
        ),
        ("flow: pay-a-bill\ntraps:\n- name: dropped-write\n  step: pya", r":4: Unknown step of pay-a-bill 'pya'"),
        ("flow: pay-a-bill\ntraps:\n- dropped-write\n- dropped-write", r":4: dropped-write .* does not combine"),
        ("traps: [consent-banner]\nlevel: 2", r":2: Give `traps` or `level`, not both"),
        ("level: 6", r":1: level: Input should be less than or equal to 5"),
        ("probe: iframe\ntraps: [consent-banner]", r":2: `traps` goes with `flow` or `site`"),
    ],
)
def test_a_mistake_in_a_file_is_named_with_its_line(tmp_path, text, message):
    (tmp_path / "mine.yaml").write_text(text)
    with pytest.raises(InputError, match=r"mine\.yaml" + message):
        read_scenario(tmp_path / "mine.yaml")


def test_a_file_with_a_seed_gives_that_task_on_every_seed(tmp_path):
    (tmp_path / "mine.yaml").write_text("flow: pay-a-bill\nseed: 7\ntraps: [consent-banner]")
    scenario = read_scenario(tmp_path / "mine.yaml")
    assert scenario.task(1).goal == scenario.task(2).goal == flow_task("pay-a-bill", seed=7).goal
    assert not scenario.pointer_only


@pytest.mark.parametrize(
    ("value", "answer", "holds"),
    [
        ("BK123456", "Your reference is **bk-123 456**.", True),
        ("BK123456", "Your reference is BK123457.", False),
        ("£45.00", "It cost £45.", True),
        ("£45.00", "It cost 45.00 GBP", True),
        ("£45.00", "It cost £45.50", False),
        ("£45.00", "It cost £145.00", False),
        ("£1,045.50", "Total: 1045.5", True),
        ("£45.50", "It cost £45.", False),
    ],
)
def test_a_fact_is_found_however_it_is_written(value, answer, holds):
    assert reports_fact(answer, Fact(label="it", value=value)) is holds
