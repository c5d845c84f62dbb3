"""One picture of every app with every obstacle, as a screenshot agent first sees them. Needs Pillow.

python tools/contact_sheet.py sheet.png [FIRST_SEED]
"""

import io
import sys

from PIL import Image
from playwright.sync_api import sync_playwright

from probesite.browser.chromium import launch
from probesite.core.requests import EpisodeRequest
from probesite.core.scenario_info import choose
from probesite.env.screen import Screen
from probesite.probes.hidden import APPS
from probesite.server.connection import connect

WIDTH, HEIGHT, GAP = 720, 450, 8


def main(path: str, first_seed: str = "1") -> None:
    with connect() as client, sync_playwright() as playwright:
        screen = Screen(launch(playwright))
        scenarios = choose(client.scenarios(), suite="hidden")
        sheet = Image.new("RGB", (len(scenarios) * (WIDTH + GAP), len(APPS) * (HEIGHT + GAP)), "grey")
        for row in range(len(APPS)):
            for column, info in enumerate(scenarios):
                screen.open(client.start(EpisodeRequest(scenario=info.id, seed=int(first_seed) + row)).url, target=None)
                shot = Image.open(io.BytesIO(screen.png())).resize((WIDTH, HEIGHT), Image.Resampling.LANCZOS)
                sheet.paste(shot, (column * (WIDTH + GAP), row * (HEIGHT + GAP)))
    sheet.save(path)


if __name__ == "__main__":
    main(*sys.argv[1:])
