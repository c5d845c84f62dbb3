"""The hands that a probe's solution is written for. `reference` uses them with care and `naive` without."""

from typing import Protocol


class StuckError(Exception):
    """A step of a solution could not be taken."""


class Driver(Protocol):
    """Finds things as a person does, by the words on the page, through frames and shadow roots.

    `name` and `label` are whole accessible names. Where several controls share one, `near` is text from the card,
    row or section that holds the right one.
    """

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

    def wait_for(self, name: str) -> None:
        """Wait, as long as it takes, until this button is there and enabled. A careless driver gives up."""
