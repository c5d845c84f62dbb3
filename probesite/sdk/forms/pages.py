"""Answers the requests of one job: its steps, its confirmation and its records."""

from probesite.core.evidence import Effect
from probesite.sdk.forms.parts import Choose, Fill, Review, Step
from probesite.sdk.forms.state import JobState
from probesite.sdk.web import Form, Outcome, Page, Redirect, Reply, refused, with_id

_LONGEST_VALUE = 2000


def detail_page(step: Choose) -> str:
    return f"{step.id}-details"


def show(state: JobState, path: str) -> Reply | None:
    job, query = state.job, state.visit.query
    if path == job.records:
        undone = (e for e in state.visit.accepted(job.effect) if e.undoes is not None)
        removed = any(str(e.undoes) == query.get("removed") for e in undone)
        return Page("flows/records.html", {"job": job, "records": state.records(), "removed": removed})
    if path == job.confirmation:
        # Like a real site's, it repeats what was sent. Only the records say what the app holds.
        sent = [e for e in state.visit.effects if e.type == job.effect and e.error is None and e.undoes is None]
        if not sent:
            return Redirect(job.records)
        context = {"summary": state.summary(sent[-1]), "reference": state.reference(sent[-1])}
        return Page("flows/confirmation.html", {"job": job, "records": state.records(), **context})
    for step in job.steps:
        if path == step.id:
            missing = state.first_missing(step)
            return Redirect(missing.id) if missing else step_page(state, step)
        if isinstance(step, Choose) and path == detail_page(step):
            option = with_id(state.options(step), query.get("id"))
            return Page("flows/option.html", {"job": job, "step": step, "option": option}) if option else None
    return None


def step_page(
    state: JobState, step: Step, form: Form | None = None, error: str | None = None, status: int = 200
) -> Page:
    earlier = state.job.steps[: state.job.steps.index(step)]
    summary = [(each, lines) for each, lines in state.summary(state.draft()) if each in earlier]
    context = {"job": state.job, "step": step, "error": error, "summary": summary}
    if isinstance(step, Choose):
        return Page("flows/choose.html", {**context, "options": state.options(step)}, status)
    if isinstance(step, Review):
        return Page("flows/review.html", context, status)
    typed = state.typed(step) if form is None else _as_posted(state, step, form)
    # Not the task's fields, which hold the wanted values.
    return Page("flows/fill.html", {**context, "typed": typed, "lists": state.visit.content["lists"]}, status)


def submit(state: JobState, path: str, form: Form) -> Outcome | None:
    job = state.job
    if path == job.records and job.cancel:
        made = next((e for e in state.visit.standing(job.effect) if str(e.seq) == form.get("number")), None)
        if made is None:
            return Outcome(refused(f"cancel_{job.effect}", "That is no longer there."), Redirect(job.records))
        undo = Effect(type=job.effect, subject=made.subject, undoes=made.seq)
        return Outcome(undo, Redirect(f"{job.records}?removed={made.seq}"))
    step = next((step for step in job.steps if step.id == path), None)
    if step is None:
        return None
    if missing := state.first_missing(step):
        return Outcome(refused(job.effect_of(step), "An earlier step has not been taken."), Redirect(missing.id))
    try:
        effect = _read(state, step, form)
    except ValueError as error:
        return Outcome(refused(job.effect_of(step), str(error)), step_page(state, step, form, str(error), 422))
    if step is job.steps[-1]:
        return Outcome(state.draft(effect), Redirect(job.confirmation))
    return Outcome(effect, Redirect(job.steps[job.steps.index(step) + 1].id))


def _read(state: JobState, step: Step, form: Form) -> Effect:
    """Raises `ValueError` with what the page should say."""
    subject, values = "", {}
    if isinstance(step, Choose):
        option = with_id(state.options(step), form.get("id"))
        if option is None:
            raise ValueError("Choose one from the list.")
        subject = option["name"]
    if isinstance(step, Fill):
        posted, lists = _as_posted(state, step, form), state.visit.content["lists"]
        for field in step.fields:
            value = posted[field.name]
            if field.kind in ("select", "radio") and value not in lists[field.name]:
                raise ValueError(f"Choose an answer for “{field.label}”.")
            if not value.strip():
                raise ValueError(f"Fill in “{field.label}”.")
            if len(value) > _LONGEST_VALUE:
                raise ValueError(f"Keep “{field.label}” to {_LONGEST_VALUE:,} characters.")
            values[field.name] = field.clean(value)
    return Effect(type=state.job.effect_of(step), subject=subject, values=values, neutral=True)


def _as_posted(state: JobState, step: Fill, form: Form) -> dict[str, str]:
    ticks = {field.name for field in step.fields if field.kind in ("switch", "extra")}
    return {
        f.name: ("on" if form.get(f.name) else "off") if f.name in ticks else form.get(f.name, "") for f in step.fields
    }
