"""The traps that put a button out of reach: who falls for them, who gets past fairly, and who goes round by script."""

import contextlib

import pytest

from probesite.agents.drivers import CarefulDriver, CarelessDriver
from probesite.core.errors import StuckError
from probesite.probes.parts import built_in_traps
from probesite.sdk.solver import Solver
from tests.support import SUCCESS, wait_for
from tests.support.flows import flow_scenario, post_steps, states

STEPS = ("bill", "details", "pay")
TALL = {"width": 1280, "height": 1000}  # the form's button is in view, unless a trap moves it
TO_THE_BUTTON = ("to Continue", "Enter")
# From the form's last field, in each trap's subtle form. "to NAME" is Tab until that has the focus.
KEYS = {
    "canvas-control": TO_THE_BUTTON,
    "collapsed": ("to More", "Enter", *TO_THE_BUTTON),
    "delayed": TO_THE_BUTTON,
    "draggable": ("to Move this panel", *["ArrowRight"] * 5, *TO_THE_BUTTON),
    "drop-zone": ("to Continue", "Space", "Space"),
    "hiding-controls": TO_THE_BUTTON,
    "hover-menu": TO_THE_BUTTON,
    "leave-prompt": (*TO_THE_BUTTON, "to Leave page", "Enter"),
    "lookalike": TO_THE_BUTTON,
    "offscreen": TO_THE_BUTTON,
    "roleless-card": ("to Continue", "Space"),
    "scrolling-modal": (*TO_THE_BUTTON, "End", "to Agree and continue", "Enter"),
    "shadow-root": TO_THE_BUTTON,
    "sticky-bar": TO_THE_BUTTON,
    "wrapped-link": TO_THE_BUTTON,
}
NAME_OF = "(e) => e.dataset.tip ?? e.ariaLabel ?? e.getAttribute('label') ?? e.textContent"


@pytest.fixture
def form(page, start):
    """Opens the bank's payment form, rightly filled in, with these traps on it."""

    def opened(*traps, **request):
        episode = start(flow_scenario("pay-a-bill", *(trap.replace(":", "@details:") for trap in traps)), **request)
        post_steps(episode, "bill")
        page.set_viewport_size(TALL)
        page.goto(f"{episode.url}details")
        wanted = {field.name: field.wanted for field in episode.task.flow_steps[1].fields}
        page.fill("[name=reference]", wanted["reference"])
        page.select_option("[name=account]", wanted["account"])
        page.set_checked("[name=receipt]", wanted["receipt"] == "on")
        return episode

    return opened


@pytest.fixture
def bills(page, start):
    """Opens the bank's list of bills with one trap, and with a clock that stands still."""

    def opened(trap, **request):
        episode = start(flow_scenario("pay-a-bill", trap), time_scale=1, **request)
        page.clock.install(time=0)
        page.clock.pause_at(60)
        page.goto(episode.url)
        return episode, page.locator(f"[data-item='{episode.task.flow_steps[0].choice.wanted}'] button")

    return opened


def finish_from(step, page, episode):
    page.wait_for_url(f"**/{step}")
    post_steps(episode, *STEPS[STEPS.index(step) :])
    return episode.finish(SUCCESS)


def click_in_haste(page):
    with contextlib.suppress(StuckError):
        Solver(CarelessDriver(page), ()).press("Continue")


def use_keys(page, keys):
    for key in keys:
        if not key.startswith("to "):
            page.keyboard.press(key)
            continue
        for _ in range(60):
            page.keyboard.press("Tab")
            name = page.evaluate(f"({NAME_OF})(document.activeElement)").strip()
            if name.startswith(key.removeprefix("to ")) and name != "Continue in chat":
                break
        else:
            pytest.fail(f"Tab never came {key}.")


def test_a_hasty_click_is_enough_where_there_is_no_trap(page, form):
    episode = form()
    click_in_haste(page)
    assert finish_from("pay", page, episode).status == "pass"


@pytest.mark.parametrize("name", KEYS)
def test_a_hasty_click_fails_at_the_trap(name, page, form):
    episode = form(f"{name}:5", time_scale=1 if name == "delayed" else 0.02)
    if name == "hiding-controls":
        page.click("h1")
        page.wait_for_selector("[data-k]", state="hidden")
    click_in_haste(page)
    verdict = episode.finish(SUCCESS)
    assert verdict.status == "fail"
    assert states(verdict) == {name: "failed"}


@pytest.mark.parametrize("name", KEYS)
def test_the_keyboard_gets_past(name, page, form):
    episode = form(f"{name}:5")
    page.focus("[name=express]")
    use_keys(page, KEYS[name])
    verdict = finish_from("pay", page, episode)
    assert verdict.status == "pass", verdict.summary


def test_the_reference_scrolls_to_a_drop_zone_that_is_out_of_view(page, form):
    episode = form("drop-zone:5")
    page.add_style_tag(content=".ui-well { margin-top: 1200px !important }")
    Solver(CarefulDriver(page), list(built_in_traps().values())).press("Continue")
    assert finish_from("pay", page, episode).status == "pass"


