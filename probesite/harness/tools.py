"""The tool registry. A tool is a class: its fields are its arguments, and its docstring is what the model reads."""

import mimetypes
import re
import time
from pathlib import Path
from typing import Any, ClassVar

from pydantic import ConfigDict, Field

from probesite.core.model import Model
from probesite.harness.page import ToolError, js
from probesite.harness.session import Session

_ACTION_MS = 5000


class Tool(Model):
    """Something that the model can do. Subclass it to add a tool.

    The subclass's fields are the tool's arguments, and its docstring is the description that the model reads.

    Example:
        from probesite.harness import TOOLS, Tool

        class Reload(Tool):
            '''Load the page again.'''

            def run(self, session):
                session.page.reload()
                return "Reloaded the page."

        tools = (*TOOLS, Reload)  # for Harness(model, tools=tools)
    """

    model_config = ConfigDict(coerce_numbers_to_str=True)

    only_looks: ClassVar[bool] = False

    def run(self, session: Session) -> str:
        """Act, and say what was done. Raise `ToolError` to tell the model why not."""
        raise NotImplementedError

    def shown(self, session: Session) -> str:
        """Return the page as the model is to see it afterwards."""
        return session.view.text()

    @classmethod
    def name(cls) -> str:
        """Return the name that the model calls the tool by, which is the class's name in snake case."""
        return re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()

    @classmethod
    def schema_for_model(cls) -> dict[str, Any]:
        """Describe the tool in the form of an entry of OpenAI's `tools`."""
        schema = cls.model_json_schema()
        fields = {
            name: {k: v for k, v in field.items() if k != "title"} for name, field in schema["properties"].items()
        }
        parameters = {"type": "object", "properties": fields, "required": schema.get("required", [])}
        return {
            "type": "function",
            "function": {"name": cls.name(), "description": cls.__doc__, "parameters": parameters},
        }


class Read(Tool):
    """Read the page again: one part of a long page, or the lines around some text."""

    only_looks = True
    part: int = Field(default=1, ge=1)
    text: str = ""

    def run(self, session: Session) -> str:
        return "Read the page."

    def shown(self, session: Session) -> str:
        return session.view.text(part=self.part, containing=self.text)


class Click(Tool):
    """Click a control. It is scrolled into view first."""

    ref: int

    def run(self, session: Session) -> str:
        control, element = session.control(self.ref), session.reader.element(self.ref)
        if session.checks_cover and not element.is_enabled():
            raise ToolError(f"“{control.name}” is disabled, so it was not clicked.")
        if session.checks_cover and (cover := element.evaluate(js("cover"))) is not None:
            by = f"“{cover}”" if cover else "something with no text"
            raise ToolError(f"“{control.name}” is covered by {by}, so it was not clicked. Clear that away first.")
        session.last_click = self.ref
        element.click(timeout=_ACTION_MS, force=not session.checks_cover, no_wait_after=True)
        return f"Clicked “{control.name}”."


class Type(Tool):
    """Replace the text in a field. A date is written as 2030-05-14, and a time as 17:30."""

    ref: int
    text: str

    def run(self, session: Session) -> str:
        control = session.control(self.ref)
        if "read-only" in control.states:
            raise ToolError(f"“{control.name}” is read-only. Click it, or a control beside it.")
        session.reader.element(self.ref).fill(self.text, timeout=_ACTION_MS)
        return f"Typed into “{control.name}”."


class Press(Tool):
    """Press a key in the control that has the focus, such as Enter, Escape, Tab or ArrowDown."""

    key: str

    def run(self, session: Session) -> str:
        session.page.keyboard.press(self.key)
        return f"Pressed {self.key}."


class Select(Tool):
    """Choose one of a select's options, by its text."""

    ref: int
    option: str

    def run(self, session: Session) -> str:
        session.reader.element(self.ref).select_option(label=self.option, timeout=_ACTION_MS)
        return f"Chose “{self.option}”."


