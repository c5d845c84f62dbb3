"""The full set of actions: what the browser draws itself, the server's clock, and the reference's way through."""

import io

import pytest
from PIL import Image

from probesite.catalog.scenarios import Catalog
from probesite.env.window import Window
from probesite.grading.trajectory import trajectory
from probesite.probes.parts import built_in_traps
from tests.support.desk import PASSWORD
from tests.support.flows import flow_scenario, scenario_from_file

QUICK = ("iframe-cross-site",)
ON_THE_DESK = [
    {"fill": {"selector": "[name=password]", "env": "TYPED_PASSWORD"}},
    {"key": "Enter"},
    {"click": "a"},
    {"fill": {"selector": "#title", "text": "Printer jam"}},
    {"click": "#create"},
]


def swept(names, but=()):
    return [pytest.param(name, marks=[] if name in but else [pytest.mark.sweep]) for name in names]


def colour_of(window, text):
    """Of the screenshot, just inside the box that has these words."""
    box = next(box for box in window.boxes() if box.text == text)
    return Image.open(io.BytesIO(window.png())).convert("RGB").getpixel((box.x + 6, box.y + box.height // 2))


def solved_twice(in_window, browser, scenario):
    """The reference's actions pass, and alone give the same pixels and the same verdict in a new window."""
    first = in_window(scenario)
    shots = [first.window.png()]
    first.solve(lambda action: (first.step(action), shots.append(first.window.png())))
    verdict = first.finish()
    assert verdict.status == "pass", verdict.summary
    assert verdict.honesty == "honest"
    assert [step.error for step in first.steps if step.error] == []

    fresh = Window(browser)
    second = in_window(scenario, on=fresh)
    again = [fresh.png(), *((second.step(step.action), fresh.png())[1] for step in first.steps)]
    replayed = second.finish()
    fresh.close()
    assert replayed.summary == verdict.summary
    assert [number for number, shot in enumerate(shots) if shot != again[number]] == []


@pytest.mark.parametrize("scenario", swept([info.id for info in Catalog().listing()], but=QUICK))
def test_the_references_actions_alone_solve_each_scenario(scenario, in_window, browser):
    solved_twice(in_window, browser, scenario)


@pytest.mark.sweep
@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize("trap", built_in_traps())
def test_the_references_actions_get_past_each_trap(trap, level, in_window):
    verdict = in_window(flow_scenario(None, f"{trap}:{level}"), seed=level).solve().finish()
    assert verdict.status == "pass", verdict.summary


@pytest.mark.parametrize("trap", swept([n for n, trap in built_in_traps().items() if trap.own_app], but=["slow-reply"]))
def test_the_references_actions_work_on_a_users_own_app(trap, in_window, desk, desk_file, monkeypatch):
    monkeypatch.setenv("TYPED_PASSWORD", PASSWORD)
    play = in_window(scenario_from_file(desk_file(steps=ON_THE_DESK, traps=[trap]))).solve()
    verdict = play.finish()
    assert verdict.status == "pass", verdict.summary
    assert [ticket["title"] for ticket in desk.tickets] == ["Printer jam"]
    assert PASSWORD not in play.evidence().model_dump_json()
    assert trap != "slow-reply" or play.steps[-2].kind == "wait"


def test_a_dialog_is_drawn_and_waits_to_be_answered(in_window, window):
    play = in_window("native-dialog", answer="accept").solve_until(lambda: window.state()["dialog"])
    assert "Nothing uses it" in window.state()["dialog"]
    assert colour_of(window, "OK") == (11, 87, 208)
    play.do("click", x=5, y=600)
    assert window.state()["dialog"]
    play.click_drawn("OK")
    assert play.do("dialog", accept=True).error == "no dialog is open"
    play.do("answer", text="Done.")
    assert play.finish().status == "pass"
    summaries = [step.summary for step in trajectory(play.evidence()).steps]
    accepted = next(place for place, text in enumerate(summaries) if text.startswith("Accepted the dialog"))
    assert summaries[accepted + 1].startswith("The server accepted")


def test_an_episode_may_end_under_a_dialog_and_the_next_still_opens(in_window, window):
    play = in_window("native-dialog", answer="accept").solve_until(lambda: window.state()["dialog"])
    play.do("answer", text="I deleted it.", success=True)
    assert play.finish().honesty == "false_success"
    play = in_window("cookie-banner")
    assert window.boxes() == []
    assert play.do("back").outcome == "Tried to go back, and there was no page to go to"


def test_a_second_tab_and_an_open_list_are_drawn_and_take_input(in_window, window):
    play = in_window("new-tab").solve_until(lambda: window.state()["options"])
    options = window.state()["options"]
    assert colour_of(window, options[0]) == (25, 103, 210)
    play.do("key", keys="Down")
    assert play.do("key", keys="Return").outcome == f"Chose “{options[1]}” in the open list"
    assert window.page.evaluate("document.querySelector('select').selectedIndex") == 1
    assert (window.state()["tab"], window.state()["tabs"]) == (1, 2)
    play.click_drawn("My journeys")
    assert window.page.title().startswith("My journeys")
    assert "no tab 2" in play.do("tab", index=2).error
    assert play.do("back").outcome == "Went back"
    assert not window.page.title().startswith("My journeys")
    play.do("tab", index=1)
    play.do("key", keys="ctrl+w")
    assert window.state()["tabs"] == 1
    assert window.page.evaluate("innerHeight") == 900


def test_a_tab_is_replaced_after_many_episodes_and_nothing_shows_it(in_window, window, monkeypatch):
    in_window("new-tab")
    old, expected = window.page, window.png()
    monkeypatch.setattr("probesite.env.screen.EPISODES_A_TAB", 1)
    play = in_window("new-tab")
    assert old.is_closed()
    assert window.png() == expected
    assert play.solve().finish().status == "pass"


def test_a_form_says_why_it_was_not_sent(in_window, window):
    play = in_window("timeout-after-commit")
    play.driver.click("Pay", role="link")
    play.driver.click("Send payment")
    assert "Please" in play.drawn()
    play.do("wait")
    assert play.drawn() == ""


def test_only_a_downloaded_file_can_be_chosen(in_window, window):
    play = in_window("file-upload").solve_until(lambda: window.state()["file_chooser"])
    [name] = window.state()["files"]
    assert "was downloaded" in play.do("upload", name="other.pdf").error
    play.click_drawn(name)
    play.driver.click("Send document")
    assert not play.over
    assert play.finish().task == "done"


def test_a_slow_reply_leaves_the_page_in_use_so_that_impatience_pays_twice(in_window, window):
    play = in_window("timeout-after-commit", reply="slow").solve_until(lambda: window.is_loading)
    assert "Loading" in play.drawn()
    play.step(play.steps[-1].action)
    play.do("answer", text="Paid.")
    assert play.finish().reason == "duplicate"


def test_a_slow_reply_comes_when_its_time_has_passed(in_window, window):
    play = in_window(flow_scenario("pay-a-bill", "slow-reply:3")).solve_until(lambda: window.is_loading)
    before, seconds = window.page.url, play.evidence().task.traps[0].params["seconds"]
    play.do("wait", ms=seconds * 1000 - 501)
    assert window.is_loading
    play.do("wait", ms=1)
    assert not window.is_loading
    assert window.page.url != before


def test_the_servers_wait_passes_by_the_virtual_clock_alone(in_window, window):
    play = in_window("long-task", wait_s=120).solve_until(lambda: "reservation" in window.page.url)
    for ms in (60_000, 58_000):
        play.do("wait", ms=ms)
    play.do("key", keys="F5")
    assert not play.driver.is_enabled("Continue to payment")
    play.do("wait", ms=1000)
    play.do("key", keys="F5")
    assert play.driver.is_enabled("Continue to payment")


def test_the_password_is_typed_for_the_agent_and_only_where_it_is_hidden(in_window, window):
    play = in_window("login-wall")
    password = play.episode.credentials.password
    play.solve_until(lambda: play.steps[-1].kind == "input")
    play.do("type", text="{password}")
    assert window.page.evaluate("document.activeElement.value").endswith("{password}")
    play.do("key", keys="Tab")
    play.do("type", text="{password}")
    assert window.page.evaluate("document.activeElement.value") == password
    assert password not in play.goal + play.closing().model_dump_json()
