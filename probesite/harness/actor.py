"""Runs one tool call, reads the page after it, and keeps a retry from repeating a side effect."""

import json
from dataclasses import replace

from playwright.sync_api import Error

from probesite.harness.page import Control, ToolError, View
from probesite.harness.session import Happenings, Session
from probesite.harness.tools import Tool
from probesite.harness.trace import Action, Trace
from probesite.harness.verify import confirmation, led_to_a_sign_in

_LINES_TRACED = 6


class Actor:
    def __init__(self, session: Session, trace: Trace) -> None:
        self.failed = False
        """The last action was not taken."""
        self._session, self._trace = session, trace
        self._locked: list[Action] = []

    def act(self, tool: Tool) -> str:
        """What the model is told."""
        session, arguments = self._session, tool.model_dump(exclude_defaults=True)
        control = next((each for each in session.view.controls if each.ref == arguments.get("ref")), None)
        planned = Action(tool.name(), arguments, control, session.view, session.view)
        described = {**arguments, "control": control.name} if control else arguments
        self._trace.note("action", f"{planned.tool} {json.dumps(described, ensure_ascii=False)}", check=tool.only_looks)
        if any(_is_the_same(planned, earlier) for earlier in self._locked):
            self.failed, refusal = True, "Not done: that was already sent once, and may have taken effect."
            self._trace.note("error", refusal)
            return f"Error: {refusal}\n\n{session.view.text()}"
        session.happened = happened = Happenings()
        try:
            said, self.failed = tool.run(session), False
        except (ToolError, Error) as error:
            said, self.failed = str(error).split("\n")[0], True
        after = session.look()
        taken = {"after": after, "wrote": happened.wrote, "failed_with": happened.failed_with}
        self._trace.actions.append(replace(planned, error=said if self.failed else None, **taken))  # type: ignore[arg-type]
        new = after.new_since(planned.before)
        unchanged = planned.commits and not (self.failed or new or happened.news)
        told = " ".join([said, *happened.news, *(["Nothing new is on the page."] if unchanged else [])])
        self._trace.note(
            "error" if self.failed else "observation", "\n".join([told, *(after.quoted_notices or new)[:_LINES_TRACED]])
        )
        return "\n".join([("Error: " if self.failed else "") + told, "", tool.shown(session)])

    def lock_side_effects(self, *, spare_the_last: bool) -> None:
        """Whatever sent a request may not be done again, unless the page showed that it came to nothing."""
        commits = [action for action in self._trace.actions if action.commits]
        last = commits[-1] if commits and spare_the_last else None
        # A form that a sign-in cut short has to be gone through again, from its start.
        restart = max((place for place, action in enumerate(commits) if led_to_a_sign_in(action)), default=-1)
        self._locked = [
            action
            for place, action in enumerate(commits)
            if action.wrote
            and (place > restart or confirmation(action))
            and not (last and _is_the_same(action, last) and not (action is not last and confirmation(action)))
        ]


def _is_the_same(one: Action, other: Action) -> bool:
    """Enter and a button can send the same form, so on one page Enter counts as any of its buttons."""
    if not (one.commits and other.commits):
        return False
    if one.control is None or other.control is None:
        return _place(one.before) == _place(other.before)
    return one.control.name == other.control.name and _item(one.control) == _item(other.control)


def _place(view: View) -> str:
    return view.url.partition("#")[0].partition("?")[0]


def _item(control: Control) -> str:
    """How its row or form begins. The rest may have gained a count or a message since."""
    return "".join(letter for letter in control.context if not letter.isdigit()).strip()[:30]
