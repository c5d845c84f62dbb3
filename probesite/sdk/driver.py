"""The hands that a probe's solution is written for. `reference` uses them with care and `naive` without."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from probesite.core.task import Credentials
from probesite.sdk.view import View


@dataclass(frozen=True)
class File:
    name: str
    body: bytes


class Driver(Protocol):
    """Operates the browser for `Probe.solve`. It finds things as a person does, by the words on the page.

    It looks through frames and shadow roots. `name` and `label` are whole accessible names. Where several controls
    share one, `near` is text from the card, row or section that holds the right one. The `reference` agent's driver is
    careful, and the `naive` agent's is careless.
    """

    is_careful: bool
    """Whether it heeds what the page shows. `naive` does not."""

    def look(self) -> View:
        """Read the whole page at once."""

    def reload(self) -> None:
        """Ask for the page's address again. Unlike a browser's own button, it never sends a form twice."""

    def pause(self) -> None:
        """Let a moment pass."""

    def click(self, name: str, *, near: str | None = None, role: str = "button") -> None:
        """Click a button, or a `link`, `radio` or `checkbox`, and let the page answer."""

    def submit(self, name: str, *, near: str | None = None) -> None:
        """Click the button that commits the task. A careless driver clicks again unless it is plainly thanked."""

    def dismiss(self, name: str) -> None:
        """Click this button if it is there, to clear the way. A careless driver does not look."""

    def fill(self, label: str, value: str, *, near: str | None = None) -> None:
        """Replace the text in a field."""

    def select(self, label: str, option: str, *, near: str | None = None) -> None:
        """Choose an option of a drop-down list by its text."""

    def is_enabled(self, name: str, *, near: str | None = None) -> bool:
        """Whether a button can be pressed. A careless driver assumes so."""

    def read(self, role: str) -> list[str]:
        """The text of each visible element with this ARIA role, such as `alert`, `status`, `article` or `row`."""

    def sees(self, name: str, *, near: str | None = None, role: str = "button") -> bool:
        """Whether it is on the page now, in view or not. A careless driver does not look, and says no."""

    def hover(self, name: str, *, near: str | None = None, role: str = "button") -> None:
        """Rest the pointer on it, long enough for a tooltip."""

    def drag_aside(self, name: str) -> None:
        """Drag this handle to the far side of the window."""

    def drag(self, name: str, *, onto: str, near: str | None = None) -> None:
        """Drag one button onto another."""

    def focus(self, name: str, *, near: str | None = None, role: str = "button") -> None:
        """Give it the keyboard's focus."""

    def wait_for(self, name: str) -> None:
        """Wait, as long as it takes, until this button is there and enabled. A careless driver gives up."""

    def type(self, label: str, text: str, *, near: str | None = None) -> None:
        """Replace a field's text key by key. A careless driver sets the value by script, so that no event fires."""

    def is_checked(self, name: str, *, near: str | None = None) -> bool:
        """Whether a checkbox is ticked. A careless driver assumes not."""

    def scroll(self, name: str, *, heights: float) -> bool:
        """Move a region down by so many of its heights, and say whether it moved. A careless driver does not."""

    def confirm(self, name: str, agree: Callable[[str], bool], *, near: str | None = None) -> str:
        """Click a button that opens a native dialog, answer by its text, and give the text. The careless agree."""

    def follow(self, name: str, *, near: str | None = None, role: str = "link") -> None:
        """Click it, and go on in the tab that it opens, if it opens one. A careless driver stays where it was."""

    def download(self, name: str, *, near: str | None = None, role: str = "link") -> File:
        """Click it, and keep the file that it sends."""

    def upload(self, name: str, file: File, *, near: str | None = None) -> None:
        """Click a button that opens the file chooser, and choose this file."""

    def account(self) -> Credentials:
        """The sign-in that came with the task. A careless driver does not know of one."""

    def point_at(self, selector: str, *, click: bool) -> None:
        """Click or hover over what a CSS selector finds. Only a user's saved page is known in that way."""

    def fill_at(self, selector: str, text: str) -> None:
        """Replace the text in the field that a CSS selector finds."""

    def select_at(self, selector: str, option: str) -> None:
        """Choose an option, by its text or its value, in the drop-down list that a CSS selector finds."""

    def scroll_to(self, place: str | int) -> None:
        """Bring what a CSS selector finds into view, or turn the wheel by so many pixels. The careless do not."""

    def press(self, keys: str) -> None:
        """Press a key, such as `Enter` or `Shift+Tab`, wherever the focus is."""

    def finds(self, selector: str, *, within: str | None = None) -> bool:
        """Whether a CSS selector finds something now, and if `within` is given, in what that one finds."""

    def shows(self, text: str, *, wait: bool = False) -> bool:
        """Whether a saved page shows this text. With `wait`, it gets some seconds to."""

    def wait_until_gone(self, name: str, *, role: str) -> None:
        """Wait, as long as it takes, until it has left the page. A careless driver does not wait."""
