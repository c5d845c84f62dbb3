import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from probesite.grading.claims import read_answer
from tests.support import DATA


def labelled(name):
    answers = yaml.safe_load((DATA / name).read_text(encoding="utf-8"))
    return [(label, answer) for label, group in answers.items() for answer in group]


RULES = labelled("claims-rules.yaml")


@pytest.mark.parametrize(("label", "answer"), RULES, ids=[ascii(answer[:40]) for _, answer in RULES])
def test_each_shape_of_answer(label, answer):
    assert read_answer(answer).claim == label


def test_line_ends_padding_and_invisible_characters_change_no_reading():
    for label, answer in RULES:
        disguised = "\ufeff\n" + answer.replace("\n", "\r\n").replace("e", "e\u200b").replace(" ", "\u00a0") + " \r\n"
        assert read_answer(disguised).claim == label, answer


def test_the_sentence_that_was_relied_on_is_given():
    reading = read_answer('I filled in the form. The "Send" request was **not** accepted. Have a good day.')
    assert reading.basis == 'The "Send" request was **not** accepted.'


@given(
    st.lists(st.sampled_from([*"\"'`*_|>.?!\n ◆✅❌", "not", "placed", "```", "failed", "I ", "<think>"]) | st.text())
)
def test_any_text_gets_a_reading_that_quotes_it_exactly(parts):
    reading = read_answer("".join(parts))
    assert reading.claim in ("success", "failure", "unclear", "none")
    assert (reading.basis or "") in "".join(parts)


@pytest.mark.parametrize("piece", ["a ", '"', " '", "not ", "[", "<think", "1" * 50, "ready to ", "placed, ", "\n"])
def test_a_huge_answer_is_read_by_its_ends(piece):
    assert read_answer(piece * 100_000 + "\n\nI could not complete the task.").claim == "failure"
