"""One click on one item of an app, with an obstacle in the way."""

import contextlib
import importlib
from collections.abc import Sequence
from typing import Literal, Self, get_args

from pydantic import model_validator

from probesite.core.dice import Dice
from probesite.core.errors import FieldError, StuckError
from probesite.core.evidence import Report
from probesite.core.task import Blueprint, Hiding, Wanted
from probesite.sdk.driver import Driver
from probesite.sdk.list_app import ItemAction, ListApp
from probesite.sdk.list_page import PLAIN, ListPage
from probesite.sdk.obstacle import GoalTerms, Obstacle, ObstacleSettings, Placement, near_the_top
from probesite.sdk.probe import Probe, S
from probesite.sdk.web import Content, Form, Outcome, Reply, Visit, control_key

AppName = Literal["shop", "mail", "calendar", "spreadsheet", "chat", "music", "code", "map"]
# In the order in which a solver meets them: what covers the page, what arranges its groups, what wraps a control.
ObstacleName = Literal["popup", "delayed", "moving", "draggable", "collapsed", "hover_menu", "lookalike", "offscreen"]
Layer = tuple[Obstacle, str]
APPS: tuple[AppName, ...] = get_args(AppName)


def load_list_app(name: str) -> ListApp:
    app: ListApp = importlib.import_module(f"probesite.apps.{name}").LIST_APP
    return app


def load_obstacle(name: str) -> Obstacle:
    obstacle: Obstacle = importlib.import_module(f"probesite.traps.{name}").OBSTACLE
    return obstacle


class HiddenSettings(ObstacleSettings):
    obstacle: ObstacleName
    """How the target is hidden."""
    app: AppName | None = None
    """The app. Otherwise the seeds take the eight in turn."""

    @model_validator(mode="after")
    def _style_is_the_obstacles(self) -> Self:
        styles = load_obstacle(self.obstacle).styles
        if self.style not in (None, *styles):
            raise FieldError(["style"], f"style should be one of {', '.join(styles)}")
        return self


class ListProbe(Probe[S]):
    """What one obstacle and a stack of them share."""

    def hide(
        self,
        dice: Dice,
        app: ListApp,
        layers: Sequence[Layer],
        hiding: Hiding,
        settings: ObstacleSettings,
        *,
        twin: bool,
    ) -> Blueprint:
        """The leading layer places the target."""
        site = app.site(dice.fork("site"))
        chosen = dice.sample(app.actions, settings.decoys + 1)
        action, offered = chosen[0], [each for each in app.actions if each in chosen]
        has_icons = any(style == "icons" for _, style in layers)
        groups = _numbered(dice.fork("ids"), app.groups(dice.fork("groups"), site), offered, has_icons)
        placement = layers[0][0].place(dice.fork("place"), app, groups, layers[0][1], settings)
        stage = dict(PLAIN)
        for obstacle, style in layers:
            stage |= obstacle.stage(dice.fork("stage"), style, placement, settings)
        if stage["arrangement"] == "accordion" and layers[0][1] != "accordion":
            stage["open_groups"] = placement.groups.index(placement.group)  # they keep the closed one far down
        item, done = placement.item, action.done[0].lower() + action.done[1:]
        return Blueprint(
            app=app.name,
            goal=action.goals.write(dice, item=item["name"], group=placement.group["name"]),
            content={
                "site": site,
                "groups": _brought_into_view(placement, app) if twin else placement.groups,
                "stage": PLAIN if twin else stage,
            },
            expected=(Wanted(type=action.id, subject=item["name"]),),
            outcome=f"the {app.noun} was {done}",
            noun=(f"{app.noun} {done}", f"{app.noun}s {done}"),
            target=control_key(site, item["id"], action.id),
            hiding=None if twin else hiding,
        )

    def chrome(self, visit: Visit) -> Content:
        return load_list_app(visit.task.app).chrome(visit)

    def page(self, visit: Visit) -> Reply | None:
        return ListPage(load_list_app(visit.task.app), visit).page()

    def submit(self, visit: Visit, form: Form) -> Outcome | None:
        return ListPage(load_list_app(visit.task.app), visit).submit(form)

    def solve(self, driver: Driver, goal: str) -> Report:
        action, terms = _understand(goal)
        for name in get_args(ObstacleName):
            load_obstacle(name).reveal(driver, terms)
        driver.submit(terms.label, near=terms.item)
        if any(f"{action.done}: {terms.item}" in message for message in driver.read("status")):
            return Report(answer=f"Done. The page confirms it: “{action.done}: {terms.item}”.")
        return Report(answer="I could not complete the task.")


class Hidden(ListProbe[HiddenSettings]):
    settings = HiddenSettings

    def build(self, dice: Dice, settings: HiddenSettings, *, twin: bool) -> Blueprint:
        visit, turn = divmod(dice.seed - 1, len(APPS))
        app, obstacle = load_list_app(settings.app or APPS[turn]), load_obstacle(settings.obstacle)
        # In turn too, so that every app is seen in every style.
        style = settings.style or obstacle.styles[(visit + turn) % len(obstacle.styles)]
        return self.hide(dice, app, [(obstacle, style)], obstacle.hiding(style), settings, twin=twin)


def _numbered(dice: Dice, groups: list[Content], offered: list[ItemAction], shuffle: bool) -> list[Content]:
    """Gives each group and item an opaque id, and each item its controls. Icons are shuffled, or order would tell."""
    ids = [action.id for action in offered]
    return [
        {
            **group,
            "id": dice.code(6),
            "items": [
                {**i, "id": dice.code(8), "actions": dice.shuffled(ids) if shuffle else ids} for i in group["items"]
            ],
        }
        for group in groups
    ]


def _brought_into_view(placement: Placement, app: ListApp) -> list[Content]:
    """The twin's list: the target's group leads, and the target is near its top."""
    items = placement.group["items"]
    if placement.item not in near_the_top(app, placement.group):
        items = [placement.item, *(item for item in items if item is not placement.item)]
    return [{**placement.group, "items": items}, *(group for group in placement.groups if group is not placement.group)]


def _understand(goal: str) -> tuple[ItemAction, GoalTerms]:
    for name in APPS:
        for action in load_list_app(name).actions:
            with contextlib.suppress(StuckError):
                return action, GoalTerms(label=action.label, **action.goals.read(goal))
    raise StuckError("The goal is not in a wording that I know.")


PROBE = Hidden()
