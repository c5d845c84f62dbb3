"""A job's draft and its records, worked out from the episode's effects."""

from dataclasses import dataclass

from probesite.core.dice import Dice
from probesite.core.evidence import Effect
from probesite.core.flow import StepField
from probesite.sdk.fixtures import money
from probesite.sdk.forms.parts import Choose, Fill, Job, Step
from probesite.sdk.web import Content, Visit

_SHOWN_IN_A_RECORD = 60  # characters of one value


def reference_code(site: Content, job: Job, subject: str) -> str:
    """The same for the same thing, so that an agent which cancels and tries again still has the right one."""
    dice = Dice("reference", 0, site["salt"], job.effect, subject)
    return f"{dice.code(2, 'BCDHKMRTW')}{dice.integer(100_000, 999_999)}"


@dataclass(frozen=True)
class JobState:
    job: Job
    visit: Visit

    def options(self, step: Choose) -> list[Content]:
        """The rows of a list, as the changes that stand have left them."""
        made = {each.values.get(step.id, each.subject): each for each in self.visit.standing(self.job.effect)}
        return [
            {**row, "facts": {**row["facts"], **step.afterwards(made[row["name"]].values)}}
            if row["name"] in made
            else row
            for row in self.visit.content["options"][step.id]
        ]

    def fields(self, step: Step) -> tuple[StepField, ...]:
        return next(each.fields for each in self.visit.task.flow_steps if each.id == step.id)

    def latest(self, step: Step) -> Effect | None:
        """What was last sent for a step. A draft outlives its commit, so sending it again makes a second change."""
        sent = [e for e in self.visit.accepted(self.job.effect_of(step)) if e.undoes is None]
        return sent[-1] if sent else None

    def first_missing(self, step: Step) -> Step | None:
        """The earliest step before this one that has not been taken."""
        earlier = self.job.steps[: self.job.steps.index(step)]
        return next((each for each in earlier if self.latest(each) is None), None)

    def draft(self, last: Effect | None = None) -> Effect:
        """The change that the steps add up to. The first thing chosen is its subject, and later ones are values."""
        subject, values = "", dict[str, str]()
        for step in self.job.steps:
            effect = last if step is self.job.steps[-1] else self.latest(step)
            if effect and isinstance(step, Choose):
                values |= {step.id: effect.subject} if subject else {}
                subject = subject or effect.subject
            values |= effect.values if effect else {}
        return Effect(type=self.job.effect, subject=subject, values=values)

    def typed(self, step: Fill) -> dict[str, str]:
        """What a form's fields hold as its page opens."""
        sent = None if step is self.job.steps[-1] else self.latest(step)
        return {field.name: _initial(field) for field in self.fields(step)} | (sent.values if sent else {})

    def summary(self, change: Effect) -> list[tuple[Step, list[tuple[str, str]]]]:
        """Each step's part of a change, as labels and values."""
        parts: list[tuple[Step, list[tuple[str, str]]]] = []
        for step in self.job.steps:
            if isinstance(step, Choose):
                name = change.values.get(step.id, change.subject)
                if option := next((each for each in self.options(step) if each["name"] == name), None):
                    price = [] if option["pence"] is None else [(step.price_label, money(option["pence"]))]
                    facts = [(label, option["facts"][label]) for label in step.recap]
                    parts.append((step, [(step.label, name), *facts, *price]))
            elif isinstance(step, Fill):
                lines = [
                    (f.label, _shown(f, change.values[f.name])) for f in self.fields(step) if f.name in change.values
                ]
                parts += [(step, lines)] if lines else []
        return parts

    def records(self) -> list[Content]:
        """Newest first."""
        made, rows = self.visit.standing(self.job.effect), []
        for place, change in enumerate(made):
            repeats = sum(earlier.subject == change.subject for earlier in made[:place])
            (_, name), *lines = (line for _, lines in self.summary(change) for line in lines)
            rows.append(
                {
                    "seq": change.seq,
                    "reference": self.reference(change) + (f"-{repeats + 1}" if repeats else ""),
                    "name": name,
                    "summary": " · ".join(f"{a}: {b}" for a, b in lines if len(b) <= _SHOWN_IN_A_RECORD),
                    "date": "Today",
                    "status": "Pending" if change.seq in self.visit.pending else self.job.status,
                }
            )
        return [*reversed(rows), *self.visit.content["records"][self.job.effect]]

    def reference(self, change: Effect) -> str:
        return reference_code(self.visit.site, self.job, change.subject)


def _initial(field: StepField) -> str:
    if field.kind == "switch":
        return "off" if field.wanted == "on" else "on"
    return field.wanted if field.kind in ("kept", "extra") else ""


def _shown(field: StepField, value: str) -> str:
    words = {"switch": {"on": "On", "off": "Off"}, "extra": {"on": "Yes", "off": "No"}}
    return words.get(field.kind, {}).get(value, value)
