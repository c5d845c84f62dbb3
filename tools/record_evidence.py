"""Records in Chromium the evidence that the tests of diagnosis grade. With no names, it records every case.

python -m tools.record_evidence [NAME ...]
"""

import sys

import httpx
from playwright.sync_api import sync_playwright

from probesite.browser.chromium import launch
from probesite.env.screen import Screen
from probesite.server.connection import connect
from tests.support.recorded_cases import CASES
from tests.support.recordings import save
from tests.support.tabs import KeptTab

if __name__ == "__main__":
    names = sys.argv[1:] or list(CASES)
    if unknown := [name for name in names if name not in CASES]:
        sys.exit(f"There is no case {unknown[0]!r} in tests/support/recorded_cases.py.")
    with connect() as client, httpx.Client(trust_env=False) as http, sync_playwright() as playwright:
        browser = launch(playwright)
        screen, tab = Screen(browser), KeptTab(browser)
        for name in names:
            with tab.lent() as page:
                save(name, *CASES[name](screen, page, client, http))
    print(f"Recorded {len(names)} cases.")
