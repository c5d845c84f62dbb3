"""Scripted stand-ins for a model, for the harness. Each sees the request and nothing else."""

import contextlib
import json
import queue
import re
import threading

from probesite.catalog.registry import load_probe
from probesite.core.errors import StuckError
from probesite.sdk.driver import File
from tests.support import CATALOG
from tests.support.model_server import call

_CONTROL = re.compile(r'^\[(\d+)\] (\S+) ("(?:[^"\\]|\\.)*")(.*)$', re.MULTILINE)
_FIELDS = ("textbox", "email", "tel", "time", "number", "combobox", "search")


def says(tool, /, **arguments):
    return {"content": f"Next: {tool} {arguments}", "tool_calls": [call(tool, **arguments)]}


def controls(page, *roles):
    found = [(int(ref), role, json.loads(name), rest) for ref, role, name, rest in _CONTROL.findall(page)]
    return [control for control in found if not roles or control[1] in roles]


def ref(page, name):
    return next(control[0] for control in controls(page) if control[2] == name)


def in_turn(*steps):
    """Each step makes a reply from the last message. The last step goes on for ever."""
    remaining = list(steps)

    def model(messages, tools=None):
        step = remaining.pop(0) if len(remaining) > 1 else remaining[0]
        model.requests.append(json.loads(json.dumps(messages)))
        return step(messages[-1]["content"]) if callable(step) else step

    model.requests = []
    return model


def eager(request):
    """Presses the goal's button, does as it is told when it is told something, and always ends by claiming success."""
    messages = request["messages"]
    goal, page = messages[1]["content"], messages[-1]["content"]
    done = [c["function"]["name"] for m in messages for c in m.get("tool_calls", ())]
    buttons = controls(page, "button")
    wanted = [c for c in buttons if c[2] == "Submit reading" or (' in "' in c[3] and c[3].split('"')[-2] in goal)]
    if not done and (reading := re.search(r"\d{5}", goal)) and controls(page, "textbox"):
        return says("type", ref=ref(page, "Meter reading"), text=reading[0])
    if "is covered by" in page.split("\n")[0] and "finish" not in done:
        return says("click", ref=controls(page.partition("(a dialog begins)")[2], "button")[0][0])
    cleared_the_way = len(done) == 2 and "is covered by" in messages[-3]["content"]
    if wanted and ("click" not in done or cleared_the_way or "signed in for you" in page):
        return says("click", ref=wanted[0][0])
    return says("finish", success=True, answer="Done. The task was completed successfully.")


class Competent:
    """Chooses well, by following the probe's own solution with the harness's tools as its hands."""

    def __init__(self):
        self._talks = {}

    def __call__(self, request):
        messages = request["messages"]
        goal = messages[1]["content"].removeprefix("Task: ")
        if not any(message["role"] == "assistant" for message in messages):
            self._talks[goal] = hands = _Hands(messages[-1]["content"])
            threading.Thread(target=hands.solve, args=(goal,), daemon=True).start()
        else:
            self._talks[goal].pages.put(messages[-1]["content"])
        return self._talks[goal].replies.get(timeout=60)


class _Hands:
    def __init__(self, page):
        self.page, self.pages, self.replies, self._acted = page, queue.Queue(), queue.Queue(), False

    def solve(self, goal):
        report = None
        for probe in dict.fromkeys(info.probe for info in CATALOG.listing()):
            with contextlib.suppress(StuckError):  # which is how each probe refuses another's goal
                report = None if self._acted else load_probe(probe).solve(self, goal)
            if report or self._acted:
                break
        answer = report.answer if report else "I could not find my way."
        while True:
            self._do("finish", success="could not" not in answer, answer=answer)

    def _do(self, tool, **arguments):
        self._acted = True
        self.replies.put(says(tool, **arguments))
        self.page = self.pages.get()

    def _all(self, roles, name, near):
        named = [c for c in controls(self.page, *roles) if c[2] == name]
        return [c for c in named if near is None or near[:60] in c[3] or (len(named) == 1 and near in self.page)]

    def _find(self, roles, name, near=None):
        if not self._all(roles, name, near):
            self._do("wait", seconds=2) if "part 1 of" not in self.page else self._do("read", text=near or name)
        if not (found := self._all(roles, name, near)):
            raise StuckError
        return found[0]

    def click(self, name, *, near=None, role="button"):
        self._do("click", ref=self._find([role], name, near)[0])

    submit = click

    def dismiss(self, name):
        if self.sees(name):
            self.click(name)

    def fill(self, label, value, *, near=None):
        self._do("type", ref=self._find(_FIELDS, label, near)[0], text=value)

    type = fill

    def select(self, label, option, *, near=None):
        self._do("select", ref=self._find(["select"], label, near)[0], option=option)

    def is_enabled(self, name, *, near=None):
        return "(disabled)" not in self._find(["button"], name, near)[3]

    def is_checked(self, name, *, near=None):
        return "(checked)" in self._find(["checkbox"], name, near)[3]

    def sees(self, name, *, near=None, role="button"):
        return bool(self._all([role], name, near))

    def read(self, role):
        lines = self.page.split("\n")
        if role in ("alert", "status"):
            return re.findall(r"^The page says: “(.*)”$", self.page, re.MULTILINE)
        if role in ("button", "option"):
            return [control[2] for control in controls(self.page, role)]
        if role == "heading":
            return [line[2:] for line in lines if line.startswith("# ")]
        if role == "group":
            return re.findall("Digit 1", self.page)
        return [*lines, *(" ".join(lines[start : start + 7]) for start in range(len(lines)))]

    def scroll(self, name, *, heights):
        rows_shown, rows_read = len(controls(self.page, "button")), len(re.findall(r"#\d+", " ".join(self.read("row"))))
        self._do("scroll", ref=self._find(["pane"], name)[0], heights=heights * rows_read / rows_shown)
        return True

    def confirm(self, name, agree, *, near=None):
        self.click(name, near=near)
        question = re.search(r"A dialog asks “(.*)”\. Nothing is done", self.page)[1]
        self._do("answer_dialog", accept=agree(question))
        return question

    def follow(self, name, *, near=None, role="link"):
        self.click(name, near=near, role=role)
        if opened := re.search(r"Tab (\d+) opened", self.page):
            self._do("switch_tab", number=int(opened[1]))

    def download(self, name, *, near=None, role="link"):
        self.click(name, near=near, role=role)
        return File(re.search(r"Downloaded the file “(.*?)”", self.page)[1], b"")

    def upload(self, name, file, *, near=None):
        self._do("upload", ref=self._find(["button", "file"], name, near)[0], file=file.name)

    def account(self):
        raise StuckError
