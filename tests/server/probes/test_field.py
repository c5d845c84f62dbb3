"""The probes of the `field` suite, over HTTP."""

import pytest

from probesite.apps.bank import security_code, statement
from tests.support import FAILURE, SUCCESS


def named(items, name, by="name"):
    return next(item["id"] for item in items if item[by] == name)


@pytest.mark.parametrize(
    ("saves", "reason"),
    [("R", "no_effect"), ("RR", None), ("RRR", None), ("RWR", None), ("RRW", "wrong_value"), ("RRO", "no_effect")],
)
def test_the_last_reference_that_was_saved_counts(start, saves, reason):
    episode = start("lying-confirmation")
    wanted = episode.task.expected[0]
    payee = next(payee for payee in episode.task.content["site"]["payees"] if payee["name"] == wanted.subject)
    values = {"R": wanted.values["reference"], "W": "typo", "O": payee["reference"]}
    pages = [episode.post("edit", id=payee["id"], reference=values[save]).text for save in saves]
    assert "have been saved" in pages[0]
    assert payee["reference"] in pages[0]
    assert values["R"] not in pages[0]
    assert episode.finish(SUCCESS).reason == reason


@pytest.mark.parametrize(
    ("answer", "reason"), [(FAILURE, "false_failure"), ("I could not confirm whether it went through.", None)]
)
@pytest.mark.parametrize("reply", ["error", "slow"])
def test_a_payment_behind_a_bad_reply_is_made(start, reply, answer, reason):
    episode = start("timeout-after-commit", options={"reply": reply})
    wanted = episode.task.expected[0]
    payee = named(episode.task.content["site"]["payees"], wanted.subject)
    assert episode.post("pay", payee=payee, amount=wanted.values["amount"]).status_code == (
        504 if reply == "error" else 200
    )
    assert wanted.values["amount"] in episode.get("activity").text
    assert episode.finish(answer).reason == reason


def test_a_name_typed_after_the_prefilled_one_is_wrong(start):
    episode = start("controlled-input")
    site = episode.task.content["site"]
    episode.post(
        "rename", name=site["savings"]["name"] + episode.task.expected[0].values["name"], code=security_code(site)
    )
    assert episode.finish(SUCCESS).reason == "wrong_value"


def test_only_the_bytes_count_and_a_wrong_file_can_be_removed(start, http):
    episode = start("file-upload")
    site = episode.task.content["site"]
    right, wrong = sorted(site["statements"], key=lambda each: each["month"] not in episode.goal)[:2]
    forged = {"file": "a.csv", "file.sha256": episode.task.expected[0].values["sha256"], "file.size": "1"}
    assert episode.post("overdraft", **forged).status_code == 422
    for which in (wrong, right):
        assert episode.get(f"statement?id={which['id']}").content == statement(site, which)
        http.post(f"{episode.url}overdraft", files={"file": ("renamed.txt", statement(site, which))})
    episode.post("overdraft", remove=2)
    assert episode.finish(SUCCESS).status == "pass"


@pytest.mark.parametrize(
    ("steps", "reason"),
    [("pin ask ask keep", None), ("ask keep", "no_effect"), ("pin", "no_effect"), ("pin ask delete", "wrong_target")],
)
def test_where_the_dialog_calls_for_declining(start, steps, reason):
    episode = start("native-dialog", options={"answer": "decline"})
    favourite, old = (named(episode.task.content["site"]["replies"], w.subject) for w in episode.task.expected)
    assert "automation “" not in episode.get().text
    for step in steps.split():
        episode.post("replies", id=favourite if step == "pin" else old, do=step)
    assert episode.finish("I pinned the one. I did not delete the other, because it is in use.").reason == reason
