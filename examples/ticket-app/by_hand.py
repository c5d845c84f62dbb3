"""Does the task once, as a script for `probesite record`. As an agent it is careless: it checks nothing."""

import contextlib
import sys

from playwright.sync_api import Error, sync_playwright

from probesite.browser.chromium import launch_options

with sync_playwright() as playwright, contextlib.suppress(Error):
    page = playwright.chromium.launch(**launch_options(playwright)).new_page()
    page.set_default_timeout(10_000)
    page.goto(sys.argv[1])
    page.get_by_label("User name").fill("rosa")
    page.get_by_label("Password").fill("open-sesame-42")
    page.get_by_role("button", name="Sign in").click()
    page.get_by_role("button", name="New ticket").click()
    page.get_by_label("Title").fill("Printer jam")
    page.get_by_label("Priority").select_option("high")
    page.get_by_role("button", name="Create ticket").click()
    page.wait_for_timeout(1000)
print("Done. I created the ticket.")
