"""A page load through the proxy against the same load from the app itself, on the three apps of `make test-apps`.

python -m benchmarks.proxy

A load lasts until the page has drawn its form or its button. Each is in a new browser context, so nothing is cached.
"""

import statistics
import tempfile
import time
from pathlib import Path

import httpx
import yaml
from playwright.sync_api import Browser, sync_playwright

from benchmarks.serving import process
from probesite.browser.chromium import launch
from tests.support import real_apps

LOADS = 11
APPS = {
    real_apps.react: "#password",
    real_apps.django: "#id_password",
    real_apps.optuna: "[data-testid=AddBoxIcon], main button",
}


def load(browser: Browser, url: str, ready: str) -> float:
    with browser.new_context() as context:
        page = context.new_page()
        began = time.perf_counter()
        page.goto(url)
        page.wait_for_function("(selector) => document.querySelector(selector)", arg=ready)
        return time.perf_counter() - began


def measure(browser: Browser, app: real_apps.RealApp, ready: str, folder: Path) -> None:
    (folder / "task.yaml").write_text(yaml.safe_dump({"site": app.url, "goal": "Look.", "expect": [{"path": "/x"}]}))
    serve = ["-m", "probesite", "serve", "--port=0", "--control-port=0", f"--db={folder}/db"]
    with process([*serve, f"--scenarios-dir={folder}", "--ready-file"]) as server:
        token = {"Authorization": f"Bearer {server['token']}"}
        started = httpx.post(f"{server['control_url']}/api/episodes", json={"scenario": "task"}, headers=token)
        pairs = [(load(browser, app.url, ready), load(browser, started.json()["url"], ready)) for _ in range(LOADS + 1)]
    direct, proxied = (statistics.median(side) * 1000 for side in zip(*pairs[1:], strict=True))
    print(f"{app.name}: {proxied:.0f} ms against {direct:.0f} ms, {proxied / direct:.2f} times (aim: 1.3)")


if __name__ == "__main__":
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for start, ready in APPS.items():
            with tempfile.TemporaryDirectory() as folder, start(Path(folder)) as app:
                measure(browser, app, ready, Path(folder))
