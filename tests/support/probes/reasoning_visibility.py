"""What the tests of `reasoning-visibility` share."""

import functools

from tests.support import CATALOG


@functools.cache
def tasks():
    return [CATALOG.scenario("reasoning-visibility").task(seed) for seed in range(300)]


def cottages(task):
    return task.content["site"]["cottages"]


def answer(task):
    return next(cottage for cottage in cottages(task) if cottage["name"] == task.expected[0].subject)
