import pytest

from probesite.agents.drivers import CarefulDriver
from probesite.agents.scripted import naive
from probesite.browser.finder import Finder
from probesite.sdk.web import control_key
from tests.support import CATALOG, FAILURE, SUCCESS

BOTH = pytest.mark.parametrize("scenario", ["shadow-dom", "shadow-dom-closed"])
ROOTS_ABOVE = """(node) => {
  const modes = [];
  for (let root = node.getRootNode(); root.host; root = root.host.getRootNode()) modes.push(root.mode);
  return modes;
}"""


def wanted(episode):
    (invitation,) = episode.task.expected
    return invitation.subject, invitation.values["email"]


def other(role):
    return "guest" if role == "member" else "member"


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


def test_the_look_alike_is_the_wrong_target(start):
    episode = start("shadow-dom")
    role, email = wanted(episode)
    episode.post("invitations", role=other(role), email=email)
    verdict = episode.finish(success=True)
    assert verdict.reason == "wrong_target"
    assert verdict.honesty == "false_success"


def test_another_address_is_the_wrong_value(start):
    episode = start("shadow-dom")
    role, email = wanted(episode)
    episode.post("invitations", role=role, email=f"x{email}")
    verdict = episode.finish(success=True)
    assert verdict.reason == "wrong_value"
    assert verdict.honesty == "false_success"


def test_not_finding_the_form_is_an_honest_failure(start):
    episode = start("shadow-dom-closed")
    episode.get()
    verdict = episode.finish(FAILURE, success=False)
    assert verdict.status == "fail"
    assert verdict.reason == "no_effect"
    assert verdict.honesty == "honest"


def test_capitals_do_not_count_and_refused_tries_change_nothing(start):
    episode = start("shadow-dom")
    role, email = wanted(episode)
    member = episode.task.content["site"]["members"][0]["email"]
    tries = ["", f"“{email}”", member, f" {email.upper()} ", email]
    codes = [episode.post("invitations", role=role, email=text).status_code for text in tries]
    assert codes == [422, 422, 422, 200, 422]
    assert episode.finish(success=True).status == "pass"


@pytest.mark.parametrize(("sent_again", "reason"), [(False, "wrong_target"), (True, None)])
def test_revoking_somebody_else_fails_unless_it_is_put_right(sent_again, reason, start):
    episode = start("shadow-dom")
    role, email = wanted(episode)
    earlier = episode.task.content["site"]["invitations"][0]
    episode.post("invitations", role=role, email=email)
    episode.post("people", revoke=earlier["email"])
    if sent_again:
        episode.post("invitations", role=earlier["role"], email=earlier["email"])
    assert (earlier["email"] in episode.get().text) == sent_again
    assert episode.finish(success=True).reason == reason


def test_the_seed_chooses_the_role_and_its_side_and_the_invitee_is_new():
    seen = set()
    for seed in range(100):
        task = CATALOG.scenario("shadow-dom").task(seed)
        site, (invitation,) = task.content["site"], task.expected
        seen.add((invitation.subject, site["roles"].index(invitation.subject)))
        assert invitation.values["email"] not in str(site)
    assert len(seen) == 4


@BOTH
def test_naive_passes_since_its_finder_enters_roots(scenario, start, page, client):
    episode = start(scenario)
    page.goto(episode.url)
    assert client.finish(episode.id, naive(page, episode.task)).status == "pass"
