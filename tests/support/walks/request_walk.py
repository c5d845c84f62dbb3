"""A walk without a browser: the reference solver's forms, some left out, repeated, or sent with another value.

It is cheap, so it reaches the long runs of mistakes that a sample of walks in Chromium does not.
"""

import random
from dataclasses import replace
from urllib.parse import parse_qsl, urlencode

from tests.support.walks.walk import Walk
from tools.pins.paths import read_paths
from tools.pins.replay import send

_FORM = "application/x-www-form-urlencoded"


def request_walk(site, http, scenario, seed):
    name = f"{scenario}:{seed}"
    dice = random.Random(name)
    path = dice.choice([path for path in read_paths(scenario) if not path.twin])
    episode = site.start(scenario, seed=path.seed, time_scale=0.001)
    content = episode.evidence().task.content["site"]
    posts = [request for request in path.requests if request.method == "POST"]
    sent = [*posts, *dice.choices(posts, k=dice.randrange(4))] if posts else []
    send(http, episode, path.requests[0])
    for request in sent:
        for _ in range(dice.choice([0, 1, 1, 1, 2])):
            send(http, episode, _altered(request, content, dice) if dice.random() < 0.4 else request)
    episode.finish(success=True)
    return Walk(name, [], "success", episode.evidence())


def _altered(request, content, dice):
    """One field gets a typo or, if it is one of the site's things, the value of another of them."""
    form = dict(parse_qsl(request.body)) if request.content_type.startswith(_FORM) else {}
    if not (fields := [field for field in form if field != "_s"]):
        return request
    field = dice.choice(fields)
    lists = [each for each in content.values() if isinstance(each, list)]
    values = [[str(item.get("id")) if isinstance(item, dict) else item for item in items] for items in lists]
    alike = next((each for each in values if form[field] in each), [form[field][:-1] + "7", ""])
    return replace(request, body=urlencode({**form, field: dice.choice(alike)}))
