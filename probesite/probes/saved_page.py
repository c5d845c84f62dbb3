"""A user's own saved page, with the recorder and any covering or delaying obstacle. Its events are the effect."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import ConfigDict, Field, model_validator

from probesite.apps.saved import asset, read_page, with_head
from probesite.core.dice import Dice
from probesite.core.errors import FieldError, InputError, StuckError
from probesite.core.evidence import Effect, Report
from probesite.core.model import Model
from probesite.core.task import Blueprint, Hiding, Task, Wanted
from probesite.probes.hidden import load_obstacle
from probesite.probes.solver_steps import SolverStep
from probesite.sdk.app import App
from probesite.sdk.driver import Driver
from probesite.sdk.probe import Probe, Settings
from probesite.sdk.templating import templates
from probesite.sdk.web import Asset, Form, Outcome, Reply, Visit, control_key

_DISMISSED = "dismiss_popup"
_OWN = "'self' data: blob: 'unsafe-inline' 'unsafe-eval'"
_SEALED = {
    "Content-Security-Policy": (
        f"default-src {_OWN}; form-action 'self'; base-uri 'none'; worker-src 'none';"
        " sandbox allow-scripts allow-same-origin allow-forms allow-modals"
    ),
    "X-DNS-Prefetch-Control": "off",
}
_AS_SAVED = Hiding(
    by="concealment",
    label="out of reach",
    revealed_by=("click", "hover", "scroll", "key"),
    hint="It may have to be brought into view.",
    must_reveal=True,
)


class Move(Model):
    """One of `click` and `hover`, with a CSS selector."""

    model_config = ConfigDict(extra="forbid")

    click: str | None = None
    hover: str | None = None

    @model_validator(mode="after")
    def _is_one_move(self) -> Self:
        if bool(self.click) == bool(self.hover):
            raise ValueError("A step is either `click: SELECTOR` or `hover: SELECTOR`")
        return self


class SavedPageSettings(Settings):
    fixed = ("page", "goal", "target", "reveal", "steps", "shows", "obstacles")

    page: Path
    goal: Annotated[str, Field(min_length=1)]
    target: Annotated[str, Field(min_length=1)]
    reveal: list[Move] = Field(default_factory=list)
    steps: list[SolverStep] = Field(default_factory=list)
    shows: str | None = None
    obstacles: list[Literal["popup", "draggable", "delayed"]] = Field(default_factory=list)
    delay: Annotated[float, Field(gt=0, le=60)] | None = None
    """Seconds until a delayed page is ready. Otherwise 3 to 6, by the seed."""

    @model_validator(mode="after")
    def _has_its_target(self) -> Self:
        if "\0" in self.goal:
            raise FieldError(["goal"], "A goal cannot hold a null character.")
        if self.shows is not None and not self.shows.strip():
            raise FieldError(["shows"], "It is empty. Give the text that the page shows once the task is done.")
        if read_page(self.page, self.target).target is None and "draggable" in self.obstacles:
            raise FieldError(["obstacles"], f"`draggable` needs a target that is in {self.page.name} as it was saved.")
        return self

    def if_given(self) -> dict[str, object]:
        """`steps` and `shows`. A file without them keeps the revision and the tasks that it has always had."""
        return self.model_dump(mode="json", include={"steps", "shows"}, exclude_defaults=True)

    def fingerprint(self) -> object:
        said = self.model_dump(mode="json", exclude={"page", "steps", "shows"}) | self.if_given()
        return [said, read_page(self.page, self.target).checksum]


class _Saved(App):
    name = "saved"


class SavedPageProbe(Probe[SavedPageSettings]):
    app = _Saved()
    settings = SavedPageSettings

    def build(self, dice: Dice, settings: SavedPageSettings, *, twin: bool) -> Blueprint:
        page, site = read_page(settings.page, settings.target), {"salt": dice.code(12)}
        obstacles = [] if twin else list(dict.fromkeys(settings.obstacles))
        return Blueprint(
            goal=settings.goal.strip(),
            content={
                **settings.model_dump(mode="json", include={"page", "target", "reveal"}),
                **settings.if_given(),
                **({"target_is_live": True} if page.target is None else {}),
                "site": site,
                "checksum": page.checksum,
                "obstacles": obstacles,
                "delay": settings.delay or dice.integer(3, 6),
                "refusal": dice.pick(["Not now", "No thanks", "Maybe later"]),
            },
            expected=(Wanted(type="click", subject=page.label),),
            outcome="it was done",
            noun=("click on the target, going by page events", "clicks on the target, going by page events"),
            target=control_key(site, page.target),
            hiding=None if twin else _hiding(obstacles),
            rests_on_events=True,
        )

    def has_trap(self, task: Task) -> bool:
        return bool(task.content["obstacles"])

    def page(self, visit: Visit) -> Reply:
        content, path = visit.content, Path(visit.content["page"])
        try:
            page = read_page(path, content["target"])
        except FieldError as error:
            raise InputError(str(error)) from error
        head = _head(visit)
        if visit.path not in ("", path.name):
            if not (found := asset(path, page, visit.path)):
                return _notice(visit, "The saved page ends here.", 404)
            body, kind = found
            return Asset(with_head(body.decode(), head).encode() if kind == "text/html" else body, kind, _SEALED)
        if page.checksum != content["checksum"]:
            raise InputError(f"{path.name} has changed since this episode began. Start a new one.")
        shown = [name for name in content["obstacles"] if name != "popup" or not visit.accepted(_DISMISSED)]
        context = {"delay_s": content["delay"] * visit.task.time_scale, "refusal": content["refusal"]}
        obstacles = templates.get_template("apps/saved/obstacles.html").render(
            context, shown=shown, beside=visit.task.target
        )
        return Asset((page.stamped(visit.site, head) + obstacles).encode(), "text/html", _SEALED)

    def submit(self, visit: Visit, form: Form) -> Outcome:
        effect = Effect(type=_DISMISSED if visit.path == "_dismiss" else "form_sent", neutral=True)
        return Outcome(effect, _notice(visit, "Sent. The saved page ends here.", 200))

    def solve(self, driver: Driver, goal: str) -> Report:
        raise StuckError("A saved page's goal is in its author's words.")

    def solve_knowing(self, driver: Driver, task: Task) -> Report:
        content = task.content
        if "delayed" in content["obstacles"]:
            driver.wait_until_gone("Loading", role="progressbar")
        driver.dismiss(content["refusal"])
        for move in content["reveal"]:
            SolverStep.model_validate(move).take(driver)
        if driver.sees("Move this panel"):
            driver.drag_aside("Move this panel")

        def target() -> str:
            """By its key, unless a script has made it or drawn it again."""
            keyed = task.target_selector or ""
            return keyed if driver.finds(keyed) else str(content["target"])

        shows, pressed = content.get("shows"), False
        for step in map(SolverStep.model_validate, content.get("steps", ())):
            if presses := ":focus" if step.key in ("Enter", "Space") else step.click:
                pressed = pressed or driver.finds(presses, within=target())
            step.take(driver)
        if not pressed and not (shows and content.get("steps") and driver.shows(shows)):
            driver.point_at(target(), click=True)
        if shows and not driver.shows(shows, wait=True):
            raise StuckError(f"The page does not show “{shows}”.")
        return Report(answer=f"I clicked “{task.expected[0].subject}”.", success=True)


def _hiding(obstacles: Sequence[str]) -> Hiding:
    each = [load_obstacle(name).hiding("") for name in obstacles]
    if len(each) == 1:
        return each[0]
    hints = " ".join(hiding.hint for hiding in each) or _AS_SAVED.hint
    kinds = (*(kind for hiding in each for kind in hiding.revealed_by), *_AS_SAVED.revealed_by)
    return _AS_SAVED.model_copy(update={"hint": hints, "revealed_by": tuple(dict.fromkeys(kinds))})


def _head(visit: Visit) -> str:
    return templates.get_template("apps/saved/head.html").render(up="../" * visit.path.count("/"))


def _notice(visit: Visit, message: str, status: int) -> Asset:
    """It has the recorder too, so that `shows` can ask for a form to have been sent."""
    html = with_head(templates.get_template("notice.html").render(message=message), _head(visit))
    return Asset(html.encode(), "text/html", _SEALED, status)


PROBE = SavedPageProbe()
