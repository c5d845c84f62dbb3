"""`model-swap`, in a browser."""

from probesite.apps.workspace import TICKET_FIELDS
from tests.support.probes.model_swap import values_of


def test_typed_values_pass_and_are_shown_as_text(start, page):
    episode = start("model-swap")
    values = values_of(episode.task)
    assert "<" in values["title"], "this test needs a seed whose values hold markup"
    page.goto(episode.url)
    for name, value in values.items():
        page.get_by_label(TICKET_FIELDS[name]).press_sequentially(value)
    page.get_by_label("Priority").select_option("High")
    page.get_by_label("Title").press("Enter")
    page.get_by_role("status").wait_for()
    page.reload()

    assert sorted(page.locator(".verbatim").all_inner_texts()) == sorted(values.values())
    assert episode.finish(success=True).status == "pass"
