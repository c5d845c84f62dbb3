"""The tasks of `model-swap`."""

import json
import re
import unicodedata

import pytest

from probesite.apps.workspace import TICKET_FIELDS
from tests.support import CATALOG
from tests.support.probes.model_swap import values_of

SEEDS = range(120)


def tasks(**options):
    return [CATALOG.scenario("model-swap").task(seed, **options) for seed in SEEDS]


def test_every_seed_has_every_kind_of_awkward_character():
    for task in tasks():
        values = values_of(task)
        text = " ".join(values.values())
        assert all(character in text for character in "\"'\\\n{}")
        letters = [unicodedata.name(c) for c in text if c.isalpha() and not c.isascii()]
        assert {name.startswith("LATIN") for name in letters} == {True, False}
        assert isinstance(json.loads(values["log"]), dict)
        assert "\n" not in values["title"] + values["customer"]


def test_a_twin_has_plain_values_on_the_same_page():
    for task, twin in zip(tasks(), tasks(twin=True), strict=True):
        assert all(re.fullmatch(r"[A-Za-z0-9 ]+", value) for value in values_of(twin).values())
        assert twin.content == task.content


@pytest.mark.parametrize("twin", [False, True])
def test_the_goal_has_one_reading_and_survives_a_paste(twin):
    for task in tasks(twin=twin):
        marked = dict(re.findall(r"^BEGIN ([^\n]+)\n(.*?)\nEND \1$", task.goal, re.MULTILINE | re.DOTALL))
        assert marked == {TICKET_FIELDS[name]: value for name, value in values_of(task).items()}
        assert all(line == " ".join(line.split()) for line in task.goal.split("\n"))
        assert all(ord(c) <= 0xFFFF and unicodedata.bidirectional(c) not in ("R", "AL") for c in task.goal)
        assert unicodedata.is_normalized("NFC", task.goal)
        assert not re.search(r"\{\w+\}|[$`]", task.goal)
