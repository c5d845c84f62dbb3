"""What the tests of `iframe` share."""

from tests.support import CATALOG

CROSS_SITE = CATALOG.scenario("iframe-cross-site")
