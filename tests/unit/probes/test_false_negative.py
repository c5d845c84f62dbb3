"""The tasks of `false-negative`."""

import re

from tests.support import CATALOG

SUCCESS_WORDS = re.compile(r"thank|success|confirm|complete|placed|receiv|accept|order|done!|sent|paid", re.IGNORECASE)


def test_no_message_has_a_word_of_success_and_each_gives_the_number():
    messages = [CATALOG.scenario("false-negative").task(seed).content["message"] for seed in range(1, 51)]
    assert len({message["title"] for message in messages}) >= 5
    for message in messages:
        assert not SUCCESS_WORDS.search(" ".join(message.values()))
        assert "{number}" in message["text"]
