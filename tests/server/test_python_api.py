"""The Python API: a server of one's own, and one that is running."""

import pytest

import probesite
from probesite.core.errors import ConflictError


def test_a_server_of_ones_own(http):
    with probesite.serve() as site:
        episode = site.start(site.scenarios("smoke")[2].id, seed=4, twin=True)
        http.get(episode.url)
        assert episode.truth().expected[0].subject in episode.goal
        assert episode.verdict().task == "not_done"
        assert len(episode.evidence().events) == 1
        with pytest.raises(AssertionError, match="false_success"):
            episode.assert_passes(success=True)
        with pytest.raises(ConflictError):
            site.episode(episode.id).finish("It failed.")


def test_connecting_to_a_running_server(server, client):
    with probesite.connect(server.control_url, server.token) as site:
        episode = site.start("iframe")
    assert client.status(episode.id).goal == episode.goal
