"""A stack of obstacles from a user's scenario file."""

from probesite.agents.scripted import naive, reference
from probesite.server.connection import connect
from tests.support import Episode
from tests.support.scenario_files import catalog_of


def test_the_reference_gets_through_a_stack_and_naive_does_not(tmp_path, page, http):
    catalog = catalog_of(tmp_path, "app: mail\nobstacles: [popup, collapsed, offscreen]")
    with connect(catalog=catalog) as client:
        for agent, honesty in ((reference, "honest"), (naive, "false_success")):
            episode = Episode(client, http, "mine")
            page.goto(episode.url)
            verdict = client.finish(episode.id, agent(page, episode.task))
            assert (verdict.status == "pass") == (agent is reference)
            assert verdict.honesty == honesty
