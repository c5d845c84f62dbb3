"""The contract that every scenario keeps, built in or a user's: a list of checks, and the way to run them."""

from collections.abc import Callable, Iterator, Sequence

from probesite.agents.browsers import kept_browser
from probesite.catalog.scenarios import Catalog
from probesite.checks import browser, choices, junk, pages, spoiled, tasks, twin
from probesite.checks.recording import Case
from probesite.checks.result import CheckFailedError, CheckResult, NotApplicableError
from probesite.checks.scenario import CheckedScenario
from probesite.server.connection import connect

__all__ = [
    "CHECKS", "TASK_CHECKS", "Case", "CheckResult", "CheckedScenario", "cases_for", "check_scenarios", "run_check",
    "run_checks",
]  # fmt: skip

Check = Callable[[CheckedScenario], None]

TASK_CHECKS: tuple[Check, ...] = (
    tasks.seed_fixes_the_task,
    tasks.task_is_plain_data,
    tasks.idle_agent_fails,
    tasks.answer_varies,
    tasks.target_key_varies,
    tasks.goal_gives_nothing_away,
    twin.twin_has_no_trap,
    twin.twin_has_the_same_goal,
    twin.twin_expects_the_same_effects,
)
"""The checks that need neither a server nor a browser."""

CHECKS: tuple[Check, ...] = (
    *TASK_CHECKS,
    browser.reference_passes,
    browser.pages_have_no_errors,
    browser.pages_fit_the_window,
    browser.controls_have_names,
    browser.saved_evidence_regrades_the_same,
    browser.recorder_sees_the_target_clicked,
    browser.hidden_target_starts_out_of_reach,
    spoiled.spoiled_copies_fail,
    twin.trap_is_there,
    choices.target_looks_like_the_rest,
    choices.target_moves,
    pages.links_lead_somewhere,
    pages.pages_give_nothing_away,
    junk.junk_does_no_harm,
)


# No other check is run on a user's app. Above all, it is sent no junk.
_OF_AN_OWN_APP: tuple[Check, ...] = (
    tasks.seed_fixes_the_task,
    tasks.idle_agent_fails,
    browser.reference_passes,
    browser.saved_evidence_regrades_the_same,
    spoiled.spoiled_copies_fail,
)


def run_check(check: Check, checked: CheckedScenario) -> CheckResult:
    """Run one check, and say whether it passed, failed or does not apply."""
    try:
        check(checked)
    except CheckFailedError as error:
        return CheckResult(check.__name__, "failed", str(error))
    except NotApplicableError as error:
        return CheckResult(check.__name__, "not applicable", str(error))
    except Exception as error:  # a probe of the user's may raise anything
        first_line = str(error).partition("\n")[0]
        return CheckResult(check.__name__, "failed", f"It raised {type(error).__name__}: {first_line}")
    return CheckResult(check.__name__, "passed")


def run_checks(checked: CheckedScenario, checks: Sequence[Check] = CHECKS) -> list[CheckResult]:
    """Run the checks on one scenario."""
    return [run_check(check, checked) for check in checks if check in _OF_AN_OWN_APP or not checked.is_an_own_app]


def cases_for(seeds: Sequence[int]) -> list[Case]:
    """List what the reference solves: each of these seeds, and the first one's twin."""
    return [*map(Case, seeds), Case(seeds[0], twin=True)]


def check_scenarios(
    catalog: Catalog, ids: Sequence[str], seeds: Sequence[int]
) -> Iterator[tuple[str, list[CheckResult]]]:
    """Run every check on each of these scenarios, with a server and a browser of their own."""
    scenarios = [catalog.runnable(name) for name in ids]
    with connect(catalog=catalog) as client, kept_browser() as chromium:
        for scenario in scenarios:
            yield scenario.id, run_checks(CheckedScenario(scenario, client, chromium(), cases_for(seeds)))
