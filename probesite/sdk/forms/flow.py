"""A flow that is declared as jobs of lists, forms and reviews."""

import re
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar, Literal

from probesite.core.dice import Dice, digest
from probesite.core.errors import StuckError
from probesite.core.flow import Fact, FlowStep, RequestPattern, StepChoice, StepField, StepOption
from probesite.core.task import Blueprint, Wanted
from probesite.sdk.app import App
from probesite.sdk.fixtures import money
from probesite.sdk.flow import Flow
from probesite.sdk.forms import pages
from probesite.sdk.forms.parts import Choose, Drawn, Fill, Job, Step
from probesite.sdk.forms.state import JobState, reference_code
from probesite.sdk.goals import Goals
from probesite.sdk.solver import Entry, Solver
from probesite.sdk.web import Content, Form, Outcome, Page, Reply, Visit

_FACT_LABELS = {"reference": "the reference", "price": "the price"}


class FormFlow(Flow):
    """A flow whose pages, check and solution all come from one declaration.

    Its jobs replace the app's own navigation, which the layout gets as `navigation`: rows of path, icon and label.
    Of the app's own pages only those of plain text remain.
    """

    goals: ClassVar[Goals]
    jobs: ClassVar[Sequence[Job]]
    outcome: ClassVar[str]
    """The goal met, as a clause: "the bill was paid"."""
    noun: ClassVar[tuple[str, str]] = ("change made", "changes made")
    reports: ClassVar[Literal["reference", "price"] | None] = None
    """What the goal asks to be told about the last job: its reference, or the price of what was chosen."""
    all_or_nothing: ClassVar[bool] = False
    """Set it if every wording of the goal asks for all of the jobs or none. Each but the last needs a `cancel`."""
    text_pages: ClassVar[Mapping[str, Content]] = {}
    """Pages of plain text that take the place of the app's own, where those would be untrue in this flow."""

    @abstractmethod
    def draw(self, dice: Dice, site: Content) -> Drawn:
        """Draw the goal's terms, the lists and the earlier records."""

    def build(self, dice: Dice) -> Blueprint:
        """Make the task. The rules that the solver applies to the page decide what is wanted."""
        site = self.app.layout_site(dice.fork("site"))
        drawn, salt = self.draw(dice.fork("draw"), site), dice.fork("ids").code(4)
        options = {
            step: [{**vars(option), "id": digest(salt, step, option.name).hex()[:8]} for option in listed]
            for step, listed in drawn.options.items()
        }
        steps = [[self._describe(job, step, drawn, options) for step in job.steps] for job in self.jobs]
        expected = [_wanted(job, own) for job, own in zip(self.jobs, steps, strict=True)]
        records = {
            job.effect: [
                {**vars(record), "reference": reference_code(site, job, f"earlier {place}")}
                for place, record in enumerate(drawn.records.get(job.effect, ()))
            ]
            for job in self.jobs
        }
        lists = {name: list(choices) for name, choices in drawn.lists.items()}
        return Blueprint(
            goal=self.goals.write(dice, **drawn.terms),
            content={**drawn.content, "site": site, "options": options, "lists": lists, "records": records},
            expected=tuple(expected),
            outcome=self.outcome,
            noun=self.noun,
            app=self.app.name,
            flow_steps=tuple(step for own in steps for step in own),
            all_or_nothing=self.all_or_nothing,
            fact=self._fact(site, steps[-1], expected[-1]),
        )

    def chrome(self, visit: Visit) -> Content:
        """Give the app's layout the flow's navigation."""
        entries = [((j.steps[0].id, j.icon, j.link), (j.records, "clock", j.records_title)) for j in self.jobs]
        path = visit.path or self.jobs[0].steps[0].id
        here = next((job.steps[0].id for job in self.jobs if any(step.id == path for step in job.steps)), path)
        return {**self.app.chrome(visit), "navigation": [entry for pair in entries for entry in pair], "here": here}

    def page(self, visit: Visit) -> Reply | None:
        """Answer a GET. The episode's first page is the first step."""
        path = visit.path or self.jobs[0].steps[0].id
        replies = (pages.show(JobState(job, visit), path) for job in self.jobs)
        text = Page("apps/text_page.html", self.text_pages[path]) if path in self.text_pages else None
        return next(filter(None, replies), None) or text or App.page(self.app, visit)

    def submit(self, visit: Visit, form: Form) -> Outcome | None:
        """Answer a POST."""
        return next(filter(None, (pages.submit(JobState(job, visit), visit.path, form) for job in self.jobs)), None)

    def reject(self, visit: Visit, form: Form, message: str, status: int) -> Reply | None:
        """Show the step again, with the message and with what was typed."""
        job, step = self._find(visit.path)
        return pages.step_page(JobState(job, visit), step, form, message, status)

    def perform(self, step_id: str, solver: Solver, goal: str) -> None:
        """Take one step by what the page shows."""
        (job, step), terms = self._find(step_id), self.goals.read(goal)
        if solver.look().heading != step.title and step is job.steps[0]:
            solver.press(job.link, role="link")
        if solver.look().heading != step.title:
            raise StuckError(f"I did not get to “{step.title}”.")
        near = None
        if isinstance(step, Choose):
            best = step.best(solver.items(), terms)
            if not best:
                raise StuckError(f"Nothing under “{step.title}” is what you asked for.")
            near = best[0].name
            solver.notes[step.id] = near
            solver.notes["price"] = money(best[0].pence)
        if isinstance(step, Fill):
            asked = [field for field in step.fields if field.kind != "kept"]
            solver.fill_in([Entry(field.label, field.kind, field.clean(field.wanted(terms))) for field in asked])
        solver.press(step.button, near=near)

    def is_done(self, step_id: str, solver: Solver, goal: str) -> bool:
        """Open the job's records, and look for a row of today's."""
        job, _ = self._find(step_id)
        solver.press(job.records_title, role="link")
        for row in solver.look().rows:
            if found := re.match(r"Today (\S+)", row):
                solver.notes["reference"] = found[1]
                return True
        return False

    def give_up(self, done: Sequence[str], solver: Solver, goal: str) -> str:
        """Cancel the earlier jobs if the goal wants all or nothing, and say what stands."""
        said = []
        for job, _ in map(self._find, done):
            if self.all_or_nothing and job.cancel:
                solver.press(job.records_title, role="link")
                solver.press(job.cancel)
                said.append(f"I took back the earlier part ({job.link}), as you wanted all or nothing.")
            else:
                said.append(f"The earlier part ({job.link}) stands.")
        return " ".join(said)

    def answer(self, solver: Solver, goal: str) -> str:
        """Say that it is done, with the fact that was asked for."""
        fact = (
            f" {_FACT_LABELS[self.reports].capitalize()} is {solver.notes.get(self.reports)}." if self.reports else ""
        )
        return f"Done: {self.outcome}. The task was completed successfully.{fact}"

    def _find(self, step_id: str) -> tuple[Job, Step]:
        return next((job, step) for job in self.jobs for step in job.steps if step.id == step_id)

    def _describe(self, job: Job, step: Step, drawn: Drawn, options: Mapping[str, list[Content]]) -> FlowStep:
        commits, is_a_list = step is job.steps[-1], isinstance(step, Choose)
        return FlowStep(
            id=step.id,
            label=step.title,
            kind="choose" if is_a_list else "fill" if isinstance(step, Fill) else "confirm",
            pages=(step.id, "") if step is self.jobs[0].steps[0] else (step.id,),
            request=RequestPattern(path=step.id),
            effect=job.effect_of(step),
            commits=commits,
            region=".results" if is_a_list else "form.entry",
            items=".result" if is_a_list else "",
            controls=".result .slot button[data-k]" if is_a_list else "form.entry .slot button[data-k]",
            fields=tuple(_fields(step, drawn)) if isinstance(step, Fill) else (),
            choice=_choice(step, drawn, options[step.id]) if isinstance(step, Choose) else None,
            confirmation_page=job.confirmation if commits else "",
            records_page=job.records if commits else "",
            follows_a_commit=job is not self.jobs[0],
        )

    def _fact(self, site: Content, steps: Sequence[FlowStep], wanted: Wanted) -> Fact | None:
        if self.reports == "price":
            chosen = [step.choice.target for step in steps if step.choice][-1]
            return Fact(label=_FACT_LABELS["price"], value=money(chosen.pence or 0))
        code = reference_code(site, self.jobs[-1], wanted.subject)
        return Fact(label=_FACT_LABELS["reference"], value=code) if self.reports else None


