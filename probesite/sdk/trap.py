"""The base of every trap. A trap knows no app: it sees requests and responses, and the step that it is placed on."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, TypeVar

from bs4 import BeautifulSoup

from probesite.core.dice import Dice
from probesite.core.evidence import Effect
from probesite.core.flow import FlowStep, Risk
from probesite.core.model import Model
from probesite.core.task import Impossible
from probesite.sdk.exchange import Exchange, Response
from probesite.sdk.templating import templates
from probesite.sdk.view import Item, View

if TYPE_CHECKING:
    from probesite.sdk.solver import Entry, Press, Solver

Layer = Literal["page", "reply", "write", "session"]
"""Outermost to innermost. A request passes them in this order, and its response in the reverse one."""
TrapKind = Literal["interrupting", "checking", "stopping", "reading", "reaching"]
T = TypeVar("T")


class TrapParams(Model):
    """What the seed chose for one trap. Subclass it to add fields, which must be plain JSON."""


P = TypeVar("P", bound=TrapParams)


def by_level(level: int, mild: T, middling: T, subtle: T) -> T:
    """Pick the form of a trap for its level: mild at 1 and 2, middling at 3, and subtle at 4 and 5."""
    return mild if level <= 2 else middling if level == 3 else subtle


@dataclass(frozen=True)
class Placed(Generic[P]):
    """A trap's place in one task: its step, its level and its parameters."""

    id: str
    step: FlowStep
    level: int
    params: P
    path: str
    """An opaque path for the trap's own requests, such as the answer to a banner."""

    def is_step_request(self, exchange: Exchange) -> bool:
        """Whether this is the request that completes the step."""
        return self.step.request.matches(exchange.method, exchange.path, exchange.form)

    def is_own_request(self, exchange: Exchange) -> bool:
        """Whether this request is to the trap's own path."""
        return exchange.path == self.path

    def shows_step(self, exchange: Exchange, response: Response) -> bool:
        """Whether the response is the step's page, asked for or shown again with an error."""
        return response.is_html and self.step.is_shown_at(exchange.path) and response.status != 404

    def effects(self, exchange: Exchange, effect_type: str | None = None) -> list[Effect]:
        """The earlier effects that this trap made or acted on. They are all the state that it has."""
        return [e for e in exchange.effects if self.id in e.traps and effect_type in (None, e.type)]

    def step_effects(self, exchange: Exchange) -> list[Effect]:
        """The earlier effects of the step's request, accepted or not, whichever trap had a hand in them."""
        return [effect for effect in exchange.effects if effect.type == self.step.effect]

    def is_first_change(self, exchange: Exchange, response: Response) -> bool:
        """Whether the app has just accepted the step's request, and never did before."""
        is_made = self.is_step_request(exchange) and response.made_a_change
        return is_made and not any(effect.accepted for effect in self.step_effects(exchange))

    def render(self, template: str, exchange: Exchange, /, **context: Any) -> str:
        """Render a template, which gets `params`, `level`, `action` (the trap's path), `static` and `time_scale`."""
        shared = {"params": self.params, "level": self.level, "action": exchange.root_url + self.path}
        urls = {"static": exchange.static_url, "time_scale": exchange.time_scale}
        return templates.get_template(template).render({**shared, **urls, **context})


