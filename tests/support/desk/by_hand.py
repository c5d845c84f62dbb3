"""Creates a ticket as a person would, in a browser of its own."""

import os
import sys

from playwright.sync_api import sync_playwright

from probesite.browser.chromium import launch

with sync_playwright() as playwright:
    page = launch(playwright).new_page()
    page.goto(os.environ["PROBESITE_URL"])
    page.get_by_label("Name").fill("rosa")
    page.get_by_label("Password").press_sequentially(os.environ["TYPED_PASSWORD"])
    page.keyboard.press("Enter")
    page.get_by_role("link", name="New ticket").click()
    page.get_by_label("Title").press_sequentially("Printer jam")
    page.get_by_label("Priority").select_option("Urgent")
    page.get_by_role("button", name="Create").click()
    page.get_by_text("Created.").wait_for()
    print("Signed in with", os.environ["TYPED_PASSWORD"], file=sys.stderr)  # as a debugging agent might
    print("Done. I created the ticket.")
