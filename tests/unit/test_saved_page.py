"""Reading a saved page's files, its scenario file and the text that it shows."""

import pytest

from probesite.apps.saved import asset, read_page
from probesite.core.errors import InputError
from probesite.grading.text import has_text
from tests.support.scenario_files import catalog_of

START = "page: index.html\ngoal: Press B.\ntarget: '#b'\n"


@pytest.mark.parametrize(
    ("meta", "codec", "text"),
    [
        ('<meta charset="Shift_JIS">', "cp932", "注文する①"),
        ('<meta http-equiv="Content-Type" content="text/html; charset=windows-1251">', "cp1251", "Заказать"),
        ("<meta charset=iso-8859-1>", "cp1252", "Payer 5 €"),
        ('<meta charset="Shift_JIS">', "utf-8", "注文する"),
        ('<meta charset="windows-1251">', "utf-16", "Заказать"),
        ('<meta charset="no-such">', "utf-8", "Café"),
        ("", "cp1252", "Café"),
    ],
)
def test_a_page_and_its_frame_are_read_in_their_own_encoding(tmp_path, meta, codec, text):
    for name in ("index.html", "frame.html"):
        (tmp_path / name).write_bytes(f"{meta}<button>{text}</button>".encode(codec))
    page = read_page(tmp_path / "index.html", "button")
    assert page.label == text
    assert text in asset(tmp_path / "index.html", page, "frame.html")[0].decode()


def test_a_file_has_the_type_that_the_page_uses_it_as(tmp_path):
    links = '<link rel=stylesheet href="css2?family=A"><link rel=stylesheet href=a.php><script src=app></script>'
    (tmp_path / "index.html").write_text(f"{links}<button>A</button>")
    for name in ("css2", "a.php", "more", "app", "unused"):
        (tmp_path / name).write_text('@import "more";')
    page = read_page(tmp_path / "index.html", "button")
    types = [asset(tmp_path / "index.html", page, name)[1] for name in ("css2", "a.php", "more", "app")]
    assert types == ["text/css", "text/css", "text/css", "text/javascript"]
    assert asset(tmp_path / "index.html", page, "unused") is None


@pytest.mark.parametrize(
    ("shown", "wanted", "found"),
    [
        ("Saved:\n  EXPRESS", "saved: express", True),
        ("11 items", "1 item", False),
        ("Unsaved", "Saved", False),
        ("Unsaved, then saved.", "Saved", True),
        ("ご注文を承りました", "注文", True),
    ],
)
def test_the_wanted_text_is_matched_by_whole_words(shown, wanted, found):
    assert has_text(shown, wanted) is found


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("shows: ' '", "It is empty"),
        ("steps: [{click: a, key: Enter}]", "A step is one of"),
        ("steps: [{fill: {selector: a}}]", "text"),
        ("steps: [{tap: a}]", "tap"),
    ],
)
def test_a_bad_step_or_text_is_named(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        catalog_of(tmp_path, START + text).scenario("mine")


def test_steps_that_need_a_keyboard_keep_a_page_from_pointer_only_agents(tmp_path):
    assert catalog_of(tmp_path, START + "steps: [scroll: 100]").scenario("mine").pointer_only
    assert not catalog_of(tmp_path, START + "steps: [key: Tab]").scenario("mine").pointer_only
