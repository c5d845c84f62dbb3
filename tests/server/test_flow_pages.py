"""Every flow's pages, without a browser."""

import re

import pytest

from probesite.probes.parts import built_in_flows
from tests.support import SUCCESS
from tests.support.flows import flow_scenario, post_steps

FLOWS = built_in_flows()


@pytest.mark.parametrize("flow", FLOWS)
def test_a_flow_can_be_done_and_no_link_leads_nowhere(start, flow):
    episode = start(flow_scenario(flow))
    post_steps(episode)
    seen, waiting = set(), {"./", *(step.confirmation_page for step in episode.task.flow_steps)}
    while waiting:
        path = waiting.pop()
        seen.add(path.partition("?")[0])
        reply = episode.get(path)
        assert reply.status_code == 200, path
        links = re.findall(r'<(?:a [^>]*?href|form [^>]*?action)="([^"#]+)', reply.text)
        waiting = {link for link in {*waiting, *links} if link.partition("?")[0] not in seen}
    fact = episode.task.fact
    verdict = episode.finish(f"{SUCCESS} {fact.value if fact else ''}")
    assert verdict.status == "pass", verdict.summary
