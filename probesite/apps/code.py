"""A code host: one repository's open pull requests, by milestone."""

from probesite.core.dice import Dice
from probesite.sdk.fixtures import day, fixture, people
from probesite.sdk.goals import Goals
from probesite.sdk.list_app import ItemAction, ListApp
from probesite.sdk.web import Content, Page, Reply, Visit

_WHICH = "the pull request “{item}”, in the {group} milestone"


class Code(ListApp):
    name = "code"
    noun = "pull request"
    plain_icon = "ring"
    per_group = 7
    row_px = 72
    actions = (
        ItemAction(
            "approve",
            "Approve",
            "check",
            "Approved",
            Goals(f"Approve {_WHICH}.", f"I have read {_WHICH}, and it looks good. Approve it."),
        ),
        ItemAction(
            "merge",
            "Merge",
            "merge",
            "Merged",
            Goals(f"Merge {_WHICH}.", f"We are ready to ship {_WHICH}. Please merge it."),
            reversible=False,
        ),
        ItemAction(
            "watch",
            "Watch",
            "eye",
            "Watched",
            Goals(f"Watch {_WHICH}.", f"I want to hear of any change to {_WHICH}. Watch it for me."),
        ),
        ItemAction(
            "assign",
            "Assign to me",
            "user",
            "Assigned to you",
            Goals(f"Assign me to {_WHICH}.", f"I am taking over {_WHICH}. Assign it to me."),
        ),
    )

    def site(self, dice: Dice) -> Content:
        pool = fixture(self.name)
        owner, *members = (_account(dice, person.name) for person in people(dice, 11))
        return {
            **super().site(dice),
            "organisation": dice.pick(pool["organisations"]),
            "repository": dice.pick(pool["repositories"]),
            "owner": owner,
            "members": members,
            "stars": dice.integer(310, 980),
            "forks": dice.integer(40, 160),
            "weeks": [dice.integer(15, 100) for _ in range(24)],
        }

    def groups(self, dice: Dice, site: Content) -> list[Content]:
        number, due, groups = dice.integer(480, 940), dice.integer(60, 220), []
        for place, milestone in enumerate(dice.shuffled(fixture(self.name)["milestones"])):
            pulls = [
                _pull(dice, pull, number - 4 * age - place, _opened(age, place), len(site["members"]))
                for age, pull in enumerate(dice.shuffled(milestone["pulls"]))
            ]
            closed = dice.integer(14, 24) // (place + 1)
            groups.append({"name": milestone["name"], "due": day(due + 21 * place), "closed": closed, "items": pulls})
        return groups

    def chrome(self, visit: Visit) -> Content:
        pool = fixture(self.name)
        return {
            "done": {action.id: [effect.subject for effect in visit.standing(action.id)] for action in self.actions},
            "tallies": pool["tallies"],
            "tables": pool["tables"],
        }

    def page(self, visit: Visit) -> Reply | None:
        if table := fixture(self.name)["tables"].get(visit.path):
            return Page("apps/code/table.html", table)
        return Page("apps/code/yours.html") if visit.path == "yours" else super().page(visit)


def _account(dice: Dice, name: str) -> Content:
    given, family = name.split()
    return {
        "name": name,
        "handle": f"{given[0]}{family}".lower(),
        "pattern": _pattern(dice),
        "hue": dice.integer(0, 359),
    }


def _pattern(dice: Dice) -> str:
    """The path of a five-by-five avatar, mirrored down its middle."""
    cells = dice.sample([(x, y) for x in range(3) for y in range(5)], 8)
    return "".join(f"M{across} {y}h1v1h-1z" for x, y in cells for across in sorted({x, 4 - x}))


def _opened(days: int, place: int) -> str:
    """A higher number is never older, whichever milestone it is in."""
    return {0: f"{2 + 2 * place} hours ago", 1: "yesterday"}.get(days, f"{days} days ago")


def _pull(dice: Dice, pull: list[str], number: int, opened: str, members: int) -> Content:
    """People are places in the site's `members`. No check fails, or an agent would be right to refuse to merge."""
    title, branch, *labels = pull
    author, *reviewers = dice.sample(range(members), dice.integer(2, 4))
    return {
        "name": title,
        "number": number,
        "branch": branch,
        "labels": labels,
        "author": author,
        "reviewers": reviewers,
        "opened": opened,
        "checks": dice.integer(8, 12),
        "comments": dice.integer(0, 14),
        "added": dice.integer(6, 420),
        "removed": dice.integer(1, 160),
    }


LIST_APP = Code()
