"""A mail client: an inbox sorted under labels."""

from probesite.core.dice import Dice
from probesite.sdk.fixtures import day, fixture, people
from probesite.sdk.goals import Goals
from probesite.sdk.list_app import ItemAction, ListApp
from probesite.sdk.web import Content

_WHICH = "the email “{item}”, under {group}"


class Mail(ListApp):
    name = "mail"
    noun = "message"
    plain_icon = "ring"
    per_group = 7
    row_px = 54
    actions = (
        ItemAction(
            "archive",
            "Archive",
            "archive",
            "Archived",
            Goals(f"Archive {_WHICH}.", f"I am done with {_WHICH}. Archive it."),
        ),
        ItemAction(
            "flag",
            "Flag",
            "flag",
            "Flagged",
            Goals(f"Flag {_WHICH}.", f"I must come back to {_WHICH}. Please flag it."),
        ),
        ItemAction(
            "snooze", "Snooze", "clock", "Snoozed", Goals(f"Snooze {_WHICH}.", f"Please snooze {_WHICH}, for now.")
        ),
        ItemAction(
            "delete", "Delete", "trash", "Deleted", Goals(f"Delete {_WHICH}.", f"I do not need {_WHICH}. Delete it.")
        ),
    )

    def site(self, dice: Dice) -> Content:
        owner = people(dice, 1)[0]
        return {**super().site(dice), "owner": owner.name, "address": owner.email, "used": dice.integer(18, 64)}

    def groups(self, dice: Dice, site: Content) -> list[Content]:
        today = dice.integer(120, 300)
        return [_label(dice, label, today) for label in dice.shuffled(fixture(self.name)["labels"])]


def _label(dice: Dice, label: Content, today: int) -> Content:
    senders = label.get("senders") or [person.name for person in people(dice, 9)]
    messages = [
        {
            "name": subject,
            "preview": preview,
            "sender": dice.pick(senders),
            "hue": dice.integer(0, 359),
            "unread": dice.integer(0, age + 1) < 1,
            "received": day(today - 2 * age) if age else f"{dice.integer(8, 17):02}:{dice.integer(0, 59):02}",
        }
        for age, (subject, preview) in enumerate(dice.shuffled(label["messages"]))
    ]
    return {"name": label["name"], "colour": label["colour"], "items": messages}


LIST_APP = Mail()
