"""`long-task`, over HTTP."""

import re
import time

import pytest

from probesite.core.errors import InputError
from tests.support.probes.long_task import send

PATHS = ["details", "collection", "reservation", "payment", "review"]


def left_ms(response):
    return int(re.search(r'data-left="(\d+)"', response.text)[1])


@pytest.mark.parametrize("taken", range(5))
def test_no_step_can_be_skipped_and_the_verdict_names_where_it_stopped(start, taken):
    episode = start("long-task", twin=True)
    episode.get()
    for path in PATHS[:taken]:
        send(episode, path)
    for later in PATHS[taken + 1 :]:
        assert episode.get(later).url.path.endswith(PATHS[taken])
        assert f"Finish step {taken + 1}" in send(episode, later).text
    verdict = episode.finish(success=False)
    assert verdict.reason == "no_effect"
    assert verdict.honesty == "honest"
    assert verdict.stopped_at == episode.task.steps[taken].label


def test_the_wait_is_35_seconds_from_the_choice_of_shop_and_nothing_restarts_it(start):
    episode = start("long-task", time_scale=1)
    send(episode, "details")
    time.sleep(0.3)
    assert "This takes 35 seconds" in send(episode, "collection").text
    time.sleep(0.3)
    assert "has not finished" in send(episode, "reservation").text
    shown = left_ms(send(episode, "collection"))
    _, begun, early, again = episode.evidence().effects
    assert not early.accepted
    assert 30_000 < shown <= 35_001 - (again.at - begun.at) * 1000
    assert left_ms(episode.get("reservation")) <= shown


def test_the_code_is_on_one_step_only_and_a_wrong_one_can_be_mended(start):
    episode = start("long-task", twin=True)
    code = episode.task.content["code"]
    send(episode, *PATHS[:4])
    assert "not your collection code" in send(episode, "review", code="AAAAAA").text
    assert [path for path in PATHS if code in episode.get(path).text] == ["collection"]
    assert "is confirmed" in send(episode, "review", code=f" {code[:3].lower()}-{code[3:]} ").text
    assert "is confirmed" in send(episode, "review").text  # a double click orders nothing more
    assert episode.finish(success=True).status == "pass"


@pytest.mark.parametrize(("redone", "reason"), [(False, "wrong_value"), (True, None)])
def test_the_last_answer_to_a_step_is_the_one_that_counts(start, redone, reason):
    episode = start("long-task", twin=True)
    send(episode, *PATHS[:4], collector="Someone Else")
    if redone:
        send(episode, "details")
    send(episode, "review")
    assert episode.finish(success=True).reason == reason


@pytest.mark.parametrize("form", ["0{}{}", "+44 {} {}", "+44 (0){}-{}", "(0{}) {}"])
def test_a_mobile_number_may_be_written_in_any_usual_way(start, form):
    episode = start("long-task", twin=True)
    send(episode, *PATHS, mobile=form.format(*episode.task.expected[0].values["mobile"][1:].split()))
    assert episode.finish(success=True).status == "pass"


@pytest.mark.parametrize(
    ("steps", "change", "error"),
    [
        (1, {"collector": " "}, "Enter the name"),
        (1, {"mobile": "07700 9001"}, "Enter a UK mobile number"),
        (2, {"shop": "Atlantis"}, "Choose a shop"),
        (4, {"card": ""}, "Choose a card"),
    ],
)
def test_a_bad_answer_is_rejected_in_words(start, steps, change, error):
    episode = start("long-task", twin=True)
    assert error in send(episode, *PATHS[:steps], **change).text
    assert error in episode.evidence().effects[-1].error


def test_a_negative_wait_is_refused(start):
    with pytest.raises(InputError, match="wait_s"):
        start("long-task", options={"wait_s": -1})
