"""A whole suite, probed by hand from the dashboard."""

import json
import zipfile

from playwright.sync_api import expect

from probesite.agents.scripted import naive, reference
from probesite.checks.browser import watch
from tests.support import CATALOG, probesite


def test_the_guided_pass_from_the_link_to_the_report(page, context, own_server, tmp_path):
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    faults = watch(page)
    page.goto(f"{own_server.control_url}/?token={own_server.token}")
    page.get_by_label("Suite").select_option("smoke")
    page.get_by_label("Agent's name").fill("<i>Sidekick</i>")
    page.get_by_role("button", name="Begin").click()

    for step, scenario in enumerate([info for info in CATALOG.listing() if "smoke" in info.suites], 1):
        expect(page.get_by_role("heading", name=scenario.title)).to_be_visible()
        page.bring_to_front()
        page.get_by_role("button", name="Copy the task").press("Enter")
        expect(page.get_by_role("button", name="Copied")).to_be_visible()
        first_line, goal = page.evaluate("navigator.clipboard.readText()").split("\n\n", 1)
        with context.new_page() as tab:
            tab.goto(first_line.split()[2])
            task = CATALOG.scenario(scenario.id).task(1).model_copy(update={"goal": goal})
            report = (naive if scenario.id == "cookie-banner" else reference)(tab, task)
        told = "Clicked the consent banner, over “Add to basket”" if scenario.id == "cookie-banner" else "Opened"
        expect(page.get_by_role("log")).to_contain_text(told)
        page.get_by_label("Final answer").fill(report.answer)
        expect(page.get_by_role("status")).to_contain_text("Read as")
        page.get_by_role("button", name="Finish and grade").click()
        expect(page.get_by_label("Verdict")).to_be_visible()
        if step == 2:  # a break, and back by way of the first page
            page.goto(own_server.control_url)
        page.get_by_role("button", name={2: "Go on with it", 7: "See the report"}.get(step, "Next task")).click()

    expect(page.get_by_text("6 / 7 (85.7%)")).to_be_visible()
    expect(page.get_by_text("<i>Sidekick</i> (by hand)")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("link", name="run.zip").click()
    zipfile.ZipFile(download.value.path()).extractall(tmp_path / "exported")
    [folder] = (tmp_path / "exported").iterdir()
    summary = json.loads(probesite("regrade", folder, "--json").stdout)["summary"]
    assert summary["passed"] == 6
    assert summary["false_success"] == 1
    assert summary["complete"] is True

    page.get_by_role("link", name="cookie-banner seed 1").click()
    expect(page.get_by_label("Verdict")).to_contain_text("clicked_cover")
    page.goto((folder / "report.html").as_uri())
    page.locator(".episode-row").get_by_text("cookie-banner seed 1").click()
    expect(page.get_by_text("Clicked the consent banner").first).to_be_visible()
    assert [fault for fault in faults if not fault.startswith("file:")] == []
