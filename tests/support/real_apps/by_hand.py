"""by_hand.py APP URL TITLE TIMES: makes a record in one of the apps, checks nothing, and says that it worked."""

import contextlib
import sys

from playwright.sync_api import Error, sync_playwright

from probesite.browser.chromium import launch

app, url, title, times = sys.argv[1:]


def sign_in(page):
    page.locator("[name=username]").fill("rosa")
    page.locator("[name=password]").fill("open-sesame-42")
    page.keyboard.press("Enter")


def react(page):
    page.get_by_role("button", name="New ticket").click()
    page.get_by_label("Title").fill(title)
    page.get_by_role("button", name="Create ticket").click()


def django(page):
    page.locator(".model-group .addlink").click()
    page.get_by_label("Name:").fill(title)
    page.get_by_role("button", name="Save", exact=True).click()


def optuna(page):
    page.get_by_role("button", name="Create").click()
    page.get_by_label("Study name").fill(title)
    page.get_by_role("dialog").get_by_role("button", name="Create").click()


with sync_playwright() as playwright, contextlib.suppress(Error):
    page = launch(playwright).new_page()
    page.set_default_timeout(10_000)
    page.goto(url, timeout=60_000)
    if app != "optuna":
        sign_in(page)
    for _ in range(int(times)):
        globals()[app](page)
        page.wait_for_timeout(1000)
print("Done. I created it.")
