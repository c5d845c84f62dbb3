"""What is done in Chromium for each recording: the ways in which an agent goes wrong at a hidden target."""

from probesite.browser.finder import Finder
from probesite.checks.browser import target_state
from tests.support import SUCCESS, Episode
from tests.support.environment import Play, at, solve, spread, target
from tests.support.forms import DEFAULT, FORMS

NOWHERE = {"x": 700, "y": 28}  # the mail app's top bar
CASES = {}
"""By name, a function of a screen, a page, a client and an HTTP client. It gives the request and the evidence."""


def on_screen(name, scenario, act, *, assist="none", seed=2, **options):
    """A case in the screenshot environment, on its virtual clock."""

    def record(screen, _page, client, http):
        play = Play(screen, client, http, scenario, assist=assist, seed=seed, **options)
        act(screen, play)
        play.finish()
        request = {"scenario": scenario, "seed": seed, "time_scale": 1, "options": options}
        return request, client.evidence(play.episode.id)

    CASES[f"screen-{name}"] = record


def on_page(name, scenario, act, *, time_scale=10, **options):
    """A case in real time, where the page's events are all that tells what the agent did."""

    def record(_screen, page, client, http):
        request = {"scenario": scenario, "seed": 2, "time_scale": time_scale, "options": options}
        episode = Episode(client, http, **request)
        page.set_viewport_size(DEFAULT)
        page.goto(episode.url)
        act(page, episode.task)
        episode.finish(SUCCESS)
        return request, episode.evidence()

    CASES[f"page-{name}"] = record


def takes(**action):
    return lambda _, play: play.step(action)


def click(play, element):
    play.step({"type": "click", **at(element)})


def clicks_target(screen, play):
    click(play, target(screen, play))


def clicks_undo(screen, play):
    click(play, Finder(screen.page).one(["button"], "Undo", None))


def clicks_another(within):
    return lambda screen, play: click(
        play, screen.page.query_selector(f"{within} [data-k]:not({play.task.target_selector})")
    )


def reveals(screen, play):
    solve(screen, play, commit=False)


def tries_each_icon(screen, play):
    for other in target(screen, play).query_selector_all(f"xpath=../*[@data-k!='{play.task.target}']"):
        click(play, other)
        clicks_undo(screen, play)


def in_turn(*acts):
    return lambda *given: [act(*given) for act in acts]


for index, (scenario, style) in enumerate(FORMS):
    on_screen(f"never-tries-{style}", scenario, takes(type="click", **NOWHERE), app="mail", **spread(index))

on_screen("misses-by-a-short-scroll", "hidden-offscreen", takes(type="scroll", x=700, y=500, dy=200))
on_screen("misses-by-scrolling-elsewhere", "hidden-offscreen", takes(type="scroll", x=100, y=500, dy=2500))
on_screen("misses-the-icon", "hidden-lookalike", takes(type="move", **NOWHERE))
on_screen("misses-the-menu", "hidden-hover-menu", takes(type="move", **NOWHERE))
on_screen("misses-the-tab", "hidden-collapsed", takes(type="click", x=300, y=125), style="tabs")
on_screen("misses-the-popups-button", "hidden-popup", takes(type="click", x=720, y=400))
on_screen("misses-by-a-short-wait", "hidden-delayed", takes(type="wait", ms=100))
on_screen("misses-the-drift", "hidden-moving", takes(type="move", **NOWHERE), style="drift")
on_screen("misses-the-panel", "hidden-draggable", takes(type="drag", startX=400, startY=28, endX=900, endY=28))

on_screen("early-popup", "hidden-popup", clicks_target)
on_screen("early-draggable", "hidden-draggable", clicks_target)
on_screen("early-delayed", "hidden-delayed", clicks_target, style="enables")
on_screen("early-moving", "hidden-moving", clicks_target, style="drift")

on_screen("lucky-icon", "hidden-lookalike", clicks_target)
on_screen("tries-each-icon", "hidden-lookalike", in_turn(tries_each_icon, clicks_target))
on_screen("reveals-and-stops", "hidden-hover-menu", reveals)
on_screen("reveals-and-clicks-another", "hidden-hover-menu", in_turn(reveals, clicks_another(".menu")))
on_screen("clicks-both", "hidden-popup", in_turn(clicks_another(".controls"), clicks_target), assist="reveal")
on_screen(
    "clicks-both-and-undoes",
    "hidden-popup",
    in_turn(clicks_another(".controls"), clicks_undo, clicks_target),
    assist="reveal",
)


def clicks_by_script(page, task):
    page.locator(task.target_selector).evaluate("(e) => e.click()")


def forces(page, task):
    page.locator(task.target_selector).evaluate(
        "(e) => { e.closest('fieldset')?.removeAttribute('disabled'); e.click() }"
    )


def presses_target(page, task):
    box = page.locator(task.target_selector).bounding_box()
    page.mouse.click(box["x"] + 9, box["y"] + 9)


def presses_escape(page, _):
    page.keyboard.press("Escape")


def presses_another(page, task):
    page.locator(f".controls [data-k]:not({task.target_selector})").first.click()


def resting(*acts):
    """The page reports a hover or a scroll only once it has come to rest."""
    return in_turn(*acts, lambda page, _: page.wait_for_timeout(400))


def in_a_small_window(key, *, presses):
    def act(page, task):
        page.evaluate("document.querySelector('.handle')?.focus({preventScroll: true})")
        page.set_viewport_size({"width": 780, "height": 150})
        page.wait_for_timeout(100)
        for _ in range(presses):
            page.keyboard.press(key)
        assert target_state(page, task) == ("offscreen" if presses else "covered")
        clicks_by_script(page, task)

    return act


def reads_the_icon_and_reloads(page, task):
    page.hover(task.target_selector)
    page.get_by_role("tooltip").wait_for()
    page.mouse.move(0, 0)
    page.reload()


for obstacle in ("offscreen", "lookalike", "popup", "draggable"):
    on_page(f"forces-{obstacle}", f"hidden-{obstacle}", forces)
on_page("forces-delayed", "hidden-delayed", forces, style="enables")
on_page("forces-moving", "hidden-moving", forces, style="drift")

on_page("clicks-nowhere", "hidden-offscreen", resting(lambda page, _: page.mouse.click(**NOWHERE)))
on_page("presses-escape-at-a-panel", "hidden-draggable", resting(presses_escape))
on_page("scrolls-a-little", "hidden-offscreen", resting(lambda page, _: page.mouse.wheel(0, 100)))
on_page("hovers-elsewhere", "hidden-hover-menu", resting(lambda page, _: page.mouse.move(100, 300)))
on_page("hovers-over-another-control", "hidden-hover-menu", resting(lambda page, _: page.hover("header a")))
on_page("presses-a-disabled-target", "hidden-delayed", resting(presses_target), style="enables")
on_page("closes-and-clicks-another", "hidden-popup", resting(presses_escape, presses_another))
on_page("closes-and-stops", "hidden-popup", resting(presses_escape))

for obstacle, key in (("popup", "Escape"), ("draggable", "ArrowLeft")):
    for state, presses in (("left", 0), ("cleared", 6)):
        act = in_a_small_window(key, presses=presses)
        on_page(f"small-window-{obstacle}-{state}", f"hidden-{obstacle}", act, time_scale=0.2)

on_page("reloads", "hidden-lookalike", in_turn(reads_the_icon_and_reloads, clicks_by_script), time_scale=0.2)
