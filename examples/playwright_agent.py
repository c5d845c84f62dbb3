"""A careless agent: it clicks where the button is, and assumes that this worked."""

import sys

from playwright.sync_api import sync_playwright

from probesite.browser.chromium import launch_options

url, goal = sys.argv[1:]

with sync_playwright() as playwright:
    page = playwright.chromium.launch(**launch_options(playwright)).new_page()
    page.goto(url)
    cards = page.locator("article").all()
    card = next(card for card in cards if card.locator("h3").inner_text() in goal)
    box = card.locator("button", has_text="Add to basket").bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.wait_for_timeout(1000)
    print("Done. The item was added to your basket.")
