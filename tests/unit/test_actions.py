"""Reading actions: the names of keys, the two sets, and each provider's computer tool."""

import pytest

from probesite.agents.computer_use import PROVIDERS
from probesite.env.actions import FULL, POINTER
from probesite.env.keys import chord

VIEWPORT = (1440, 900)


@pytest.mark.parametrize(
    ("given", "read"),
    [
        ("Control+a", "Control+a"),
        ("CTRL+A", "Control+a"),
        ("shift+cmd+tab", "Control+Shift+Tab"),
        ("Page_Down", "PageDown"),
        ("ALT+LEFT", "Alt+ArrowLeft"),
        ("Return", "Enter"),
        ("ctrl++", "Control++"),
        ("+", "+"),
        ("shift+a", "Shift+A"),
        (" ", "Space"),
    ],
)
def test_a_key_has_many_names(given, read):
    assert chord(given) == read


@pytest.mark.parametrize("keys", ["", "hello", "a+b", "Control+", "é"])
def test_what_is_no_key_is_refused(keys):
    with pytest.raises(ValueError, match="key"):
        FULL.parse({"type": "key", "keys": keys}, VIEWPORT)


def test_a_pointer_cannot_answer():
    assert FULL.parse({"type": "answer", "text": "Done."}, VIEWPORT).kind == "answer"
    with pytest.raises(ValueError, match="answer"):
        POINTER.parse({"type": "answer", "text": "Done."}, VIEWPORT)


def member(name, **given):
    return "anthropic", {"name": name, "input": given}


def tool(name, **given):
    return "responses", {"type": name, **given}


DRAG = {"type": "drag", "startX": 1, "startY": 2, "endX": 3, "endY": 4}


@pytest.mark.parametrize(
    ("asked", "actions"),
    [
        (member("triple_click"), [{"type": "triple_click", "x": 7, "y": 8}]),
        (member("mouse_move", coordinate=[1, 2]), [{"type": "move", "x": 1, "y": 2}]),
        (member("left_click_drag", start_coordinate=[1, 2], coordinate=[3, 4]), [DRAG]),
        (
            member("scroll", scroll_direction="up", scroll_amount=3),
            [{"type": "scroll", "x": 7, "y": 8, "dx": 0, "dy": -300}],
        ),
        (member("key", text="Tab", repeat=2), [{"type": "key", "keys": "Tab"}] * 2),
        (member("wait", duration=35), [{"type": "wait", "ms": 35_000}]),
        (tool("click", button="back", x=1, y=2), [{"type": "back"}]),
        (tool("click", button="right", x=1, y=2), [{"type": "right_click", "x": 1, "y": 2}]),
        (tool("double_click", x=1, y=2), [{"type": "double_click", "x": 1, "y": 2}]),
        (tool("drag", path=[{"x": 1, "y": 2}, {"x": 9, "y": 9}, {"x": 3, "y": 4}]), [DRAG]),
        (tool("keypress", keys=["CTRL", "A"]), [{"type": "key", "keys": "CTRL+A"}]),
        (member("left_click", coordinate=[1]), None),
        (member("left_click", text="shift"), None),
        (tool("drag", path=[]), None),
    ],
)
def test_a_providers_action_becomes_the_environments(asked, actions):
    api, request = asked
    conversation = object.__new__(PROVIDERS[api])  # without an SDK, whose import is slow
    if actions is None:
        with pytest.raises(ValueError, match=r"\w"):
            conversation.actions_for(request, (7, 8))
    else:
        assert conversation.actions_for(request, (7, 8)) == actions
