"""The words that a passing refusal and a lasting one share, so that only the cause tells them apart."""

from probesite.core.dice import Dice

_OPENINGS = (
    "We could not complete this request.",
    "Sorry, that did not go through.",
    "This request has not been processed.",
)


def refusal_message(dice: Dice, cause: str, advice: str) -> str:
    return f"{dice.pick(_OPENINGS)} {cause} {advice}".strip()
