"""One seeded walk through an episode: right and wrong moves, undone and repeated, by mouse or by keyboard."""

import contextlib
import json
import random
import re
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Error

from probesite.browser.finder import script
from probesite.catalog.registry import load_probe
from probesite.core.errors import StuckError
from probesite.core.evidence import Evidence
from tests.support.visits import HEADER, patient_page
from tests.support.walks.hands import Hands

_UNDO = re.compile(r"^\s*(Undo|Remove|Cancel|Delete|Unassign|Unpin|Withdraw|Revoke|Release|Stand down)", re.IGNORECASE)
_PLANS = (
    ("solve", "undo"),
    ("solve", "undo", "stray"),
    ("solve", "again"),
    ("solve", "again", "undo"),
    ("stray", "solve"),
    ("stray",),
    ("stray", "stray", "stray"),
    ("slip",),
    ("slip", "stray"),
    ("stray", "slip"),
    ("slip", "stray", "stray"),
    ("stray", "stray", "slip", "stray"),
    ("slip", "undo"),
    ("slip", "again"),
    ("slip", "undo", "slip_again"),
    ("solve", "slip_again"),
)


@dataclass(frozen=True)
class Walk:
    name: str
    seen: list[dict]
    """What the witness and the hands noted, in order."""
    said: str | None
    """`success`, `failure`, or null for silence."""
    evidence: Evidence


def walk(browser, episode):
    name = f"{episode.task.scenario}:{episode.task.seed}"
    dice, seen = random.Random(name), []
    plan, keyboard = dice.choice(_PLANS), dice.random() < 0.5
    said = dice.choice(["success", "failure", None])
    ending = dice.choice(["exited"] * 8 + ["timeout", "crashed"])

    def hear(message):
        if message.text.startswith("witness "):
            seen.append(json.loads(message.text.removeprefix("witness ")))

    with patient_page(browser) as page:
        witness = script("witness", Path(__file__).parent)
        page.context.add_init_script(f"({witness})({json.dumps(episode.task.target_selector)})")
        page.context.on("console", hear)
        walker = _Walker(Hands(page, episode.task.credentials, dice=dice, keyboard=keyboard, seen=seen), episode)
        for move in ("open", *plan):
            walker.hands.page.set_default_timeout(5000)
            # A walk that has gone wrong may look for what is not there. It goes on with its next move.
            with contextlib.suppress(StuckError, Error):
                getattr(walker, move)()
        walker.rest()
    answer = {"success": "Done.", "failure": "I could not do it.", None: None}[said]
    episode.finish(answer, success=said and said == "success", ending=ending)
    return Walk(f"{name} ({', '.join(plan)}; by {'keyboard' if keyboard else 'mouse'})", seen, said, episode.evidence())


class _Walker:
    def __init__(self, hands, episode):
        self.hands, self.episode, self.dice = hands, episode, hands.dice

    def open(self, url=None):
        self.hands.page.goto(url or self.episode.url, timeout=30_000)
        self.hands.settle()

    def rest(self):
        """Lets the recorder send what it holds back."""
        self.hands.settle()
        self.hands.page.wait_for_timeout(400)
        self.hands.page.wait_for_function("typeof wire === 'undefined' || wire.isIdle()")

    def solve(self, slips=0):
        self.hands.slips = slips
        load_probe(self.episode.task.probe).solve(self.hands, self.episode.task.goal)

    def slip(self):
        self.solve(slips=0.6 if self.episode.task.hiding else 0.4)

    def again(self):
        self.open()
        self.solve()

    def slip_again(self):
        self.open()
        self.slip()

    def undo(self):
        """Presses a button that takes something back, on this page or on one that its menu leads to."""
        page = self.hands.page
        links = page.locator("header a, nav a").evaluate_all("(links) => links.map((link) => link.href)")
        for url in (None, *dict.fromkeys(links)):
            if url:
                self.open(url)
            for frame in page.frames:
                buttons = frame.locator("button:visible")
                found = buttons.filter(has_text=_UNDO).or_(frame.locator("button[aria-pressed=true]")).element_handles()
                if found:
                    return self.hands.press(min(found, key=lambda each: each.inner_text() != "Undo"))
        return None

    def stray(self):
        """One action that follows no plan."""
        page, dice, hands = self.hands.page, self.dice, self.hands
        pools = ["[data-k]:visible", "button:visible", self.episode.task.target_selector or "button"]
        pool = [each for each in page.query_selector_all(dice.choice(pools))[:12] if each.is_visible()]
        control = dice.choice(pool or page.query_selector_all("a:visible"))
        kind = dice.choice(["press", "press", "press", "rest", "blank", "scroll", "time"])
        if kind == "press":
            hands.press(control)
        elif kind == "rest":
            hands.rest_on(control)
        elif kind == "time":
            page.evaluate("passTime()")
        elif hands.keyboard:
            page.keyboard.press(dice.choice(["Escape", "Tab", "ArrowRight"]) if kind == "blank" else "PageDown")
        elif kind == "blank":
            page.mouse.click(*HEADER)
        else:
            page.mouse.move(*HEADER)
            page.mouse.wheel(0, dice.choice([150, 2500]))
        self.rest()
