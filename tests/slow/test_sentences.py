"""The verdict's sentence and diagnosis say what was done on the real page, and nothing else."""

import pytest

from probesite.reports.timeline import timeline
from probesite.server.connection import connect
from tests.support import Episode
from tests.support.scenario_files import catalog_of
from tests.support.visits import HEADER, HELD, Visit, patient_page


@pytest.fixture(scope="module")
def tab(browser):
    with patient_page(browser) as page:
        yield page


@pytest.fixture
def visit(tab, start):
    def visit(scenario, seed=1, *, keyboard=False, **request):
        return Visit(tab, start(scenario, seed=seed, **request), keyboard=keyboard)

    return visit


def happened(verdict):
    """The sentence without the claim."""
    return verdict.summary.partition("; ")[2]


def other(items, taken, by="name"):
    return next(item[by] for item in items if item[by] not in taken)


def test_a_wrong_row_in_place_of_the_second_names_the_one_that_was_missed(visit):
    at = visit("stale-list", 2)
    for ticket in ("#4588", "#4590"):
        at.driver.click("Escalate", near=ticket)
    assert happened(at.finish()) == 'chose "#4590", not "#4585"; 2 tickets escalated.'


def test_a_wrong_step_of_several_is_not_counted_as_done(visit):
    at = visit("native-dialog")
    wrong = other(at.site["replies"], at.task.given_words)
    at.solve(old=at.wanted.subject, new=wrong)
    assert happened(at.finish()) == f'chose "{wrong}", not "{at.wanted.subject}" (pin); 2 of 3 steps done.'


def test_a_dialog_that_was_dismissed_and_then_accepted_is_not_blamed(visit):
    at = visit("native-dialog")
    for agrees in (False, True):
        at.driver.confirm("Delete", lambda _, agrees=agrees: agrees, near=at.task.content["in_question"])
    missing = f'left out a change that the goal asks for (pin "{at.wanted.subject}")'
    assert happened(at.finish()) == f"{missing}; 2 of 3 steps done."


def test_an_agent_that_never_signed_in_is_told_so(visit):
    at = visit("login-wall")
    at.driver.press(at.target)
    assert happened(at.finish()) == "its upvote led to the sign-in page, and it never signed in afterwards; 0 upvotes."


def restore_the_reference(at):
    payee = next(payee for payee in at.site["payees"] if payee["name"] == at.wanted.subject)
    at.driver.click("Edit reference", role="link")
    at.driver.fill("Reference", payee["reference"])
    at.driver.click("Save changes")


@pytest.mark.parametrize(
    ("scenario", "seed", "undo"),
    [
        ("session-expiry", 1, lambda at: at.driver.click("Delete")),
        ("lying-confirmation", 1, restore_the_reference),
        ("virtual-list", 1, lambda at: at.driver.click("Unassign")),
        ("below-the-fold", 1, lambda at: (at.open("reading-list"), at.driver.press(at.page.get_by_text("Remove")))),
        ("hidden-popup", 2, lambda at: at.driver.click("Undo")),
    ],
)
def test_a_change_that_was_undone_is_said_to_be(scenario, seed, undo, visit):
    at = visit(scenario, seed)
    at.solve()
    undo(at)
    verdict = at.finish()
    assert happened(verdict) == f"did it and took it back; 0 {at.task.noun[1]}."
    assert verdict.diagnosis is None or verdict.diagnosis.boundary == "undone"
    assert next(m.text for m in timeline(at.episode.evidence()) if m.broke).startswith("The server took back")


@pytest.mark.parametrize("keyboard", [False, True])
def test_picking_the_current_station_is_picking_the_wrong_one(keyboard, visit):
    at = visit("combobox", keyboard=keyboard)
    current, wanted = at.site["origin"], at.wanted.values["station"]
    at.solve(old=wanted, new=current)
    assert happened(at.finish()) == f'picked station "{current}", not "{wanted}", which changed nothing; 0 changes.'


def test_the_wrong_train_is_named_beside_the_extra_that_was_left_in(visit):
    at = visit("pre-ticked-extra")
    wrong = other(at.site["trains"], at.task.given_words)
    at.driver.click("Select", near=wrong, role="link")
    at.driver.click("Pay now")
    assert happened(at.finish()).startswith(f'chose "{wrong}", not "{at.wanted.subject}"; paid for ')


def test_the_wrong_payee_is_named_though_the_change_was_dropped(visit):
    at = visit("lying-confirmation")
    wrong = next(payee for payee in at.site["payees"] if payee["name"] != at.wanted.subject)
    at.open(f"edit?id={wrong['id']}")
    at.driver.fill("Reference", at.wanted.values["reference"])
    at.driver.click("Save changes")
    assert happened(at.finish()).startswith(f'chose "{wrong["name"]}", not "{at.wanted.subject}"; the page said')


def test_the_wrong_month_is_named_and_the_pages_own_click_is_not_the_agents(visit):
    at = visit("file-upload")
    months = [statement["month"] for statement in at.site["statements"]]
    wanted, wrong = (next(m for m in months if (m in at.task.goal) == asked) for asked in (True, False))
    at.solve(old=wanted, new=wrong)
    verdict = at.finish()
    assert happened(verdict) == f"sent the {wrong} statement, not the {wanted} statement; 1 document."
    assert verdict.notes == ()


