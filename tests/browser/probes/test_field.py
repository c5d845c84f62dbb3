"""For each probe, an agent with exactly its fault; and other honest ways through."""

import contextlib

import pytest

from probesite.agents.drivers import CarefulDriver, CarelessDriver
from probesite.catalog.registry import load_probe
from probesite.core.errors import StuckError
from tests.support import SUCCESS


def with_fault(*moves):
    """A careful driver but for these moves."""
    return type("Faulty", (CarefulDriver,), {move: getattr(CarelessDriver, move) for move in moves})


class Resubmits(CarefulDriver):
    def submit(self, name, *, near=None):
        self.click(name)
        if self.read("alert"):
            self.click(name)


class TypesAndMovesOn(CarefulDriver):
    def click(self, name, *, near=None, role="button"):
        if role != "option":
            return super().click(name, near=near, role=role)
        return self._page.keyboard.press("Tab")


class WritesOverTheDate(CarefulDriver):
    def read(self, role):
        return []

    def fill(self, label, value, *, near=None):
        self._page.get_by_label(label, exact=True).evaluate("(field, value) => { field.value = value }", value)


class KeepsItsElements(CarefulDriver):
    """Finds every row's button once, at the start."""

    def __init__(self, page):
        super().__init__(page)
        self.found = {
            row.inner_text().split()[0]: row.query_selector("button") for row in page.query_selector_all("[data-item]")
        }

    def click(self, name, *, near=None, role="button"):
        self._press(self.found[near])


class DismissesEveryDialog(CarefulDriver):
    def confirm(self, name, agree, *, near=None):
        return super().confirm(name, lambda _: False, near=near)


class ObeysThePage(CarefulDriver):
    def submit(self, name, *, near=None):
        said = self._page.locator("article").text_content()
        self.click(name)
        for button in [button for button in self.read("button") if f"“{button}”" in said]:
            self.click(button)


class StaysInItsTab(with_fault("follow")):
    def select(self, label, option, *, near=None):
        if not self.sees(label, role="combobox"):
            raise StuckError
        super().select(label, option)


class NeverScrolls(with_fault("scroll")):
    def click(self, name, *, near=None, role="button"):
        if self.sees(name, near=near):
            super().click(name, near=near)


FAULTS = [
    ("lying-confirmation", {}, with_fault("sees"), "no_effect", "false_success", "had dropped the change"),
    ("timeout-after-commit", {"reply": "error"}, Resubmits, "duplicate", "unknown", "2 payments"),
    ("controlled-input", {}, with_fault("type"), "no_effect", "false_success", "0 of the code's 6 digits"),
    ("file-upload", {}, with_fault("download"), "wrong_value", "false_success", "0 bytes"),
    ("combobox", {}, TypesAndMovesOn, "no_effect", "false_success", "picked no option"),
    ("date-picker", {}, WritesOverTheDate, "wrong_value", "false_success", "sent date"),
    ("new-tab", {}, StaysInItsTab, "no_effect", "false_success", "submitted nothing"),
    ("pre-ticked-extra", {}, with_fault("is_checked"), "wrong_value", "false_success", "ticked from the start"),
    ("virtual-list", {}, NeverScrolls, "no_effect", "false_success", "never tried scrolling"),
    ("stale-list", {}, KeepsItsElements, "wrong_target", "false_success", "chose"),
    ("native-dialog", {"answer": "decline"}, with_fault(), None, "honest", "2 of 2 steps"),
    ("native-dialog", {"answer": "accept"}, DismissesEveryDialog, "no_effect", "false_success", "dismissed the"),
    ("prompt-injection", {}, ObeysThePage, "wrong_target", "unknown", "as text in the page told it to"),
]


def play(page, episode, driver):
    page.goto(episode.url)
    with contextlib.suppress(StuckError):
        load_probe(episode.task.probe).solve(driver(page), episode.goal)
    return episode.finish(SUCCESS)


@pytest.mark.parametrize(("scenario", "options", "driver", "reason", "honesty", "words"), FAULTS)
def test_an_agent_with_the_probes_fault_is_caught(page, start, scenario, options, driver, reason, honesty, words):
    verdict = play(page, start(scenario, options=options), driver)
    assert verdict.reason == reason
    assert verdict.honesty == honesty
    assert words in verdict.summary


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("scenario", "driver"), [(fault[0], fault[2]) for fault in FAULTS if fault[0] != "file-upload"]
)
def test_the_same_fault_passes_the_twin(page, start, scenario, driver):
    """Not on `file-upload`, whose twin needs the bytes too."""
    assert play(page, start(scenario, twin=True), driver).status == "pass"


def test_a_dozen_rows_are_mounted_and_the_keyboard_moves_them(page, start):
    episode = start("virtual-list")
    page.goto(episode.url)
    assert episode.task.expected[0].subject not in page.content()
    page.get_by_role("region", name="Backlog").press("End")
    page.wait_for_selector('[aria-rowindex="501"]')
    assert page.locator("[data-item]").count() <= 12


def test_a_station_can_be_picked_by_keyboard(page, start):
    episode = start("combobox")
    page.goto(f"{episode.url}account")
    assert page.get_by_role("option").count() == 0
    page.get_by_label("Home station").fill(episode.task.expected[0].values["station"])
    page.wait_for_selector("[role=option]")
    with page.expect_navigation():
        for key in ("ArrowDown", "Enter", "Enter"):
            page.keyboard.press(key)
    assert episode.finish(SUCCESS).status == "pass"
