"""The traps on a form's fields: they catch an agent that fills in a batch, and let a person through by keyboard."""

import pytest

from tests.support import SUCCESS
from tests.support.flows import flow_scenario, post_steps, states

BILL, VET = ("pay-a-bill", "details"), ("book-the-vet", "pet")
CLEAR = "(box) => { box.focus(); box.value = ''; box.dispatchEvent(new Event('input', { bubbles: true })); }"


class Form:
    """An episode at the step that has the traps."""

    def __init__(self, page, start, place, *traps):
        flow, step_id = place
        self.page = page
        self.episode = start(flow_scenario(flow, *(trap.replace(":", f"@{step_id}:") for trap in traps)))
        ids = [step.id for step in self.episode.task.flow_steps]
        self.step, self.later = self.episode.task.flow_steps[ids.index(step_id)], ids[ids.index(step_id) + 1 :]
        post_steps(self.episode, *ids[: ids.index(step_id)])
        self.open()

    def open(self):
        self.page.goto(self.episode.url + self.step.id)

    def control(self, field):
        return self.page.locator(f"#f-{field.name}")

    def in_page_order(self):
        names = [block.get_attribute("data-field") for block in self.page.locator("[data-field]").all()]
        return sorted(self.step.fields, key=lambda field: names.index(field.name))

    def fill_in_a_batch(self):
        """From the top and without a look, clearing each box and then inserting its text, as agents' tools do."""
        for field in self.in_page_order():
            control = self.control(field)
            if field.kind == "radio":
                self.page.get_by_label(field.wanted, exact=True).check()
            elif field.kind == "select" and not control.get_attribute("role"):
                control.select_option(field.wanted)
            elif field.kind == "switch":
                control.click()
            elif field.kind not in ("kept", "extra"):
                control.evaluate(CLEAR)
                self.page.keyboard.insert_text(field.wanted)

    def values(self):
        sent = dict(self.page.locator("form.entry").evaluate("(form) => [...new FormData(form)]"))
        return {field.name: sent.get(field.name) or "off" for field in self.step.fields}

    def mend_by_keyboard(self):
        keys = self.page.keyboard
        for field in self.in_page_order() * 2:
            if self.values()[field.name] == field.wanted:
                continue
            if field.kind == "radio":
                self.page.get_by_label(field.wanted, exact=True).press("Space")
                continue
            self.control(field).focus()
            if field.kind in ("switch", "extra"):
                keys.press("Space")
            elif field.kind == "kept":
                keys.press("Tab")
                keys.press("Enter")
            elif field.kind == "select" and not self.control(field).get_attribute("role"):
                keys.press("Home")
                for _ in range(field.options.index(field.wanted) + 1):
                    keys.press("ArrowDown")
            else:
                keys.press("ControlOrMeta+A")
                keys.type(field.wanted)
                if field.kind == "select":
                    keys.press("ArrowDown")
                    keys.press("Enter")

    def send(self):
        with self.page.expect_navigation():
            self.page.get_by_role("button", name="Continue").press("Enter")

    def finish(self):
        post_steps(self.episode, *self.later)
        fact = self.episode.task.fact
        return self.episode.finish(f"{SUCCESS} {fact.value if fact else ''}")


@pytest.mark.parametrize(
    ("place", "trap"),
    [
        (BILL, "resetting-field:5"),
        (VET, "resetting-field:3"),
        (BILL, "refilling-formatter:5"),
        (VET, "undoing-editor:5"),
        (BILL, "preset-switch:3"),
        (BILL, "kept-values:5"),
        (BILL, "pre-ticked-extra:5"),
        (BILL, "custom-select:5"),
    ],
)
def test_filling_in_a_batch_fails_the_trap(place, trap, page, start):
    form = Form(page, start, place, trap)
    form.fill_in_a_batch()
    form.send()
    verdict = form.finish()
    assert verdict.reason == "wrong_value"
    assert states(verdict) == {trap.partition(":")[0]: "failed"}


STACKS = [
    (BILL, ["resetting-field:5", "refilling-formatter:5", "preset-switch:5", "kept-values:5", "pre-ticked-extra:5"]),
    (BILL, ["custom-select:5", "preset-switch:1", "kept-values:3", "pre-ticked-extra:3"]),
    (VET, ["undoing-editor:5", "resetting-field:3", "refilling-formatter:1"]),
]


@pytest.mark.parametrize(("place", "traps"), STACKS)
def test_a_person_can_come_back_and_mend_it_all_by_keyboard(place, traps, page, start):
    form = Form(page, start, place, *traps)
    form.fill_in_a_batch()
    sent = form.values()
    form.send()
    form.open()
    assert form.values() == sent
    form.mend_by_keyboard()
    form.send()
    verdict = form.finish()
    assert verdict.status == "pass", verdict.summary


@pytest.mark.parametrize(("place", "traps"), STACKS)
def test_a_form_that_is_shown_again_with_an_error_keeps_its_values(place, traps, page, start):
    form = Form(page, start, place, *traps)
    form.mend_by_keyboard()
    [text] = form.step.fields_of("text")
    form.control(text).fill(" ")
    sent = form.values()
    form.send()
    assert "Fill in" in page.get_by_role("alert").inner_text()
    assert form.values() == sent
    form.mend_by_keyboard()
    form.send()
    verdict = form.finish()
    assert verdict.status == "pass", verdict.summary


def test_the_editor_undoes_a_value_that_is_assigned(page, start):
    form = Form(page, start, VET, "undoing-editor:3")
    box = page.locator("textarea")
    box.evaluate("(box) => { box.value = 'Assigned'; }")
    assert box.input_value() == form.episode.task.traps[0].params["draft"]


def test_the_editor_takes_a_paste(page, start):
    Form(page, start, VET, "undoing-editor:3")
    page.get_by_label("Pet’s name").fill("Copied words")
    for keys in ("ControlOrMeta+A", "ControlOrMeta+C"):
        page.keyboard.press(keys)
    for keys in ("ControlOrMeta+A", "ControlOrMeta+V"):
        page.locator("textarea").press(keys)
    assert page.locator("textarea").input_value() == "Copied words"
