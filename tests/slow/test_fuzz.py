"""A short run of the fuzzer. `make sweep` has a long one."""

from tools.fuzz import finds


def test_no_reader_raises_what_is_not_our_own_error():
    assert [(place, error) for place, _, error in finds(seed=7, cases=40)] == []


def test_a_reader_that_trusts_its_input_is_found(monkeypatch):
    monkeypatch.setattr("probesite.transcripts._READERS", [lambda log: log["steps"] and None])
    assert any(place.startswith("logs at recognise") for place, _, _ in finds(seed=7, cases=5))
