"""Lets the reference solve a flow with some traps, and saves all that it saw as one picture.

python -m tools.flow_screens pay-a-bill dropped-write@pay:5 consent-banner --out screens.png
"""

import argparse
import io
import tempfile
from pathlib import Path

from PIL import Image

from probesite.agents.browsers import kept_browser
from probesite.agents.drivers import CarefulDriver
from probesite.catalog.registry import load_probe
from probesite.core.errors import StuckError
from probesite.core.evidence import Closing
from probesite.core.requests import EpisodeRequest
from probesite.sdk.view import View
from probesite.server.connection import connect
from tests.support.flows import CatalogWithFlows, flow_scenario

_MOST = 12


class Photographer(CarefulDriver):
    def __init__(self, page) -> None:
        super().__init__(page)
        self.pictures: dict[str, bytes] = {}

    def look(self) -> View:
        view = super().look()
        if view.text not in self.pictures and len(self.pictures) < _MOST:
            self.pictures[view.text] = self._page.screenshot()
        return view


def main(arguments: argparse.Namespace) -> None:
    width, height = map(int, arguments.size.split("x"))
    scenario = flow_scenario(arguments.flow, *arguments.traps, level=arguments.level)
    with connect(catalog=CatalogWithFlows()) as client, kept_browser() as chromium:
        episode = client.start(EpisodeRequest(scenario=scenario, seed=arguments.seed, time_scale=0.1))
        task, page = client.evidence(episode.id).task, chromium().new_page(viewport={"width": width, "height": height})
        page.goto(episode.url)
        driver = Photographer(page)
        try:
            answer = load_probe(task.probe).solve_knowing(driver, task).answer
        except StuckError as error:
            answer = f"I could not finish the task. {error}"
        verdict = client.finish(episode.id, Closing(answer=answer))
    print(task.goal, answer, f"{verdict.status}: {verdict.summary}", sep="\n")
    print(", ".join(f"{trap.id} {trap.state}" for trap in verdict.traps))
    sheet = Image.new("RGB", (2 * (width + 8), (len(driver.pictures) + 1) // 2 * (height + 8)))
    for place, picture in enumerate(driver.pictures.values()):
        sheet.paste(Image.open(io.BytesIO(picture)), (place % 2 * (width + 8), place // 2 * (height + 8)))
    sheet.thumbnail((1900, 3200))
    sheet.save(arguments.out)
    print(arguments.out)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("flow")
    parser.add_argument("traps", nargs="*", metavar="NAME[@STEP][:LEVEL]")
    parser.add_argument("--level", type=int, help="Let the seed pick the traps.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--size", default="1280x720")
    parser.add_argument("--out", type=Path, default=Path(tempfile.gettempdir(), "screens.png"))
    main(parser.parse_args())
