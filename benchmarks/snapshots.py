"""The size of an episode's snapshots, and the time to open a report of 1,000 episodes that have them.

python benchmarks/snapshots.py
"""

import itertools
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

import probesite
from probesite.browser.chromium import launch
from probesite.reports.formats import write_reports
from probesite.reports.report import RunReport
from probesite.reports.summary import summarise
from probesite.store.run_folder import RunFolder

SCENARIOS = ["iframe", "shadow-dom", "cookie-banner", "below-the-fold", "false-negative", "silent-give-up"]
SCENARIOS += ["oscillation", "virtual-list", "hidden-popup", "gauntlet-1", "gauntlet-3", "gauntlet-5"]
EPISODES = 1000
ROUNDS = 5


def enlarged(run: RunFolder, out: Path) -> Path:
    """A run of copies of those episodes, and its report."""
    results, large, episodes = run.read_results(), RunFolder.create(out), []
    for number, episode in zip(range(EPISODES), itertools.cycle(results.episodes)):
        episodes.append(episode.model_copy(update={"seed": number, "folder": f"episodes/{number}"}))
        shutil.copytree(run.path / episode.folder, out / episodes[-1].folder)
    results = summarise(results.manifest.model_copy(update={"planned": EPISODES}), episodes, elapsed_s=1)
    began = time.process_time()
    write_reports(RunReport.of_run(large, results), out)
    print(f"Writing the reports: {time.process_time() - began:.1f} s of CPU")
    return out / "report.html"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        small = Path(scratch, "small")
        probesite.run("reference", scenarios=SCENARIOS, time_scale=0.05, jobs=1, out=small)
        sizes = [file.stat().st_size / 1000 for file in small.glob("episodes/*/steps/snapshots.json.gz")]
        assert len(sizes) == len(SCENARIOS)
        print(f"An episode's snapshots: median {statistics.median(sizes):.0f} kB, largest {max(sizes):.0f} kB")
        report, opening, working = enlarged(RunFolder(small), Path(scratch, "large")), [], []
        with sync_playwright() as playwright, launch(playwright) as browser:
            for _ in range(ROUNDS):
                page, began = browser.new_page(), time.perf_counter()
                devtools = page.context.new_cdp_session(page)
                devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
                page.goto(report.as_uri())
                page.screenshot()
                opening.append(time.perf_counter() - began)
                metrics = devtools.send("Performance.getMetrics")["metrics"]
                working.append(next(each["value"] for each in metrics if each["name"] == "TaskDuration"))
                page.locator("summary.episode-row").first.click()
                page.wait_for_selector(".film-stage[aria-busy=false] iframe")
                page.close()
        print(f"Opening report.html ({report.stat().st_size / 1e6:.1f} MB): {statistics.median(opening):.2f} s")
        print(f"Of that, the page's own thread worked for {statistics.median(working):.2f} s")
