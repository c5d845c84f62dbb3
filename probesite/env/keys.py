"""Reads the names that models give to keys: the web's, xdotool's and their capitals."""

import string

_MODIFIERS = ("Control", "Alt", "Shift")
_NAMED = (
    *_MODIFIERS,
    *("Enter", "Tab", "Escape", "Backspace", "Delete", "Insert", "Space", "Home", "End", "PageUp", "PageDown"),
    *(f"Arrow{way}" for way in ("Up", "Down", "Left", "Right")),
    *(f"F{number}" for number in range(1, 13)),
)
_KEYS = {name.lower(): name for name in _NAMED} | {
    # A model may believe that it is on a Mac.
    **dict.fromkeys(("ctrl", "cmd", "command", "meta", "super", "controlormeta"), "Control"),
    **{way.lower(): f"Arrow{way}" for way in ("Up", "Down", "Left", "Right")},
    **{"option": "Alt", "return": "Enter", "kpenter": "Enter", "esc": "Escape", "del": "Delete", " ": "Space"},
    **{"pgup": "PageUp", "pgdn": "PageDown", "prior": "PageUp", "next": "PageDown"},
    **{"plus": "+", "minus": "-", "equal": "=", "comma": ",", "period": ".", "slash": "/"},
}


def chord(keys: str) -> str:
    """`ctrl+A` as Playwright names it, `Control+a`. Raises `ValueError` for what is not modifiers and then one key."""
    names = [*keys[:-1].split("+")[:-1], "+"] if keys == "+" or keys.endswith("++") else keys.split("+")
    *held, last = (_key(name.strip() or name) for name in names)
    if any(name not in _MODIFIERS for name in held):
        raise ValueError("Only Control, Alt and Shift can be held. Press other keys one at a time")
    if held and len(last) == 1:
        last = last.upper() if set(held) == {"Shift"} else last.lower()
    return "+".join([*(name for name in _MODIFIERS if name in held), last])


def _key(name: str) -> str:
    if len(name) == 1 and name in string.ascii_letters + string.digits + string.punctuation:
        return name
    if known := _KEYS.get(name.lower().replace("_", "")):
        return known
    raise ValueError(f"There is no key {name[:40]!r}. Write it like Enter or Control+a, and use `type` for text")
