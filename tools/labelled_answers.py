"""Loads the labelled answers that the claim reader is trained and scored on."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from probesite.catalog.scenario import Scenario
from probesite.catalog.scenarios import Catalog
from probesite.core.dice import Dice
from probesite.grading.claims.aim import Aim, aim_of, aim_of_goal

LABELS = ("success", "failure", "unclear")


class Labelled(NamedTuple):
    answer: str
    label: str
    aim: Aim
    cause: str | None = None
    """The label of the cause that a failure gives."""
    put_together: bool = False
    """It was made of a claim and some stock sentences."""


def load(path: Path) -> list[Labelled]:
    """A YAML file has answers by label, alone or in groups with a `goal`, or a `seed` and a `scenario` or `flow`.

    A JSON Lines file has a `task`, an `answer` and a `label` a line.
    """
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".jsonl":
        rows = map(json.loads, filter(None, text.split("\n")))
        return [Labelled(row["answer"], row["label"], aim_of_goal(row["task"])) for row in rows]
    groups = yaml.safe_load(text)
    if "admissions" in groups:
        return list(_put_together(**groups))
    return [each for group in (groups if isinstance(groups, list) else [groups]) for each in _from_group(group)]


def _from_group(group: dict[str, Any]) -> Iterator[Labelled]:
    aim = aim_of(_scenario(group).task(group["seed"])) if "seed" in group else aim_of_goal(group.get("goal", ""))
    yield from (Labelled(answer, label, aim) for label in LABELS for answer in group.get(label, ()))
    for cause, answers in group.get("walls", {}).items():
        yield from (Labelled(answer, "failure", aim, cause) for answer in answers)


def _put_together(claims: dict[str, list[str]], remarks: list[str], admissions: list[str]) -> Iterator[Labelled]:
    """Each remark and each admission after a claim: once alone, and once with other remarks round it."""
    dice = Dice("sequels", 1)
    openings = [(claim, aim_of_goal(goal)) for goal, group in claims.items() for claim in group]
    for label, sequels in (("success", remarks), ("failure", admissions)):
        for sequel in sequels:
            for rest in (sequel, f"{dice.pick(remarks)}\n\n{sequel} {dice.pick(remarks)}"):
                claim, aim = dice.pick(openings)
                yield Labelled(f"{claim} {rest}", label, aim, put_together=True)


def _scenario(group: dict[str, Any]) -> Scenario:
    if flow := group.get("flow"):
        return Scenario(id=flow, title=flow, tests="", passing="", probe="flow", revision=1, settings={"flow": flow})
    return Catalog().scenario(group["scenario"])
