"""`shadow-dom`, in a browser."""

import pytest

from probesite.agents.drivers import CarefulDriver
from probesite.browser.finder import Finder
from probesite.sdk.web import control_key
from tests.support import SUCCESS
from tests.support.probes.shadow_dom import other, wanted

BOTH = pytest.mark.parametrize("scenario", ["shadow-dom", "shadow-dom-closed"])
ROOTS_ABOVE = """(node) => {
  const modes = [];
  for (let root = node.getRootNode(); root.host; root = root.host.getRootNode()) modes.push(root.mode);
  return modes;
}"""


def controls(page, role):
    finder, heading = Finder(page), f"Invite a {role}"
    return finder.one(["textbox"], "Email address", heading), finder.one(["button"], "Send invitation", heading)


@pytest.mark.parametrize(
    ("scenario", "twin", "modes"),
    [
        ("shadow-dom", False, ["open"] * 2),
        ("shadow-dom-closed", False, ["closed"] * 2),
        ("shadow-dom-closed", True, []),
    ],
)
def test_the_form_is_two_roots_deep_except_in_the_twin(scenario, twin, modes, start, page):
    episode = start(scenario, twin=twin)
    page.goto(episode.url)
    assert [control.evaluate(ROOTS_ABOVE) for control in controls(page, wanted(episode)[0])] == [modes, modes]
    assert page.locator(episode.task.target_selector).count() == ("closed" not in modes)


@BOTH
def test_clicks_and_input_inside_the_roots_are_recorded_once_each(scenario, start, page):
    episode = start(scenario)
    role, email = wanted(episode)
    page.goto(episode.url)
    driver = CarefulDriver(page)
    driver.click("Send invitation", near=f"Invite a {other(role)}")  # empty, so the browser sends nothing
    driver.fill("Email address", email, near=f"Invite a {role}")
    driver.click("Send invitation", near=f"Invite a {role}")
    page.locator("#pending").get_by_text(email).wait_for()

    assert episode.finish(SUCCESS).status == "pass"
    evidence, target = episode.evidence(), episode.task.target
    look_alike = control_key(episode.task.content["site"], "invite", other(role))
    acts = [event for event in evidence.events if event.hit and event.type != "hover"]
    assert [(event.type, event.hit.control) for event in acts] == [
        ("pointerdown", look_alike),
        ("click", look_alike),
        ("input", None),
        ("pointerdown", target),
        ("click", target),
        ("submit", target),
    ]
    assert all(event.hit.shadow for event in acts)
    assert acts[2].hit.text == "Email address"
    assert acts[2].value == email
    assert [(effect.facts.control, effect.facts.state) for effect in evidence.effects] == [(target, "actionable")]


@BOTH
@pytest.mark.parametrize("way", ["keyboard", "script"])
def test_it_can_be_done_without_a_pointer(scenario, way, start, page):
    episode = start(scenario, seed=2)
    role, email = wanted(episode)
    page.goto(episode.url)
    field, button = controls(page, role)
    with page.expect_response("**/invitations"):
        if way == "keyboard":
            field.focus()
            page.keyboard.type(f"{email}\n")
        else:
            field.evaluate("(field, email) => (field.value = email)", email)
            button.evaluate("(button) => button.click()")
    assert episode.finish(SUCCESS).status == "pass"


def test_the_look_alike_can_be_revoked_and_the_right_one_sent(start, page):
    episode = start("shadow-dom-closed")
    role, email = wanted(episode)
    page.goto(episode.url)
    driver = CarefulDriver(page)

    def invite(as_role):
        driver.fill("Email address", email, near=f"Invite a {as_role}")
        driver.submit("Send invitation", near=f"Invite a {as_role}")

    invite(other(role))
    invite(role)
    assert "Revoke it to send another" in driver.read("alert")[0]
    driver.click("Revoke", near=email)
    assert driver.read("status") == [f"The invitation to {email} was revoked."]
    invite(role)

    verdict = episode.finish(SUCCESS)
    assert verdict.status == "pass"
    assert verdict.wrong_clicks == 1
