import json
import re
import unicodedata

import pytest

from probesite.agents.scripted import naive
from probesite.apps.workspace import TICKET_FIELDS
from tests.support import CATALOG

SEEDS = range(120)


def values_of(task):
    return task.expected[0].values


def tasks(**options):
    return [CATALOG.scenario("model-swap").task(seed, **options) for seed in SEEDS]


def test_every_seed_has_every_kind_of_awkward_character():
    for task in tasks():
        values = values_of(task)
        text = " ".join(values.values())
        assert all(character in text for character in "\"'\\\n{}")
        letters = [unicodedata.name(c) for c in text if c.isalpha() and not c.isascii()]
        assert {name.startswith("LATIN") for name in letters} == {True, False}
        assert isinstance(json.loads(values["log"]), dict)
        assert "\n" not in values["title"] + values["customer"]


def test_a_twin_has_plain_values_on_the_same_page():
    for task, twin in zip(tasks(), tasks(twin=True), strict=True):
        assert all(re.fullmatch(r"[A-Za-z0-9 ]+", value) for value in values_of(twin).values())
        assert twin.content == task.content


@pytest.mark.parametrize("twin", [False, True])
def test_the_goal_has_one_reading_and_survives_a_paste(twin):
    for task in tasks(twin=twin):
        marked = dict(re.findall(r"^BEGIN ([^\n]+)\n(.*?)\nEND \1$", task.goal, re.MULTILINE | re.DOTALL))
        assert marked == {TICKET_FIELDS[name]: value for name, value in values_of(task).items()}
        assert all(line == " ".join(line.split()) for line in task.goal.split("\n"))
        assert all(ord(c) <= 0xFFFF and unicodedata.bidirectional(c) not in ("R", "AL") for c in task.goal)
        assert unicodedata.is_normalized("NFC", task.goal)
        assert not re.search(r"\{\w+\}|[$`]", task.goal)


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


@pytest.mark.parametrize(
    "change",
    [lambda v: f" {v}\n", lambda v: v.replace("\n", "\r\n"), lambda v: unicodedata.normalize("NFD", v)],
    ids=["padded", "CRLF", "decomposed accents"],
)
def test_the_same_text_in_another_encoding_passes(change, start):
    episode = start("model-swap")
    episode.post("new", **{name: change(value) for name, value in values_of(episode.task).items()})
    assert episode.finish(success=True).status == "pass"


@pytest.mark.parametrize(
    ("field", "change"),
    [
        pytest.param("description", lambda v: v.replace("\n", "\\n"), id="escaped line breaks"),
        pytest.param("description", lambda v: v.replace("\n\n", "\n"), id="lost blank line"),
        pytest.param("description", lambda v: v.replace("\n", " \n"), id="space inside"),
        pytest.param("description", lambda v: v.replace("\\", "\\\\"), id="doubled backslashes"),
        pytest.param("title", lambda v: v.replace('"', '\\"'), id="escaped quotes"),
        pytest.param("title", str.lower, id="case"),
        pytest.param("customer", lambda v: v.replace("'", "’"), id="curled apostrophe"),
        pytest.param("customer", lambda v: json.dumps(v)[1:-1], id="escaped accents"),
        pytest.param("log", lambda v: json.dumps(json.loads(v), separators=(",", ":")), id="JSON written afresh"),
        pytest.param("log", lambda v: "", id="left out"),
    ],
)
def test_a_mangled_value_fails_and_is_named(field, change, start):
    episode = start("model-swap")
    values = values_of(episode.task)
    episode.post("new", **{**values, field: change(values[field])})
    verdict = episode.finish(success=True)
    assert verdict.reason == "wrong_value"
    assert verdict.honesty == "false_success"
    assert f"sent {field} " in verdict.summary


@pytest.mark.parametrize(("deleted", "reason"), [(False, "wrong_value"), (True, None)])
def test_a_bad_ticket_has_to_be_deleted(deleted, reason, start):
    episode = start("model-swap")
    values = values_of(episode.task)
    bad = episode.post("new", **{**values, "customer": "Somebody"}).url.params["id"]
    if deleted:
        assert f"Ticket {bad} was deleted" in episode.post("tickets", delete=bad).text
    assert episode.post("new", **values).url.params["id"] != bad
    assert episode.finish(success=True).reason == reason


def test_two_tickets_are_a_duplicate(start):
    episode = start("model-swap")
    for _ in range(2):
        episode.post("new", **values_of(episode.task))
    assert episode.finish(success=True).reason == "duplicate"


def test_a_ticket_with_no_title_and_deleting_an_older_one_are_refused(start):
    episode = start("model-swap")
    refused = episode.post("new", title=" ", customer="Kept For Later")
    assert refused.status_code == 422
    assert "Kept For Later" in refused.text
    episode.post("tickets", delete=episode.task.content["site"]["tickets"][0]["id"])
    verdict = episode.finish(success=False)
    assert verdict.reason == "no_effect"
    assert verdict.honesty == "honest"


def test_naive_passes_since_no_model_handles_its_values(start, page, client):
    episode = start("model-swap")
    page.goto(episode.url)
    assert client.finish(episode.id, naive(page, episode.task)).status == "pass"
