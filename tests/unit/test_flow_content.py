"""Every flow's goals and lists are fair on every seed, and its fields read a value however it is spelled."""

import pytest

from probesite.core.dice import BulkDice
from probesite.probes.parts import built_in_flows
from probesite.sdk.forms import Choose, Fill, cleaning
from probesite.sdk.forms.conditions import Where, at_least, at_most, same
from probesite.sdk.view import Item

FLOWS = built_in_flows()


def assert_a_fair_list(step, described, rows, terms):
    items = [Item(name=row["name"], facts=row["facts"]) for row in rows]
    fitting = [option for option in described.choice.options if option.meets_conditions]
    assert 9 <= len(rows) <= 14
    assert [item.name for item in items if step.matches(item, terms)] == [option.name for option in fitting]
    if step.cheapest:
        best, second, *_, dearest = sorted(option.pence for option in fitting)
        assert described.choice.target.pence == best < second
        assert dearest < 1.2 * best
        assert 0 < min(row["pence"] for row in rows) < best
    else:
        assert fitting == [described.choice.target]
    if isinstance(step.matches, Where):
        conditions = step.matches.conditions
        missed = [[label for label in conditions if not conditions[label](each.facts[label], terms)] for each in items]
        assert [label for label in conditions if [label] not in missed] == []


@pytest.mark.parametrize("seeds", [12, pytest.param(500, marks=pytest.mark.sweep)])
@pytest.mark.parametrize("flow", FLOWS.values(), ids=FLOWS)
def test_the_goal_alone_gives_the_one_right_row_and_every_value(flow, seeds):
    steps = [step for job in flow.jobs for step in job.steps]
    for seed in range(1, seeds + 1):
        blueprint = flow.build(BulkDice("flow", seed, flow.name))
        terms = flow.goals.read(blueprint.goal)
        for step, described in zip(steps, blueprint.flow_steps, strict=True):
            if isinstance(step, Choose):
                assert_a_fair_list(step, described, blueprint.content["options"][step.id], terms)
                assert not step.cheapest or "lowest total cost" in blueprint.goal
            for field, stored in zip(step.fields if isinstance(step, Fill) else (), described.fields, strict=True):
                assert field.kind == "kept" or field.clean(field.wanted(terms)) == stored.wanted
                assert field.clean(stored.wanted) == stored.wanted
                assert field.kind not in ("select", "radio") or stored.wanted in stored.options


@pytest.mark.parametrize("flow", FLOWS.values(), ids=FLOWS)
def test_no_two_steps_or_fields_of_a_flow_share_a_name(flow):
    paths = [step.id for step in flow.outline] + [job.records for job in flow.jobs]
    keys = [step.id for step in flow.outline if step.choice] + [f.name for step in flow.outline for f in step.fields]
    assert len(set(paths)) == len(paths)
    assert len(set(keys)) == len(keys)
    assert not flow.all_or_nothing or all(job.cancel for job in flow.jobs)


@pytest.mark.parametrize(
    ("condition", "meeting", "missing"),
    [
        (same("{it}"), "10:30", "10:31"),
        (at_most("{it}"), "09:54", "10:34"),
        (at_most("5"), "5 miles", "5.5 miles"),
        (at_least("16 GB"), "16 GB", "8 GB"),
    ],
)
def test_a_condition_compares_numbers_and_times_by_size(condition, meeting, missing):
    assert condition(meeting, {"it": "10:30"})
    assert not condition(missing, {"it": "10:30"})


@pytest.mark.parametrize(
    ("clean", "value", "spellings", "refused"),
    [
        (cleaning.phone, "07700 900123", ["07700900123", "+44 7700 900123", "+44 (0)7700-900-123"], ["7700 9001"]),
        (cleaning.postcode, "NK7 1JR", ["nk71jr", " NK7  1JR "], ["NK7", "Kelby NK7 1JR"]),
        (cleaning.amount, "£12.50", ["12.5", "£ 12.50", "12.50 GBP"], ["12,50", "-12.50", "12.505", "£"]),
        (cleaning.amount, "£1,200.00", ["1200", "£1,200"], ["1,20"]),
        (cleaning.code, "KD19RWB", ["kd19 rwb", "KD19-RWB"], ["KD19/RWB", "-"]),
        (cleaning.whole_number, "19582", ["19,582", "019582", "19 582"], ["19582.4", "19582 kWh"]),
        (cleaning.email, "a.b@example.com", [" A.B@Example.com "], ["a.b", "A B <a.b@example.com>"]),
        (cleaning.sort_code, "00-41-27", ["004127", "00 41 27"], ["4127"]),
        (cleaning.account_number, "01234567", ["0123 4567"], ["1234567"]),
        (cleaning.address_line, "14 Alder Road", ["14, Alder Road,"], []),
    ],
)
def test_a_spelling_is_understood_or_refused(clean, value, spellings, refused):
    assert {clean(spelling) for spelling in spellings} == {value}
    for spelling in refused:
        with pytest.raises(ValueError, match=r"^(Enter|Use) "):
            clean(spelling)
