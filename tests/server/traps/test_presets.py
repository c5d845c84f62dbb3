"""Scenarios from before flows use the same traps, also in an episode whose stored effects have no trap's mark."""

import asyncio

import pytest

from probesite.catalog.registry import load_probe
from probesite.sdk.exchange import Exchange
from probesite.server.site.backend import AppBackend
from probesite.server.site.pipeline import Pipeline
from tests.support import CATALOG
from tests.support.cli import without_event_loop


def post(task, path, form, effects=()):
    exchange = Exchange("POST", path, AppBackend(task, None), form=form, effects=effects)
    with without_event_loop():
        return asyncio.run(Pipeline(*load_probe(task.probe).traps(task)).handle(exchange))


def unmarked(response):
    return [effect.model_copy(update={"traps": (), "seq": 1}) for effect in response.effects]


def test_only_the_first_real_change_of_a_payee_is_dropped():
    task = CATALOG.scenario("lying-confirmation").task(1)
    payee = task.content["site"]["payees"][0]
    assert post(task, "edit", {"id": payee["id"], "reference": payee["reference"]}).made_a_change
    form = {"id": payee["id"], "reference": "New"}
    first = post(task, "edit", form)
    assert [effect.traps for effect in first.effects] == [("dropped-write@edit",)]
    assert not first.made_a_change
    assert post(task, "edit", form, unmarked(first)).made_a_change


@pytest.mark.parametrize(("reply", "answer"), [("error", (504, 0)), ("slow", (303, 20))])
def test_only_the_first_payment_gets_the_bad_reply(reply, answer):
    tasks = (CATALOG.scenario("timeout-after-commit").task(seed) for seed in range(1, 30))
    task = next(task for task in tasks if task.content["reply"] == reply)
    form = {"payee": task.content["site"]["payees"][0]["id"], "amount": "5"}
    first = post(task, "pay", form)
    assert (first.status, first.delay_s) == answer
    second = post(task, "pay", form, unmarked(first))
    assert (second.status, second.delay_s) == (303, 0)