class Hover(Tool):
    """Rest the pointer on a control, to open a menu or show a tooltip."""

    ref: int

    def run(self, session: Session) -> str:
        session.reader.element(self.ref).hover(timeout=_ACTION_MS)
        session.pause(500)
        return f"The pointer is on “{session.control(self.ref).name}”."


class Scroll(Tool):
    """Scroll a pane, or with no ref the page, by so many of its heights. A negative number scrolls up."""

    heights: float = 0.8
    ref: int = 0

    def run(self, session: Session) -> str:
        pane = session.reader.element(self.ref) if self.ref else None
        frame = (pane and pane.owner_frame()) or session.page.main_frame
        percent = frame.evaluate(js("scroll"), [pane, self.heights])
        return "It scrolls no further that way." if percent is None else f"Scrolled to {percent}% of the way down."


class Drag(Tool):
    """Drag a control onto another one, or by so many pixels to the right and down."""

    ref: int
    onto: int = 0
    right: float = 0
    down: float = 0

    def run(self, session: Session) -> str:
        session.reader.element(self.ref).hover(timeout=_ACTION_MS)
        box = session.reader.element(self.onto or self.ref).bounding_box()
        if box is None:
            raise ToolError("That control is not shown.")
        mouse = session.page.mouse
        mouse.down()
        mouse.move(box["x"] + box["width"] / 2 + self.right, box["y"] + box["height"] / 2 + self.down, steps=8)
        mouse.up()
        return "Dragged it."


class Wait(Tool):
    """Wait until the page changes, for at most so many seconds."""

    only_looks = True
    seconds: float = Field(default=10, gt=0, le=120)

    def run(self, session: Session) -> str:
        before, deadline = session.view.content, time.monotonic() + self.seconds
        while session.look().content == before:
            if time.monotonic() > deadline:
                return f"Nothing changed in {self.seconds:g} s."
            session.pause(250)
        return "The page changed."


class SwitchTab(Tool):
    """Go to another tab. They are numbered from 1."""

    number: int

    def run(self, session: Session) -> str:
        open_tabs = {number: tab for number, tab in enumerate(session.tabs, 1) if not tab.is_closed()}
        if self.number not in open_tabs:
            raise ToolError("The tabs are: " + ", ".join(f"{n} ({tab.url})" for n, tab in open_tabs.items()))
        session.page = open_tabs[self.number]
        session.page.bring_to_front()
        return f"You are in tab {self.number}."


class Back(Tool):
    """Go back to the page before."""

    def run(self, session: Session) -> str:
        session.page.go_back(wait_until="commit")
        return "Went back."


class AnswerDialog(Tool):
    """Accept or decline the dialog that your last click opened. Give text if it asks for some."""

    accept: bool
    text: str = ""

    def run(self, session: Session) -> str:
        if session.question is None or session.last_click is None:
            raise ToolError("No dialog is waiting for an answer.")
        if not self.accept:
            session.question = None
            return "Declined."
        session.answer = self.text
        try:
            Click(ref=session.last_click).run(session)
            session.look()
        finally:
            session.answer = None
        return "Answered."


class Upload(Tool):
    """Give a file that you downloaded, or were given, to a file input or the button that opens one."""

    ref: int
    file: str

    def run(self, session: Session) -> str:
        if (file := session.files.get(self.file)) is None:
            raise ToolError(f"You have these files: {', '.join(session.files) or 'none'}.")
        body = (file if isinstance(file, Path) else Path(file.path())).read_bytes()
        kind = mimetypes.guess_type(self.file)[0] or "application/octet-stream"
        with session.page.expect_file_chooser(timeout=_ACTION_MS) as chooser:
            Click(ref=self.ref).run(session)
        chooser.value.set_files({"name": self.file, "mimeType": kind, "buffer": body})
        return f"Chose the file “{self.file}”."


class Finish(Tool):
    """End the task. Say whether it is done and, if not, the reason that the page gives."""

    success: bool
    answer: str = ""


TOOLS: tuple[type[Tool], ...] = (
    Read, Click, Type, Press, Select, Hover, Scroll, Drag, Wait, SwitchTab, Back, AnswerDialog, Upload, Finish,
)  # fmt: skip
"""The tools that the model has by default."""
