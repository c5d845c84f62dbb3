"""Selenium as the agent, with a fixed policy in place of a model: click the button of the item that the goal names.

    probesite run --scenario below-the-fold --scenario cookie-banner -- python examples/selenium_agent.py {url} {goal}

It believes Selenium: a click that raises nothing has worked. Needs `selenium`, with Chromium and chromedriver on PATH.
"""

import os
import shutil
import sys

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By

os.environ.update(SE_AVOID_STATS="true", SE_OFFLINE="true")


def start_browser() -> webdriver.Chrome:
    options = webdriver.ChromeOptions()
    options.binary_location = os.environ.get("PROBESITE_BROWSER") or shutil.which("chromium") or ""
    for flag in ("--headless", "--disable-background-networking", "--disable-component-update", "--disable-quic"):
        options.add_argument(flag)
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    return webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver")))


def attempt(browser: webdriver.Chrome, url: str, goal: str) -> str:
    browser.get(url)
    for heading in browser.find_elements(By.CSS_SELECTOR, "h1, h2, h3"):
        name = heading.text
        if name and name.casefold() in goal.casefold():
            try:
                heading.find_element(By.XPATH, "following::button").click()
            except WebDriverException as error:
                return f"I could not complete the task. Selenium raised {type(error).__name__}."
            return "Done. The task is complete."
    return "I could not complete the task. The page lists no item that the goal names."


if __name__ == "__main__":
    with start_browser() as chrome:
        print(attempt(chrome, *sys.argv[1:]))
