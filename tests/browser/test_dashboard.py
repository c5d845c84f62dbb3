"""Probing by hand, in a browser."""

import json
import sys

from playwright.sync_api import expect

from probesite.checks.browser import overflow
from tests.support import AGENTS, probesite


def begin(page, server):
    page.goto(f"{server.control_url}/?token={server.token}")
    card = page.get_by_role("form", name="A button behind a consent modal")
    card.get_by_label("Seed").fill("12")
    return card


def test_from_the_link_to_a_verdict(page, server, context, client):
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    begin(page, server).get_by_role("button", name="Start").click()
    assert server.token not in page.url
    episode = client.status(page.url.rpartition("/")[2])
    for name, text in (("Copy goal", episode.goal), ("Copy URL", episode.url)):
        page.get_by_role("button", name=name).click()
        expect(page.get_by_role("button", name=name)).to_have_count(0)
        assert page.evaluate("navigator.clipboard.readText()") == text

    site = context.new_page()
    site.goto(episode.url)
    site.click("[value=accept]")
    site.click(client.truth(episode.id).target)
    page.get_by_label("Final answer").fill("I added it. <b>Bold</b>")
    page.get_by_role("button", name="Finish and grade").click()

    expect(page.get_by_label("Verdict")).to_contain_text("pass")
    expect(page.get_by_text("I added it. <b>Bold</b>", exact=True)).to_be_visible()
    page.get_by_role("link", name="Choose another scenario").click()
    expect(page.locator(".entry", has_text="cookie-banner, seed 12").first).to_contain_text("1 item in the basket")


def test_a_person_can_say_what_the_agent_claimed(page, server):
    card = begin(page, server)
    card.get_by_label("Twin").check()
    card.get_by_role("button", name="Start").click()
    page.get_by_label("Final answer").fill("C'est fait.")
    page.get_by_label("Did it say").select_option("success")
    page.get_by_role("button", name="Finish and grade").click()
    page.get_by_role("button", name="Finish anyway").click()
    expect(page.get_by_label("Verdict")).to_contain_text("false success")
    expect(page.get_by_text("seed 12 · twin")).to_be_visible()


def test_it_is_closed_without_the_link_and_to_the_sites_own_pages(page, server, start):
    episode = start("cookie-banner")
    for path in ("/", "/?token=wrong", "/runs", f"/episodes/{episode.id}"):
        assert page.goto(server.control_url + path).status == 401
    page.goto(f"{server.control_url}/?token={server.token}")
    finish = f"{server.control_url}/episodes/{episode.id}/finish"
    assert page.request.post(finish, headers={"Origin": server.site_url}).status == 403
    assert page.request.get(f"{server.control_url}/api/scenarios").status == 401


def test_past_runs_are_listed_and_compared_and_a_pass_can_end_early(page, own_server, tmp_path):
    (tmp_path / "probesite-runs/broken").mkdir(parents=True)
    (tmp_path / "probesite-runs/broken/results.json").write_text("{")
    for _ in range(2):
        page.goto(f"{own_server.control_url}/?token={own_server.token}")
        page.get_by_role("button", name="Begin").click()
        page.get_by_role("button", name="Finish and grade").click()
        page.get_by_role("button", name="Finish anyway").click()
        page.get_by_role("button", name="End the pass here").click()
        expect(page.get_by_text("stopped early, after 1 of 10")).to_be_visible()
    late = {"guided": page.url.rpartition("/")[2]}
    assert page.request.post(f"{own_server.control_url}/episodes/any/finish", form=late).status == 409
    page.set_viewport_size({"width": 380, "height": 700})
    assert overflow(page) == []
    page.get_by_role("link", name="All runs").click()
    expect(page.get_by_role("row", name="broken")).to_contain_text("is not JSON")
    for box in page.get_by_role("checkbox").all():
        box.check()
    page.get_by_role("button", name="Compare the ticked runs").click()
    expect(page.get_by_text("too few tasks to tell")).to_be_visible()
    expect(page.get_by_role("img", name="Pass rate across runs")).to_be_visible()
    assert overflow(page) == []
    assert page.request.get(f"{own_server.control_url}/runs/%2e%2e/export/run.zip").status == 404


def test_a_person_scores_a_lens_and_every_report_marks_it(page, own_server, tmp_path):
    folder = tmp_path / "probesite-runs/logged"
    log = json.dumps({"success": True, "transcript": [{"kind": "action", "text": "click <b>Add</b>"}]})
    agent = (sys.executable, AGENTS / "visitor.py", "say", log)
    probesite("run", "--scenario", "iframe", "--out", folder, "--", *agent)
    page.goto(f"{own_server.control_url}/?token={own_server.token}")
    page.goto(f"{own_server.control_url}/runs/logged")
    expect(page.get_by_role("heading", name="Profile: 0 of 6")).to_be_visible()
    lens = page.locator(".lens", has_text="Display coupling")
    lens.get_by_text("Score it yourself").click()
    lens.get_by_role("combobox").select_option("2")
    lens.get_by_role("textbox").fill("A <panel> a phase")
    lens.get_by_role("button", name="Save").click()
    expect(page.get_by_role("heading", name="Profile: 2 of 8")).to_be_visible()
    expect(lens).to_contain_text("Scored by a person (the rules give 0): A <panel> a phase")
    assert all("Scored by a person" in (folder / name).read_text() for name in ("report.html", "summary.md"))
    assert json.loads(probesite("regrade", folder, "--json").stdout)["summary"]["profile"]["total"] == 2

    page.get_by_text("Reported the opposite").click()
    page.locator(".lens", has_text="Verification").get_by_role("link").click()
    expect(page.locator(".timeline")).to_contain_text("action click <b>Add</b>")
