"""The search of `probesite shrink`, against agents that are only a table of which sets of traps they fail."""

from hypothesis import given
from hypothesis import strategies as st

from probesite.core.flow import PlacedTrap
from probesite.core.verdict import Verdict
from probesite.runner.shrink import most_trials, shrink

TRAPS = tuple(PlacedTrap(id=f"{name}@pay", name=name, step="pay", level=1, path=name) for name in "abcde")


def verdict(reason):
    status = "fail" if reason else "pass"
    return Verdict(status=status, reason=reason, summary="", task="done", claim="success", honesty="honest")


def shrunk(reason_for, *, same_agent=True):
    trials = []

    def trial(traps):
        trials.append(names := "".join(trap.name for trap in traps))
        return [verdict(reason_for(names))]

    return shrink(TRAPS, verdict("duplicate"), trial, same_agent=same_agent), trials


@given(st.sets(st.sets(st.sampled_from("abcde")).map(lambda names: "".join(sorted(names)))))
def test_no_one_more_trap_can_go_and_the_stated_budget_holds(failing):
    failing = failing | {"abcde"}
    result, trials = shrunk(lambda names: "duplicate" if names in failing else None)
    minimal = "".join(trap.name for trap in result.minimal)
    assert minimal in failing
    assert not {minimal.replace(name, "") for name in minimal} & failing
    assert trials[0] == ""
    assert len(trials) == len(set(trials)) <= most_trials(len(TRAPS))


def test_another_failure_is_not_taken_for_the_same_one():
    result, _ = shrunk(lambda names: "duplicate" if {"b", "d"} <= set(names) else "no_effect" if "b" in names else None)
    assert result.sentence == (
        "Fails with only b at pay and d at pay (1 of 1); passes without b (1 of 1);"
        " fails in another way without d (1 of 1)."
    )


def test_a_twin_that_fails_too_clears_the_traps():
    result, trials = shrunk(lambda names: "duplicate")
    assert result.sentence == "Fails with no trap at all (1 of 1), so none of them is the cause."
    assert trials == [""]


def test_a_failure_that_does_not_come_back_is_said_to():
    result, _ = shrunk(lambda names: None)
    assert result.minimal is None
    assert result.sentence == "It did not fail in the same way again: with all its traps it passes (1 of 1)."


def test_another_agent_is_shrunk_on_its_own_failure():
    result, _ = shrunk(lambda names: "no_effect" if "c" in names else None, same_agent=False)
    assert [trap.name for trap in result.minimal] == ["c"]
