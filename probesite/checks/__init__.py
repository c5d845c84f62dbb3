"""The contract that every scenario keeps, ours and a user's. Each check raises `BreachError` if it does not hold."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from playwright.sync_api import Browser, Page

from probesite.checks import browser, pages, tasks
from probesite.checks.subject import BreachError, Subject

__all__ = ["WITHOUT_A_BROWSER", "BreachError", "Subject", "breaches"]

WITHOUT_A_BROWSER: tuple[Callable[[Subject], None], ...] = (
    tasks.idle_agents_pass_nothing,
    tasks.is_plain_data_with_a_twin,
    tasks.no_one_answer_keeps_winning,
    tasks.goal_gives_nothing_away,
    pages.target_moves_and_looks_like_the_rest,
    pages.links_lead_somewhere_and_nothing_leaks,
    pages.junk_changes_nothing,
)


def breaches(subject: Subject, chromium: Browser, seeds: Sequence[int]) -> Iterator[str]:
    def in_a_page(check: Callable[[Subject, Page], None], subject: Subject) -> None:
        with chromium.new_context() as context:
            check(subject, context.new_page())

    cases = [*((seed, False) for seed in seeds), (seeds[0], True)]
    solves = [partial(browser.reference_passes, seed=seed, twin=twin) for seed, twin in cases]
    checks: list[Callable[[Subject], None]] = [*WITHOUT_A_BROWSER, *(partial(in_a_page, each) for each in solves)]
    checks.append(partial(in_a_page, browser.starts_out_of_reach))
    for check in checks:
        try:
            check(subject)
        except BreachError as breach:
            yield str(breach)
        except Exception as error:  # a probe of the user's may raise anything
            yield f"It raised {type(error).__name__}: {str(error).partition(chr(10))[0]}"
            return
