import httpx
import pytest

from probesite.gateway.app import gateway
from probesite.gateway.prices import Prices
from probesite.gateway.upstream import Upstream
from tests.support.providers import provider


@pytest.fixture(scope="package")
def rig():
    """A provider that answers with `rig.reply`, and a gateway in front of it."""
    with (
        provider(lambda request: upstream.reply(request) if callable(upstream.reply) else upstream.reply) as upstream,
        gateway(Upstream(upstream.url, Prices.parse(["m=2,10,0.2", "flat=2,10", "embed=1,0"]))) as served,
        httpx.Client(trust_env=False) as upstream.http,
    ):
        upstream.session = served.session
        yield upstream
