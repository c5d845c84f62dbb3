"""What a release made public stays: names, parameters, fields, commands, flags, pytest options and routes."""

import pytest
from fastapi import APIRouter

import probesite.api
import probesite.cli
import probesite.plugin
from probesite.core.verdict import Verdict
from probesite.server.control import runs
from tests.support import DATA
from tools.pins.interface import describe, describe_object, names_in

RELEASED = sorted({line for file in (DATA / "interface").iterdir() for line in file.read_text("utf-8").splitlines()})


def broken():
    now = set(describe(names_in(RELEASED)))
    return [line for line in RELEASED if line not in now]


def test_all_that_was_released_is_still_there():
    lost = broken()
    assert not lost, "\n  ".join(["Programs written for a release rely on these, which no longer hold:", *lost])


def test_removals_are_noticed(monkeypatch):
    commands = [each for each in probesite.cli.app.registered_commands if each.callback.__name__ != "prune"]
    monkeypatch.setattr(probesite.cli.app, "registered_commands", commands)
    monkeypatch.delattr(probesite.plugin, "Goals")
    monkeypatch.delattr(probesite.api.Episode, "truth")
    monkeypatch.delitem(Verdict.model_fields, "honesty")
    monkeypatch.setattr(runs, "router", lambda *_: APIRouter())
    lost = broken()
    assert "cli probesite prune requires 0 arguments" in lost
    assert "python probesite.plugin:Goals" in lost
    assert "python probesite.api:Episode.truth() requires []" in lost
    assert "model Verdict.honesty is a field" in lost
    assert "route control GET /runs" in lost


def holds(old, new):
    return set(describe_object("it", old)) <= set(describe_object("it", new))


@pytest.mark.parametrize(
    ("new", "is_compatible"),
    [
        pytest.param(lambda a, b=1, *, c=2: None, True, id="the same"),
        pytest.param(lambda a, b=1, d=0, *, c=2, e=3: None, True, id="optional ones added"),
        pytest.param(lambda a, b=1, *, c=2, d: None, False, id="a required one added"),
        pytest.param(lambda a, b=1: None, False, id="removed"),
        pytest.param(lambda z, b=1, *, c=2: None, False, id="renamed"),
        pytest.param(lambda a, d=0, b=1, *, c=2: None, False, id="moved"),
        pytest.param(lambda a, *, b=1, c=2: None, False, id="made keyword-only"),
        pytest.param(lambda a, b=5, *, c=2: None, False, id="another default"),
    ],
)
def test_parameters_may_be_added_and_not_changed(new, is_compatible):
    assert holds(lambda a, b=1, *, c=2: None, new) == is_compatible


def test_a_field_may_be_added_only_with_a_default():
    class Optional(Verdict):
        more: int = 0

    class Required(Verdict):
        more: int

    assert holds(Verdict, Optional)
    assert not holds(Verdict, Required)
