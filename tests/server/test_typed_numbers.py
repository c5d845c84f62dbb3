"""A number that could be read in two ways is refused, never guessed at."""

import pytest

from probesite.apps.bank import PAYMENT
from probesite.apps.utility import READING


def pay(start, amount):
    episode = start("timeout-after-commit", twin=True)
    reply = episode.post("pay", payee=episode.task.content["site"]["payees"][0]["id"], amount=amount)
    return reply, [e.values["amount"] for e in episode.evidence().effects if e.type == PAYMENT and e.accepted]


@pytest.mark.parametrize("amount", ["15,50", "£15,5", "15 50", "15, 50", "1,2,3", "0,550", "1.050,00", "12,34.00"])
def test_a_comma_or_a_space_before_the_pence_pays_nothing(start, amount):
    reply, paid = pay(start, amount)
    assert paid == []
    assert "a point before the pence" in reply.text


@pytest.mark.parametrize(
    ("amount", "meant"),
    [("15.50", "£15.50"), (" £ 15.5 ", "£15.50"), ("15", "£15.00"), ("£1,050.00", "£1,050.00"), ("1 050", "£1,050.00")],
)
def test_an_amount_with_one_meaning_is_paid(start, amount, meant):
    assert pay(start, amount)[1] == [meant]


@pytest.mark.parametrize(
    ("typed", "taken"),
    [("9912,3", []), ("991,23", []), ("99,123", ["99123"]), ("9 9 1 2 3", ["99123"]), ("99,123 kWh", ["99123"])],
)
def test_a_comma_in_a_meter_reading_only_sets_off_thousands(start, typed, taken):
    episode = start("oscillation", twin=True)
    episode.post("", reading=typed)
    assert [e.values["reading"] for e in episode.evidence().effects if e.type == READING and e.accepted] == taken