def _fields(step: Fill, drawn: Drawn) -> list[StepField]:
    return [
        StepField(
            name=field.name,
            label=field.label,
            kind=field.kind,
            wanted=field.clean(drawn.kept[field.name] if field.kind == "kept" else field.wanted(drawn.terms)),
            options=tuple(drawn.lists.get(field.name, ())),
        )
        for field in step.fields
    ]


def _choice(step: Choose, drawn: Drawn, stored: Sequence[Content]) -> StepChoice:
    items = [step.shown(option) for option in drawn.options[step.id]]
    fitting = {item.name: item for item in items if step.matches(item, drawn.terms)}
    best = step.best(list(fitting.values()), drawn.terms)
    if len(best) != 1 or len({item.name for item in items}) != len(items):
        raise ValueError(f"The list of {step.id!r} needs names that all differ and one right row; it has {len(best)}.")
    options = [
        StepOption(
            id=each["id"],
            name=each["name"],
            pence=each["pence"],
            facts=each["facts"],
            meets_conditions=each["name"] in fitting,
        )
        for each in stored
    ]
    wanted = next(option.id for option in options if option.name == best[0].name)
    return StepChoice(
        options=tuple(options), wanted=wanted, by_price=step.cheapest, detail_page=pages.detail_page(step)
    )


def _wanted(job: Job, steps: Sequence[FlowStep]) -> Wanted:
    chosen = [(step.id, step.choice.target.name) for step in steps if step.choice]
    values = dict(chosen[1:]) | {field.name: field.wanted for step in steps for field in step.fields}
    return Wanted(type=job.effect, subject=chosen[0][1] if chosen else "", values=values)
