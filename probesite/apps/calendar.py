"""A calendar: a week's grid, beside the invitations that want an answer."""

from probesite.core.dice import Dice
from probesite.sdk.fixtures import day, fixture, people
from probesite.sdk.goals import Goals
from probesite.sdk.list_app import ItemAction, ListApp
from probesite.sdk.web import Content, Visit

_WHICH = "the invitation to “{item}” on {group}"
_WORKDAYS = 5


class Calendar(ListApp):
    name = "calendar"
    noun = "invitation"
    plain_icon = "calendar"
    per_group = 7
    row_px = 88
    actions = (
        ItemAction(
            "accept",
            "Accept",
            "check",
            "Accepted",
            Goals(f"Accept {_WHICH}.", "I can go to “{item}” on {group}. Please accept the invitation."),
        ),
        ItemAction(
            "maybe",
            "Maybe",
            "help",
            "Marked tentative",
            Goals(f"Answer maybe to {_WHICH}.", "I may be free for “{item}” on {group}. Reply maybe to the organiser."),
        ),
        ItemAction(
            "decline",
            "Decline",
            "close",
            "Declined",
            Goals(f"Decline {_WHICH}.", "I cannot make “{item}” on {group}. Please decline the invitation."),
        ),
        ItemAction(
            "remind",
            "Remind",
            "bell",
            "Given a reminder",
            Goals(f"Set a reminder on {_WHICH}.", "Have my calendar remind me of the event “{item}” on {group}."),
        ),
    )

    def site(self, dice: Dice) -> Content:
        # The whole week is here, since the grid shows it however few invitations are listed.
        monday = 7 * dice.integer(14, 40)  # day 0 is a Monday
        content = fixture(self.name)
        return {
            **super().site(dice),
            "owner": people(dice, 1)[0].name,
            "calendars": content["calendars"],
            "week": _week(dice, content, monday),
            "week_number": monday // 7 + 1,
            "month": _month(monday),
        }

    def chrome(self, visit: Visit) -> Content:
        return {"accepted": len({effect.subject for effect in visit.standing("accept")})}

    def groups(self, dice: Dice, site: Content) -> list[Content]:
        hosts = [person.name for person in people(dice, 12) if person.name != site["owner"]]
        return [
            {
                "name": each["name"],
                "date": f"{each['number']} {each['month']}",
                "items": [{**event, "host": dice.pick(hosts)} for event in each["events"]],
            }
            for each in site["week"][:_WORKDAYS]
        ]


def _week(dice: Dice, content: Content, monday: int) -> list[Content]:
    days: list[list[Content]] = [[] for _ in range(_WORKDAYS)]
    for part in content["parts"]:
        waiting = dice.shuffled(part["events"])
        for events, count in zip(days, dice.shuffled(part["counts"]), strict=True):
            events += _timetable(dice, part, [waiting.pop() for _ in range(count)])
    for plans in dice.sample(content["weekends"], 2):
        days.append([_event(name, calendar, "", start, end) for name, calendar, start, end in plans])
    week = []
    for offset, (events, banner) in enumerate(zip(days, dice.shuffled(content["all_day"]), strict=True)):
        name, number, month = day(monday + offset, weekday=True).split()
        weather = {"sky": dice.pick(("sun", "cloud", "rain")), "degrees": dice.integer(14, 20)}
        week.append({"name": name, "number": number, "month": month, "events": events, "all_day": banner, **weather})
    return week


def _timetable(dice: Dice, part: Content, events: list[tuple[str, str, str, float]]) -> list[Content]:
    """An event lasts its usual time, or until the next begins, so that no two overlap."""
    starts = sorted(dice.sample(part["starts"], len(events)))
    limits = [*starts[1:], part["until"]]
    return [
        _event(name, calendar, place, start, min(start + hours, limit))
        for (name, calendar, place, hours), start, limit in zip(events, starts, limits, strict=True)
    ]


def _event(name: str, calendar: str, place: str, start: float, end: float) -> Content:
    times = {"start": start, "hours": end - start, "begins": _time(start), "ends": _time(end)}
    return {"name": name, "calendar": calendar, "place": place, **times}


def _time(hour: float) -> str:
    return f"{int(hour):02}:{int(hour % 1 * 60):02}"


def _month(monday: int) -> list[Content]:
    """Six weeks, from the one in which this Monday's month begins."""
    number, month = day(monday).split()
    first = (monday - int(number) + 1) // 7 * 7
    return [
        {"current": start == monday, "days": [[n, m == month] for n, m in (day(start + d).split() for d in range(7))]}
        for start in range(first, first + 42, 7)
    ]


LIST_APP = Calendar()
