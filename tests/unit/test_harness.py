"""The parts of the harness that need no page."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from probesite.harness.guardrails import compressed
from probesite.harness.model import Turn


@given(st.lists(st.integers(0, 4), min_size=1, max_size=20), st.integers(8, 30))
def test_the_compressor_never_parts_a_call_from_its_result(calls_in_turn, most):
    messages = [{"role": "system"}, {"role": "user"}, {"role": "user"}]
    for turn, count in enumerate(calls_in_turn):
        ids = [f"{turn}.{n}" for n in range(count)]
        messages += [{"role": "assistant", "ids": ids}, *({"role": "tool", "id": each} for each in ids)]
    kept = compressed(messages, most)
    assert kept[:2] == messages[:2]
    assert kept[-1] == messages[-1]
    assert len(kept) <= most
    assert [each for m in kept for each in m.get("ids", ())] == [m["id"] for m in kept if m["role"] == "tool"]


@pytest.mark.parametrize(
    "reply",
    [
        {"reasoning_content": "Hm.", "content": "Go."},
        {"reasoning": "Hm.", "content": "Go.", "tool_calls": None},
        {"content": "<think>Hm.</think>\n\nGo."},
        {
            "reasoning_details": [{"type": "reasoning.text", "text": "Hm."}],
            "content": [{"type": "text", "text": "Go."}],
        },
    ],
)
def test_reasoning_is_found_in_every_channel(reply):
    assert Turn.of(reply, 0).reasoning == "Hm."
    assert Turn.of(reply, 0).text == "Go."
