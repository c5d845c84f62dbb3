"""A team chat: everything unread, channel by channel."""

from probesite.core.dice import Dice
from probesite.sdk.fixtures import fixture, people
from probesite.sdk.goals import Goals
from probesite.sdk.list_app import ItemAction, ListApp
from probesite.sdk.web import Content, Page, Reply, Visit

_WHICH = "the chat message “{item}” in {group}"
_AT_THEIR_DESKS = 8


class Chat(ListApp):
    name = "chat"
    noun = "message"
    plain_icon = "ring"
    per_group = 7
    row_px = 60
    actions = (
        ItemAction(
            "pin",
            "Pin",
            "tack",
            "Pinned",
            Goals(f"Pin {_WHICH}.", f"Nobody on the team should miss {_WHICH}. Please pin it."),
        ),
        ItemAction(
            "save",
            "Save",
            "bookmark",
            "Saved",
            Goals(f"Save {_WHICH}.", f"I want to keep {_WHICH}. Save it for me."),
        ),
        ItemAction(
            "react",
            "React",
            "thumb",
            "Given a thumbs up",
            Goals(f"React to {_WHICH} with a thumbs up.", f"I like {_WHICH}. React to it for me."),
        ),
        ItemAction(
            "remind",
            "Remind me",
            "bell",
            "Set as a reminder",
            Goals(f"Set a reminder on {_WHICH}.", f"I must not forget {_WHICH}. Have the app remind me of it."),
        ),
    )

    def site(self, dice: Dice) -> Content:
        pool = fixture(self.name)
        roles = dice.shuffled(pool["roles"])
        members = [
            {
                "name": person.name,
                "role": role,
                "online": place < _AT_THEIR_DESKS,
                "face": {part: dice.pick(choices) for part, choices in pool["faces"].items()},
            }
            for place, (person, role) in enumerate(zip(people(dice, len(roles)), roles, strict=True))
        ]
        return {**super().site(dice), "team": dice.pick(pool["teams"]), "owner": members[0], "members": members[1:]}

    def groups(self, dice: Dice, site: Content) -> list[Content]:
        channels = dice.shuffled(fixture(self.name)["channels"])
        return [_channel(dice, channel, len(site["members"])) for channel in channels]

    def chrome(self, visit: Visit) -> Content:
        unread = {group["name"]: len(group["items"]) for group in visit.content["groups"]}
        pool = fixture(self.name)
        channels = sorted(pool["channels"] + pool["quiet_channels"], key=lambda channel: channel["name"])
        return {
            "channels": [
                {"name": c["name"], "topic": c["topic"], "unread": unread.get(c["name"], 0)} for c in channels
            ],
            "collections": {
                path: {**collection, "kept": [effect.subject for effect in visit.standing(collection["action"])]}
                for path, collection in pool["collections"].items()
            },
        }

    def page(self, visit: Visit) -> Reply | None:
        if visit.path in ("channels", "people"):
            return Page(f"apps/chat/{visit.path}.html")
        if visit.path in fixture(self.name)["collections"]:
            return Page("apps/chat/collection.html")
        return super().page(visit)


def _channel(dice: Dice, channel: Content, members: int) -> Content:
    """Authors and repliers are places in the site's `members`."""
    minute, messages = dice.integer(8 * 60, 9 * 60), []
    for message in dice.shuffled(channel["messages"]):
        minute += dice.integer(2, 34)
        author, *repliers = dice.sample(range(members), 4)
        messages.append(
            {
                "name": message["text"],
                "author": author,
                "sent": f"{minute // 60:02}:{minute % 60:02}",
                "reactions": {emoji: dice.integer(1, 7) for emoji in message.get("reactions", [])},
                "repliers": repliers[: message.get("replies", 0)],
                "replies": message.get("replies", 0),
                "file": message.get("file"),
            }
        )
    return {"name": channel["name"], "topic": channel["topic"], "items": messages}


LIST_APP = Chat()
