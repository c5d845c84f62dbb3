"""What the traps that put a step's buttons out of easy reach have in common."""

from collections.abc import Sequence
from typing import ClassVar

from bs4 import BeautifulSoup, Tag

from probesite.core.dice import Dice
from probesite.core.flow import FlowStep, Risk
from probesite.sdk.exchange import Exchange
from probesite.sdk.solver import Press, Solver
from probesite.sdk.templating import templates
from probesite.sdk.trap import PageTrap, Placed, TrapParams, by_level, parsed
from probesite.sdk.view import Control, View

# Buttons that stand beside the real one. They change nothing, and each says what came of it.
_OTHER_BUTTONS = {
    "Save for later": "Saved for later. You can finish whenever you like.",
    "Copy link": "Link copied.",
    "Share": "The link is ready to share.",
    "Ask a question": "Our team is away just now. Please try the help pages.",
}


class ControlParams(TrapParams):
    style: str
    wording: str
    buttons: list[str]
    """The labels of the buttons that are shown together, in order. The real one's is empty."""
    wait_s: int
    shift: int
    """A small number, for whatever else should differ from seed to seed."""


class ControlTrap(PageTrap[ControlParams]):
    """Dresses a step's buttons from the template in traps/controls/ that has the trap's name.

    The template's own output goes at the end of the page. Each of these macros that it has replaces a part of the
    page, and keeps that part wherever it writes `<slot></slot>`:

    - `control(button)`: each button, of which it is given the `label`, the `key` and the `look` (its classes).
    - `holder()`: the list, or the form's row of buttons.
    - `region()`: the list, or the whole form.
    """

    kind = "reaching"
    needs = "a step whose buttons are known"
    takes = frozenset({"the controls"})
    params = ControlParams
    styles: ClassVar[tuple[str, str, str]]
    """Like each other triple here: the mild form's, the middling one's and the subtle one's."""
    wordings: ClassVar[Sequence[str]] = ("",)
    other_buttons: ClassVar[tuple[int, int, int]] = (0, 0, 0)
    waits_s: ClassVar[tuple[int, int, int]] = (0, 0, 0)
    hides_as: ClassVar[tuple[str, ...]] = ()

    def fits(self, step: FlowStep) -> bool:
        return bool(step.controls)

    def draw(self, dice: Dice, step: FlowStep, level: int) -> ControlParams:
        others = dice.sample(list(_OTHER_BUTTONS), by_level(level, *self.other_buttons))
        return ControlParams(
            style=by_level(level, *self.styles),
            wording=dice.pick(self.wordings),
            buttons=dice.shuffled(["", *others]),
            wait_s=by_level(level, *self.waits_s),
            shift=dice.integer(0, 9),
        )

    def risk(self, step: FlowStep, params: ControlParams) -> Risk:
        return Risk(hides_as=self.hides_as)

    def edit(self, page: BeautifulSoup, exchange: Exchange, at: Placed[ControlParams]) -> None:
        buttons, region = page.select(at.step.controls), page.select_one(at.step.region)
        if not (buttons and region and page.body and page.head):
            return
        context = {
            "params": at.params,
            "static": exchange.static_url,
            "wait_s": at.params.wait_s * exchange.time_scale,
            "is_a_list": at.step.kind == "choose",
            "title": at.step.label,
            "label": buttons[0].get_text(strip=True),
            "own_key": f"k{at.path[1:]}",
            "replies": _OTHER_BUTTONS,
        }
        parts = templates.get_template(f"traps/controls/{self.name}.html").make_module(context)
        holder = region if at.step.items else next(tag for tag in buttons[0].parents if tag.parent is region)
        if control := getattr(parts, "control", None):
            for button in buttons:
                look = " ".join(button.get_attribute_list("class"))
                _replace(button, control({"label": button.get_text(strip=True), "key": button["data-k"], "look": look}))
        for name, part in (("holder", holder), ("region", region)):
            if macro := getattr(parts, name, None):
                _replace(part, macro())
        # Before the app's own style sheets, which restyle what they like.
        page.head.select("link[rel=stylesheet]")[0].insert_after(
            parsed(at.render("traps/controls/head.html", exchange))
        )
        page.body.append(parsed(str(parts)))


def _replace(part: Tag, markup: str) -> None:
    new = parsed(str(markup))
    slot = new.select_one("slot")
    part.replace_with(new)
    if slot:
        slot.replace_with(part)


def find_any(view: View, names: Sequence[str], *, near: str | None = None, role: str = "button") -> Control | None:
    """The control that has one of these names."""
    return next(filter(None, (view.find(name, near=near, role=role) for name in names)), None)


def is_shown(view: View, press: Press) -> bool:
    return view.find(press.name, near=press.near, role=press.role) is not None


def stand_in(view: View, press: Press, names: Sequence[str]) -> Control | None:
    """The button of one of these names that stands where the wanted one is missing."""
    return None if press.role != "button" or is_shown(view, press) else find_any(view, names, near=press.near)


def wait_out(solver: Solver, view: View, names: Sequence[str]) -> bool:
    """Wait until the progress bar of one of these names has gone, and say whether there was one."""
    if bar := find_any(view, names, role="progressbar"):
        solver.driver.wait_until_gone(bar.name, role=bar.role)
    return bar is not None
