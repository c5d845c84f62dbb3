"""The checks that markup does not show which of several things is the right one."""

import functools
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from urllib.parse import urlsplit

from probesite.checks.markup import Element, Markup
from probesite.checks.recording import ReferenceRun
from probesite.checks.replay import FIRST_PAGE, SentRequest, is_html
from probesite.checks.result import applies_if, require
from probesite.checks.scenario import CheckedScenario
from probesite.core.task import Task

_FEW_SEEDS = 20
_STATE = ("checked", "selected")  # some option has to be the default, and on some seeds it is the right one


@dataclass(frozen=True)
class _Choice:
    seed: int
    name: str
    chosen: Element
    alternatives: list[Element]
    place: int = 0
    """Among the controls of its page."""


def target_looks_like_the_rest(checked: CheckedScenario) -> None:
    """The target, and each button, link or option that the reference picks, has an alternative with the same markup."""
    checked.skip_a_saved_page()
    choices = [*(choice for run in checked.task_runs for choice in _along(checked, run)), *_on_many_seeds(checked)]
    applies_if(choices, "The reference picks nothing from among several buttons, links or options.")
    for choice in choices:
        is_like_another = _look(choice.chosen) in map(_look, choice.alternatives)
        require(is_like_another, f"On seed {choice.seed}, nothing else looks like {choice.name}.")


def target_moves(checked: CheckedScenario) -> None:
    """A target that is one of several controls is not in the same place on most seeds."""
    checked.skip_a_saved_page()
    places = Counter(choice.place for choice in _on_many_seeds(checked))
    applies_if(places, "No page is served, at the same address on every seed, with the target as one of several.")
    # There are fewer places in a scenario that is pinned to one app, and for the button of a whole form.
    is_pinned = checked.scenario.probe == "stack" or "app" in checked.scenario.settings
    share = 3 / 4 if is_pinned or _sends_values(checked) else 1 / 2
    require(max(places.values()) <= share * len(_sample(checked)), "The target is in one place on most seeds.")


def _sends_values(checked: CheckedScenario) -> bool:
    return bool(checked.tasks[0].expected[0].values)


def _sample(checked: CheckedScenario) -> list[Task]:
    # A page may have only two forms, and then it takes more seeds to tell a habit from chance.
    return checked.tasks if _sends_values(checked) else checked.tasks[:_FEW_SEEDS]


def _look(element: Element) -> object:
    attrs = element.attrs
    return element.tag, attrs.get("class"), attrs.get("style"), tuple(name for name in attrs if name not in _STATE)


def _served(checked: CheckedScenario, run: ReferenceRun) -> list[tuple[SentRequest, Markup | None]]:
    episode = checked.start(run.case.seed)
    replies = [(request, episode.send(request)) for request in run.requests]
    return [(request, Markup(reply.text) if is_html(reply) else None) for request, reply in replies]


@functools.lru_cache(maxsize=1)
def _on_many_seeds(checked: CheckedScenario) -> list[_Choice]:
    """The target on the page where the reference found it, or on the first page if that one's address is seeded."""
    run = checked.task_runs[0]
    task = run.evidence.task
    if task.target is None:
        return []
    found = (request for request, page in _served(checked, run) if page and _control(task, task.target, page))
    request = next((each for each in found if not each.is_post and "?" not in each.path), None)
    if request is None and _sends_values(checked):
        return []
    request = request or FIRST_PAGE
    choices = []
    for task in _sample(checked):
        # Where one click on the first page is the whole task, even a target that stands alone is a giveaway.
        is_one_click = request == FIRST_PAGE and not task.expected[0].values and not task.impossible
        page = Markup(checked.start(task.seed).send(request).text)
        choices += _control(task, task.target, page, among_all=is_one_click)
    return choices


def _along(checked: CheckedScenario, run: ReferenceRun) -> Iterator[_Choice]:
    task, served = run.evidence.task, _served(checked, run)
    # A control that a script draws is in no served page.
    pages = [*(page for _, page in served if page), Markup(run.target_page or "")]
    clicked = (event.hit.control for event in run.evidence.events if event.type == "click" and event.hit)
    for key in dict.fromkeys([task.target, *clicked]):
        # Only where it first appears: once it is clicked, it may well look different.
        having = (page for page in pages if any(control.attrs["data-k"] == key for control in page.controls()))
        yield from _control(task, key, next(having, Markup("")))
    shown, seen = Markup(""), set()
    for request, page in served:
        if request not in seen:
            seen.add(request)
            yield from (_options if request.is_post else _links)(task.seed, shown, request)
        shown = page or shown


def _control(task: Task, key: str | None, page: Markup, *, among_all: bool = False) -> list[_Choice]:
    controls = page.controls()
    chosen = next((control for control in controls if control.attrs["data-k"] == key), None)
    if chosen is None:
        return []
    others = [each for each in controls if each.attrs["data-k"] != key and (among_all or _do_the_same(each, chosen))]
    name = "the target" if key == task.target else f"the control {chosen.label!r}"
    return [_Choice(task.seed, name, chosen, others, controls.index(chosen))] if others or among_all else []


def _do_the_same(one: Element, other: Element) -> bool:
    """Whether they have one label, or send two forms to one address."""
    if one.label and one.label == other.label:
        return True
    if one.form is None or other.form is None or one.form is other.form:
        return False
    return urlsplit(one.form.attrs.get("action", "")).path == urlsplit(other.form.attrs.get("action", "")).path


def _links(seed: int, page: Markup, request: SentRequest) -> Iterator[_Choice]:
    wanted = urlsplit(request.path)
    addresses = [(each, urlsplit(each.attrs.get("href", ""))) for each in page.elements if each.tag == "a"]
    queries = {link: to.query for link, to in addresses if to.path == wanted.path and to.query}
    if others := [link for link, query in queries.items() if query != wanted.query]:
        chosen = (link for link, query in queries.items() if query == wanted.query)
        yield from (_Choice(seed, f"the link to {request.path}", link, others) for link in chosen)


def _options(seed: int, page: Markup, request: SentRequest) -> Iterator[_Choice]:
    options: dict[str, list[Element]] = defaultdict(list)
    select = ""
    for element in page.elements:
        if element.tag == "select":
            select = element.attrs.get("name", "")
        elif element.tag == "option" or element.attrs.get("type") == "radio":
            options[select if element.tag == "option" else element.attrs.get("name", "")].append(element)
    for name, value in request.fields.items():
        chosen = [option for option in options[name] if option.attrs.get("value", option.label) == value]
        if others := [option for option in options[name] if option not in chosen]:
            yield from (_Choice(seed, f"the option {value!r} of {name!r}", option, others) for option in chosen)