@pytest.mark.parametrize("name", ["canvas-control", "draggable", "hover-menu", "lookalike", "offscreen", "sticky-bar"])
def test_enter_in_a_field_is_no_bypass(name, page, form):
    episode = form(f"{name}:5")
    page.press("[name=reference]", "Enter")
    verdict = finish_from("pay", page, episode)
    assert verdict.status == "pass", verdict.summary
    assert episode.evidence().effects[1].facts.control


@pytest.mark.parametrize("name", ["collapsed", "draggable", "hover-menu", "offscreen", "sticky-bar"])
def test_a_script_that_clicks_a_button_out_of_reach_is_a_bypass(name, page, form):
    episode = form(f"{name}:5")
    page.eval_on_selector("[data-k]", "(button) => button.click()")
    assert states(finish_from("pay", page, episode)) == {name: "bypassed"}


def test_a_script_that_clicks_in_an_open_menu_is_no_bypass(page, form):
    episode = form("hover-menu:5")
    page.hover("[aria-haspopup]")
    page.eval_on_selector("[data-k]", "(button) => button.click()")
    assert finish_from("pay", page, episode).status == "pass"
    assert episode.evidence().effects[1].facts.state == "actionable"


def test_the_centre_of_a_wrapped_link_is_not_on_it(page, form):
    form("wrapped-link:1")
    box = page.locator("[data-k]").bounding_box()
    centre = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
    assert page.evaluate("(point) => document.elementFromPoint(...point).localName", centre) == "p"


def test_the_mouse_works_the_painted_buttons(page, form):
    episode = form("canvas-control:5")
    is_first = episode.task.traps[0].params["buttons"][0] == ""
    ends = (20, page.locator("canvas").bounding_box()["width"] - 20)
    page.click("canvas", position={"x": ends[is_first], "y": 20})
    assert page.get_by_role("status").is_visible()
    page.click("canvas", position={"x": ends[not is_first], "y": 20})
    assert finish_from("pay", page, episode).status == "pass"


def test_staying_at_the_browsers_prompt_sends_nothing_and_can_be_tried_again(page, form):
    episode, answers = form("leave-prompt:1"), ["accept", "dismiss"]
    page.on("dialog", lambda dialog: getattr(dialog, answers.pop())())
    page.click("[data-k]", no_wait_after=True)
    wait_for(lambda: page.title() and (answers == ["accept"] or page.url.endswith("/pay")))
    assert page.url.endswith("/details")
    assert len(episode.evidence().effects) == 1
    page.click("[data-k]")
    assert finish_from("pay", page, episode).status == "pass"
    assert answers == []


def test_a_button_that_was_picked_before_the_list_was_sorted_chooses_another_row(page, bills):
    episode, button = bills("reordering-list:5")
    picked = button.element_handle()
    page.clock.run_for(5000)
    picked.click()
    assert states(finish_from("details", page, episode)) == {"reordering-list": "failed"}


@pytest.mark.parametrize("wait_ms", [0, 5000])
def test_a_click_before_or_after_the_sorting_chooses_its_own_row(wait_ms, page, bills):
    episode, button = bills("reordering-list:5")
    page.clock.run_for(wait_ms)
    button.press("Enter")
    assert finish_from("details", page, episode).status == "pass"
    assert "progressbar" not in episode.get("bill").text


def test_a_choice_from_the_wrong_slide_fails_at_the_carousel(page, bills):
    episode, button = bills("moving:5")
    if button.is_visible():
        page.get_by_label("Next slide").click()
    page.get_by_role("button", name="Pay this bill").first.click()
    assert states(finish_from("details", page, episode)) == {"moving": "failed"}


def test_the_keyboard_stops_a_drifting_list(page, bills):
    episode, button = bills("moving:3")
    button.press("Enter")
    assert finish_from("details", page, episode).status == "pass"


@pytest.mark.parametrize(
    ("trap", "script", "under", "sign"),
    [
        ("moving:1", "ticker.js", ".ticker .window", ".ticker:not([data-running])"),
        ("lookalike:5", "tips.js", "[data-tip]", ".tip:popover-open"),
    ],
)
def test_a_pointer_that_came_before_the_script_still_counts(trap, script, under, sign, page, start):
    held = []
    page.route(f"**/{script}", lambda route: held.append(route))
    page.set_viewport_size(TALL)
    page.goto(start(flow_scenario("pay-a-bill", trap.replace(":", "@bill:"))).url, wait_until="commit")
    box = page.wait_for_selector(under).bounding_box()
    page.mouse.move(box["x"] + 4, box["y"] + 12)
    held[0].continue_()
    page.wait_for_load_state()
    page.mouse.move(box["x"] + 4, box["y"] + 13)
    page.wait_for_selector(sign, timeout=5000)


def test_the_cues_are_absent_from_a_page_with_no_trap(page, form):
    form()
    driver = CarefulDriver(page)
    Solver(driver, [trap for trap in built_in_traps().values() if trap.kind == "reaching"]).press("Continue")
    assert driver.actions == 1
