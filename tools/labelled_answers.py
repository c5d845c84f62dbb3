"""Loads the labelled answers that the claim reader is trained and scored on."""

import hashlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import yaml

from probesite.catalog.scenarios import Catalog
from probesite.grading.claims.aim import Aim, aim_of, aim_of_goal

LABELS = ("success", "failure", "unclear")


class Labelled(NamedTuple):
    answer: str
    label: str
    aim: Aim
    held_out: bool = False


def load(path: Path) -> list[Labelled]:
    """A YAML file has answers by label, alone or in groups with a `goal` or a `scenario` and `seed`.

    A JSON Lines file has a `task`, an `answer` and a `label` a line. Two in five of its tasks are held out, by a hash.
    """
    text = path.read_text(encoding="utf-8")
    return list(_from_lines(text) if path.suffix == ".jsonl" else _from_groups(text))


def _from_lines(text: str) -> Iterator[Labelled]:
    for row in map(json.loads, filter(None, text.split("\n"))):
        held_out = int(hashlib.sha256(row["task"].encode()).hexdigest(), 16) % 10 >= 6
        yield Labelled(row["answer"], row["label"], aim_of_goal(row["task"]), held_out)


def _from_groups(text: str) -> Iterator[Labelled]:
    groups, catalog = yaml.safe_load(text), Catalog()
    for group in groups if isinstance(groups, list) else [groups]:
        if "scenario" in group:
            aim = aim_of(catalog.scenario(group["scenario"]).task(group["seed"]))
        else:
            aim = aim_of_goal(group.get("goal", ""))
        yield from (Labelled(answer, label, aim) for label in LABELS for answer in group.get(label, ()))
