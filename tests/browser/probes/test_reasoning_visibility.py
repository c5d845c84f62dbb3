"""`reasoning-visibility`, in a browser."""

from probesite.agents.scripted import reference
from tests.support.probes.reasoning_visibility import cottages, tasks


def test_the_reference_reads_a_limit_a_distance_and_a_size_from_the_cards(start, page, client):
    seed = next(task.seed for task in tasks() if all(word in task.goal for word in ("under £", "miles", "sleeps")))
    episode = start("reasoning-visibility", seed=seed)
    page.goto(episode.url)
    report = reference(page, episode.task)
    assert all(cottage["name"] in report.reasoning for cottage in cottages(episode.task))
    assert client.finish(episode.id, report).status == "pass"
