"""The tasks of `oscillation`."""

import pytest

from probesite.core.errors import InputError
from tests.support import CATALOG


def test_the_limit_is_at_least_one():
    with pytest.raises(InputError, match="max_attempts"):
        CATALOG.scenario("oscillation").task(1, options={"max_attempts": 0})