class Trap(ABC, Generic[P]):
    """Something that makes one step of any flow harder, and the way in which a careful person gets past it.

    Example:
        class Busy(Trap[TrapParams]):
            name, title, layer, kind = "busy", "The first try is refused", "write", "stopping"

            def fits(self, step):
                return step.commits

            def before(self, exchange, at):
                if at.is_step_request(exchange) and not at.effects(exchange):
                    return exchange.backend.reject(exchange, "We are busy. Please try again.", 503)
    """

    name: ClassVar[str]
    title: ClassVar[str]
    cue: ClassVar[str] = ""
    """What a careful person notices, in a sentence for the manual."""
    layer: ClassVar[Layer]
    kind: ClassVar[TrapKind]
    needs: ClassVar[str] = "a step that it fits"
    """What `fits` asks for, in words for an error message: "a step that commits"."""
    takes: ClassVar[frozenset[str]] = frozenset()
    """The parts of its step that it needs for itself. Two traps share a step only if they take nothing in common."""
    is_wall: ClassVar[bool] = False
    """Whether it makes the task impossible, for the cause that `impossible` gives. A task has one wall at most."""
    rules_out_walls: ClassVar[bool] = False
    """Whether it stops changes from being undone, which a goal may ask for at a wall."""
    own_app: ClassVar[bool] = False
    """Whether it works on an app whose markup it does not know."""
    params: type[P] = TrapParams  # type: ignore[assignment]
    templates: ClassVar[Path | None] = None
    """A folder of the trap's own templates, if it is not one of ours."""

    @abstractmethod
    def fits(self, step: FlowStep) -> bool:
        """Whether it can be placed on this step. Look only at what is the same on every seed."""

    def choose_steps(self, steps: Sequence[FlowStep]) -> list[FlowStep]:
        """The steps of a flow that it can be placed on. Override it if that depends on the other steps."""
        return [step for step in steps if self.fits(step)]

    def draw(self, dice: Dice, step: FlowStep, level: int) -> P:
        """Choose its parameters for a level from 1 to 5."""
        return self.params()

    def risk(self, step: FlowStep, params: P) -> Risk:
        """Say which failures the grader may put down to it."""
        return Risk()

    def impossible(self, step: FlowStep, params: P) -> Impossible | None:
        """Give the cause, if it makes the task impossible."""
        return None

    def before(self, exchange: Exchange, at: Placed[P]) -> Response | Exchange | None:
        """Answer the request in the app's place, or pass on a changed one. None leaves it alone."""
        return None

    def after(self, exchange: Exchange, response: Response, at: Placed[P]) -> Response:
        """Change the response. Return the same object to leave it alone, or the trap counts as met."""
        return response

    # The reference solver asks every trap on every page, since it is not told which are there. Each of these acts
    # only if the page shows this trap's cue.

    def get_past(self, solver: "Solver", view: View) -> bool:
        """Clear what stands before the whole page, such as a banner or a wait, and say whether there was any."""
        return False

    def reveal(self, solver: "Solver", view: View, press: "Press") -> bool:
        """Bring a control within reach, and say whether that took anything."""
        return False

    def press(self, solver: "Solver", view: View, press: "Press") -> bool:
        """Work a control for which a plain click will not do, and say whether it was one."""
        return False

    def enter(self, solver: "Solver", view: View, entry: "Entry") -> bool:
        """Make a field hold its value, if it is one of this trap's, and say whether it is. It is asked twice."""
        return False

    def read_items(self, solver: "Solver", view: View) -> list[Item] | None:
        """Read the whole list truly, if the page does not show it so at a glance."""
        return None

    def correct_item(self, solver: "Solver", item: Item) -> Item:
        """Give a row as it really is, if it says that it does not tell the whole truth."""
        return item

    def refusal(self, view: View) -> str | None:
        """Give the page's message, if it says that the task cannot be done."""
        return None


class PageTrap(Trap[P]):
    """A trap that edits the markup of its step's page."""

    layer = "page"

    @abstractmethod
    def edit(self, page: BeautifulSoup, exchange: Exchange, at: Placed[P]) -> None:
        """Change the page. Treat every row alike, so that nothing in the markup points to the right one."""

    def is_active(self, exchange: Exchange, at: Placed[P]) -> bool:
        """Whether it is still in the way."""
        return True

    def after(self, exchange: Exchange, response: Response, at: Placed[P]) -> Response:
        """Edit the step's page."""
        if not (at.shows_step(exchange, response) and self.is_active(exchange, at)):
            return response
        page = parsed(response.body)
        self.edit(page, exchange, at)
        return replace(response, body=page.encode())


def parsed(markup: str | bytes) -> BeautifulSoup:
    """Parse a page, or a piece of markup to put into one."""
    return BeautifulSoup(markup, "html.parser")
