"""Screenshots of scenarios as the reference solver sees them: the first page, and the page after each action.

python tools/screenshots.py OUT_DIR [SCENARIO]... [--seed N] [--set KEY=VALUE] [--viewport WxH] [--twin] [--full-page]
"""

import argparse
import contextlib
import itertools
import tempfile
from pathlib import Path

from playwright.sync_api import ElementHandle, Page, sync_playwright

from probesite.agents.drivers import CarefulDriver
from probesite.browser.chromium import launch
from probesite.catalog.registry import load_probe
from probesite.client import Client
from probesite.core.requests import EpisodeRequest
from probesite.core.scenario_info import choose
from probesite.core.task import Credentials
from probesite.server.hosting import hosting


class Photographer(CarefulDriver):
    def __init__(self, page: Page, stem: Path, account: Credentials | None, *, full_page: bool) -> None:
        super().__init__(page, credentials=account)
        self._paths = (f"{stem}-{number}.png" for number in itertools.count())
        self._full_page = full_page

    def shoot(self) -> None:
        self._page.screenshot(path=next(self._paths), full_page=self._full_page)

    def hover(self, name: str, *, near: str | None = None, role: str = "button") -> None:
        super().hover(name, near=near, role=role)
        self.shoot()

    def drag_aside(self, name: str) -> None:
        super().drag_aside(name)
        self.shoot()

    def _press(self, element: ElementHandle) -> None:
        super()._press(element)
        self.shoot()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("scenarios", nargs="*")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--viewport", default="1280x720")
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE")
    parser.add_argument("--twin", action="store_true")
    parser.add_argument("--full-page", action="store_true")
    args = parser.parse_args()
    width, height = map(int, args.viewport.split("x"))
    with (
        tempfile.TemporaryDirectory() as scratch,
        hosting(Path(scratch, "store.db")) as server,
        contextlib.closing(Client(server.control_url, server.token)) as client,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        for info in choose(client.scenarios(), suite=None if args.scenarios else "all", ids=args.scenarios):
            options = dict(setting.split("=") for setting in args.set)
            request = EpisodeRequest(scenario=info.id, seed=args.seed, twin=args.twin, time_scale=0.3, options=options)
            episode = client.start(request)
            with browser.new_page(viewport={"width": width, "height": height}) as page:
                page.goto(episode.url)
                driver = Photographer(page, args.out / info.id, episode.credentials, full_page=args.full_page)
                driver.shoot()
                report = load_probe(info.probe).solve(driver, episode.goal)
            print(f"{info.id}\n  goal: {episode.goal}\n  answer: {report.answer}")


if __name__ == "__main__":
    main()