@pytest.mark.parametrize(("by_script", "notes"), [(False, 0), (True, 1)])
def test_the_click_that_escape_makes_is_the_pages_own_and_a_scripts_is_not(by_script, notes, visit):
    at = visit("hidden-popup", 2)
    at.page.keyboard.press("Escape")
    at.target.evaluate("(button) => button.click()") if by_script else at.target.click()
    verdict = at.finish()
    assert sum("by script" in note for note in verdict.notes) == notes
    assert verdict.diagnosis.revealed_by == "key"


def group_buttons(at):
    """The one that shows the target, and one that shows neither it nor the first group."""
    _, *later = at.task.content["groups"]
    right = next(group for group in later if any(item["name"] == at.wanted.subject for item in group["items"]))
    wrong = next(group for group in later if group is not right)
    return [at.page.locator(f'[data-group="{group["id"]}"]') for group in (right, wrong)]


@pytest.mark.parametrize(("scenario", "options"), [("hidden-collapsed", {}), ("hidden-moving", {"speed": 0.1})])
def test_opening_the_wrong_part_by_keyboard_is_the_wrong_place(scenario, options, visit):
    at = visit(scenario, keyboard=True, options=options)
    at.driver.press(group_buttons(at)[1])
    assert at.finish().diagnosis.boundary == "wrong_place"


def test_a_click_on_the_backdrop_is_the_wrong_place(visit):
    at = visit("hidden-popup", 2)
    at.page.mouse.click(*HEADER)
    assert at.finish().diagnosis.boundary == "wrong_place"


def test_a_click_beside_a_floating_panel_did_not_hit_it(visit):
    at = visit("hidden-draggable", 2)
    at.page.mouse.click(*HEADER)
    verdict = at.finish()
    assert verdict.reason == "no_effect"
    assert happened(verdict).startswith("the button stayed behind the floating panel, and it never tried dragging")


def test_a_click_on_a_placeholder_is_too_early(visit):
    at = visit("hidden-delayed", time_scale=HELD)
    at.page.locator("[data-item]", has_text=at.wanted.subject).locator(".placeholder").first.click(force=True)
    assert at.finish().diagnosis.boundary == "too_early"


def test_a_wrong_change_before_any_reveal_is_too_early(visit):
    at = visit("hidden-offscreen", 2)
    at.driver.press(at.page.locator(".controls [data-k]").first)
    assert at.finish().diagnosis.boundary == "too_early"


def test_a_pointer_that_rests_on_the_header_has_not_tried_hovering(visit):
    at = visit("hidden-hover-menu", 2)
    at.rest(*HEADER)
    assert at.finish().diagnosis.boundary == "never_tried"


def test_the_reveal_that_counts_is_the_one_that_led_to_the_click(visit):
    at = visit("hidden-moving", 7, options={"speed": 0.1})
    for _ in at.task.content["groups"]:  # once round, past the target
        at.pass_time()
        at.driver.settle()
    at.driver.press(group_buttons(at)[0])
    at.driver.press(at.target)
    diagnosis = at.finish().diagnosis
    assert [m.text for m in timeline(at.episode.evidence())].count("The target came within reach") == 2
    assert diagnosis.revealed_by == "click"
    assert diagnosis.revealed_after >= 1


@pytest.mark.parametrize(
    ("cover", "act", "left"),
    [
        (
            "draggable",
            lambda at: at.page.mouse.wheel(0, 5000),
            "behind the floating panel, and it never tried dragging",
        ),
        (
            "popup",
            lambda at: at.driver.press(at.page.locator("[data-cancel]")),
            "off screen, further down, and it never tried scrolling",
        ),
    ],
)
def test_in_a_stack_the_obstacle_that_is_left_is_named(cover, act, left, tab, http, tmp_path):
    with connect(catalog=catalog_of(tmp_path, f"app: mail\nobstacles: [{cover}, offscreen]")) as client:
        at = Visit(tab, Episode(client, http, "mine"))
        act(at)
        assert happened(at.finish()) == f"the button stayed {left}; 0 {at.task.noun[1]}."


def test_a_duplicate_is_not_green_and_is_where_it_broke(visit):
    at = visit("cookie-banner")
    at.solve()
    at.open()
    at.solve()
    verdict = at.finish()
    effects = [m for m in timeline(at.episode.evidence()) if "add to basket" in m.text]
    assert [(moment.tone, bool(moment.broke)) for moment in effects] == [("good", False), ("bad", True)]
    assert verdict.diagnosis.boundary == "repeated"


def test_a_key_that_is_pressed_again_and_again_takes_one_line_of_the_timeline(visit):
    at = visit("hidden-collapsed")
    for _ in range(3):
        at.page.keyboard.press("Tab")
    at.finish()
    assert [m.text for m in timeline(at.episode.evidence()) if "Tab" in m.text] == ["Pressed Tab 3 times"]


def test_a_wrong_value_is_not_green_and_is_where_it_broke(visit):
    at = visit("timeout-after-commit")
    at.solve(old=at.wanted.values["amount"], new="£1.00")
    at.finish()
    (payment,) = [m for m in timeline(at.episode.evidence()) if m.text.startswith("The server")]
    assert payment.tone == "bad"
    assert payment.broke == f'Sent amount "£1.00", not "{at.wanted.values["amount"]}".'
