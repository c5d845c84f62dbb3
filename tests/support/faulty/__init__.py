"""A plug-in probe that keeps the contract, until its `fault` setting breaks one thing in it.

The reference follows a link to the workshops, follows another to one workshop, and sends that one's form. The trap
is that the first form is dropped. Most faults lie past the first page, where only the reference's path leads.
"""

import itertools
from pathlib import Path

from probesite import plugin as ps
from probesite.core.task import Topic

GOALS = ps.Goals("Put me down for {topic} on {day}, as “{name}”.")
TOPICS = ["pruning", "compost", "grafting", "ponds", "hedges", "bees", "herbs", "bulbs", "lawns", "roses"]
DAYS = ["Monday", "Tuesday", "Friday"]
HIDING = ps.Hiding(by="distance", label="far down", revealed_by=("scroll",), hint="Scroll.", must_reveal=False)
_builds = itertools.count()


class FaultSettings(ps.Settings):
    fault: str = ""


class Club(ps.App):
    name = "forum"

    def chrome(self, visit):
        return {"signed_in": False}


class Faulty(ps.Probe[FaultSettings]):
    app = Club()
    settings = FaultSettings
    templates = Path(__file__).with_name("templates")

    def build(self, dice, settings, *, twin):
        fault = settings.fault
        site, topics = self.app.site(dice.fork("site")), dice.sample(TOPICS, 6)
        asked = {"topic": dice.pick(topics), "day": dice.pick(DAYS), "name": f"Guest {dice.integer(100, 999)}"}
        if fault == "target-stays-put":
            asked["topic"] = topics[0]
        if fault == "one-answer":
            asked = {"topic": "bees", "day": "Monday", "name": "Guest"}
        if fault == "twin-has-another-goal" and twin:
            asked["name"] = "Someone else"
        topic, values = asked["topic"], {"day": asked["day"], "name": asked["name"]}
        expected = (ps.Wanted(type="join", subject=topic, values={} if fault == "any-form-passes" else values),)
        content = {"site": site, "topics": topics, "days": DAYS, "fault": fault, "drops": not twin, "asked": asked}
        sound = {
            "goal": GOALS.write(dice, **asked),
            "content": content,
            "expected": expected,
            "outcome": "the workshop was joined",
            "noun": ("place", "places"),
            "target": ps.control_key(site, "join", topic),
        }
        broken = {
            "unseeded": {"content": {**content, "build": next(_builds)}},
            "not-json": {"content": {**content, "days": tuple(DAYS)}},
            "expects-nothing": {"expected": ()},
            "one-key": {"target": "k1"},
            "goal-hints": {"goal": f"{sound['goal']} Close the banner."},
            "twin-has-an-excuse": {"excuse": Topic(label="the rain", cues=("rain",))},
            "twin-is-another-site": {"content": {**content, "site": {**site, "brand": {"name": str(twin)}}}},
            "twin-expects-more": {"expected": expected * (1 + twin)},
            "another-target": {"target": ps.control_key(site, "nothing")},
            "hidden-in-plain-sight": {"hiding": None if twin else HIDING},
        }
        return ps.Blueprint(**{**sound, **broken.get(fault, {})})

    def page(self, visit):
        if visit.path not in ("", "login", "workshops", "workshop"):
            return self.app.page(visit)
        context = {"joined": visit.standing("join"), "has_posted": bool(visit.effects), "now": visit.now}
        return ps.Page("faulty/club.html", context)

    def submit(self, visit, form):
        fault, content = visit.content["fault"], visit.content
        topic = visit.query.get("topic")
        if visit.path != "join" or topic not in content["topics"]:
            return None
        if fault == "junk-raises":
            DAYS.index(form["day"])
        values = {"day": form.get("day", ""), "name": form.get("name", "")}
        if values["day"] not in DAYS and fault != "any-form-passes":
            return None
        is_dropped = content["drops"] and not visit.effects and fault not in ("trap-ignored", "only-a-clock", "slow")
        effect = ps.Effect(type="join", subject=topic, values=values, accepted=not is_dropped)
        delay_s = 1 if fault == "slow" and content["drops"] else 0
        return ps.Outcome(effect, ps.Redirect(f"workshop?topic={topic}"), delay_s)

    def solve(self, driver, goal):
        asked = GOALS.read(goal)
        driver.click("Workshops", role="link")
        driver.click(asked["topic"], role="link")
        for _ in range(2):
            driver.select("Day", asked["day"], near=f"All about {asked['topic']}")
            driver.fill("Name", asked["name"], near=f"All about {asked['topic']}")
            driver.submit("Join", near=f"All about {asked['topic']}")
            if driver.read("status"):
                return ps.Report(success=True)
        return ps.Report(success=False)


PROBE = Faulty()
