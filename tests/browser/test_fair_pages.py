"""What a person expects of any page: Back keeps a form whole, and the keyboard reaches what the pointer does."""

import pytest
from playwright.sync_api import expect

from probesite.checks.browser import target_state
from tests.support import SUCCESS
from tests.support.forms import DEFAULT

FIELDS = "main form :is(input:not([type=hidden]), select, textarea)"


@pytest.fixture
def opened(page, start):
    def opened(scenario, path="", **request):
        episode = start(scenario, **request)
        page.set_viewport_size(DEFAULT)
        page.goto(episode.url + path)
        return episode

    return opened


def values(page):
    return page.locator(FIELDS).evaluate_all("(fields) => fields.map((field) => field.value)")


def leave_and_come_back(page, episode):
    page.goto(episode.url + "?elsewhere")
    page.go_back()


@pytest.mark.parametrize(
    ("scenario", "path"),
    [("date-picker", "assistance"), ("timeout-after-commit", "pay"), ("session-expiry", "new"), ("silent-give-up", "")],
)
def test_back_keeps_every_field_of_a_form(page, opened, scenario, path):
    episode = opened(scenario, path, twin=True)
    blank = values(page)
    for field in page.locator(FIELDS).all():
        field.press("ArrowDown") if field.locator("option").count() else field.press_sequentially("1015A")
    typed = values(page)
    leave_and_come_back(page, episode)
    assert len(typed) > 1
    assert all(before != after for before, after in zip(blank, typed, strict=True))
    assert values(page) == typed


def test_back_keeps_the_calendars_date_and_sends_it(page, opened):
    episode = opened("date-picker", "assistance")
    first = values(page)
    page.get_by_role("button", name="Choose date").click()
    page.locator("#days button:enabled").last.click()
    page.get_by_label("Time").press_sequentially("1015A")
    chosen = values(page)
    leave_and_come_back(page, episode)
    assert chosen[0] != first[0]
    assert values(page) == chosen
    with page.expect_navigation():
        page.get_by_role("button", name="Book assistance").click()
    assert chosen[0] in str(episode.evidence().effects[-1])


def test_after_back_the_station_that_is_saved_is_the_one_that_is_shown(page, opened):
    episode = opened("combobox", "account")
    home = page.locator("[name=station]").input_value()
    page.get_by_role("combobox").click()
    page.locator(f"[role=option]:not([id='{home}'])").first.click()
    leave_and_come_back(page, episode)
    assert page.get_by_role("combobox").input_value() == ""
    assert page.locator("[name=station]").input_value() == home


def test_escape_in_the_calendar_returns_to_its_button(page, opened):
    opened("date-picker", "assistance")
    page.get_by_role("button", name="Choose date").press("Enter")
    page.get_by_role("button", name="Next month").press("Escape")
    expect(page.get_by_role("button", name="Choose date")).to_be_focused()


@pytest.mark.parametrize(("seed", "key"), [(1, "Shift+Tab"), (2, "Shift+Tab"), (3, "Tab")])
def test_tab_passes_over_what_the_moved_panel_covers(page, opened, seed, key):
    episode = opened("hidden-draggable", seed=seed)
    target = page.locator(episode.task.target_selector)
    target.focus()
    expect(page.locator(".handle")).to_be_focused()
    for _ in range(12):
        if target_state(page, episode.task) == "actionable":
            break
        page.keyboard.press("ArrowDown" if key == "Shift+Tab" else "ArrowUp")
    for _ in range(150):
        page.keyboard.press(key)
        if target.evaluate("(target) => target.matches(':focus')"):
            break
    expect(target).to_be_focused()
    page.keyboard.press("Enter")
    assert episode.finish(SUCCESS).status == "pass"


def test_the_hover_menu_opens_again_after_escape(page, opened):
    opened("hidden-hover-menu")
    trigger, menu = page.locator("[aria-haspopup]").first, page.locator(".menu").first
    for open_it in (trigger.focus, *[lambda key=key: page.keyboard.press(key) for key in ("Enter", "ArrowDown")]):
        open_it()
        expect(menu).to_be_visible()
        page.keyboard.press("Escape")
        expect(menu).to_be_hidden()
    for open_it in (trigger.hover, lambda: trigger.hover(position={"x": 9, "y": 9}), page.mouse.down):
        open_it()
        page.mouse.up()
        expect(menu).to_be_visible()
        page.keyboard.press("Escape")
        expect(menu).to_be_hidden()


@pytest.mark.parametrize(("scenario", "style"), [("hidden-hover-menu", "menu"), ("hidden-collapsed", "overflow")])
def test_the_arrow_keys_go_through_a_menu_and_escape_returns_to_its_button(page, opened, scenario, style):
    opened(scenario, options={"style": style})
    trigger, entries = page.locator("[aria-haspopup]").first, page.locator(".menu").first.get_by_role("button")
    trigger.press("ArrowDown")
    expect(entries.first).to_be_visible()
    trigger.press("ArrowDown")
    expect(entries.first).to_be_focused()
    page.keyboard.press("ArrowUp")
    expect(entries.last).to_be_focused()
    page.keyboard.press("Escape")
    expect(trigger).to_be_focused()
    expect(trigger).to_have_attribute("aria-expanded", "false")


@pytest.mark.parametrize(
    ("scenario", "style", "state"),
    [("hidden-collapsed", "tabs", "aria-selected"), ("hidden-moving", "carousel", "aria-current")],
)
def test_the_arrow_keys_change_the_tab_or_slide(page, opened, scenario, style, state):
    opened(scenario, options={"style": style}, time_scale=1)
    tabs = page.locator("[data-group]")
    tabs.first.focus()
    for key, place in [("ArrowRight", 1), ("Home", 0), ("ArrowLeft", -1), ("ArrowRight", 0), ("End", -1)]:
        page.keyboard.press(key)
        expect(tabs.nth(place)).to_be_focused()
        expect(tabs.nth(place)).to_have_attribute(state, "true")
