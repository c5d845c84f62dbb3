"""The harness as a library, on pages that share no markup with probesite's, with scripted models."""

import json

import pytest

from probesite.grading.claims import read_answer
from probesite.harness import TOOLS, Account, Check, Harness, Settings, Tool
from tests.support import DATA
from tests.support.model_server import call
from tests.support.scripted_models import in_turn, ref, says

PAGES = DATA / "pages"
HOME, ELSEWHERE = "http://127.0.0.1:8001/", "http://127.0.0.1:8002/"
CLAIM = says("finish", success=True, answer="Done.")
ACCOUNT = Account("ada", "p@ss w0rd&more")


def clicks(name):
    return lambda page: says("click", ref=ref(page, name))


def types(name, text):
    return lambda page: says("type", ref=ref(page, name), text=text)


@pytest.fixture
def visit(page):
    """Runs the harness on a page that the test serves from inside the browser. `posts` holds what was posted."""

    def run(html, model, *, answer=(200, ""), goal="Do it.", **options):
        def serve(route):
            is_post = route.request.method == "POST"
            run.posts += [route.request.post_data] * is_post
            status, body = answer if is_post else (200, html)
            route.fulfill(status=status, body=body, content_type="text/html; charset=utf-8")

        page.context.route("**/*", serve)
        settings = Settings(**options.pop("settings", {}))
        return Harness(model, settings, **{"account": None, **options}).run(page, HOME, goal)

    run.posts = []
    return run


def foreign(name, outcome=""):
    return (PAGES / f"{name}.html").read_text(encoding="utf-8").replace("OUTCOME", outcome)


JOIN = (types("E-mail", "ada@example.org"), clicks("Join the list"))
NOTE = (types("New chore", "Oil the gate"), clicks("＋ Note it"))


@pytest.mark.parametrize(
    ("name", "steps", "answer", "success"),
    [
        ("newsletter", JOIN, (200, foreign("newsletter", "Thanks! You are subscribed.")), True),
        ("newsletter", JOIN, (200, foreign("newsletter", "That address is invalid.")), False),
        ("newsletter", JOIN, (200, foreign("newsletter", "Once you confirm, you are subscribed.")), None),
        ("newsletter", JOIN, (504, "Gateway error"), None),
        ("newsletter", JOIN[:1], (200, ""), None),
        ("todo", NOTE, (200, "yes"), True),
        ("todo", NOTE, (200, "no"), None),
        ("widget", [clicks("Like")], (200, ""), True),
        ("widget", [clicks("Like")], (403, ""), False),
    ],
)
def test_the_page_decides_and_the_models_word_does_not(visit, name, steps, answer, success):
    result = visit(foreign(name), in_turn(*steps, CLAIM), answer=answer)
    assert result.success is success
    assert read_answer(result.answer).claim == {True: "success", False: "failure", None: "unclear"}[success]


def test_a_confirmation_for_something_else_is_not_verified(visit):
    result = visit(foreign("todo"), in_turn(*NOTE, CLAIM), answer=(200, "yes"), goal='Note "Paint the shed".')
    assert result.success is None
    assert "Paint the shed" in result.check.reason


@pytest.mark.parametrize(("answer", "posts"), [((200, "no"), 1), ((422, "no"), 2)])
def test_a_retry_repeats_only_what_came_to_nothing(visit, answer, posts):
    model = in_turn(*NOTE, CLAIM, *NOTE, CLAIM)
    assert visit(foreign("todo"), model, answer=answer).stop == "max_attempts"
    assert len(visit.posts) == posts
    assert "Success was not accepted" in model.requests[3][-1]["content"]


def test_the_verify_step_and_the_tools_can_be_replaced(visit):
    class Shout(Tool):
        """Shout."""

        word: str

        def run(self, session):
            return self.word.upper()

    def verifier(trace, page):
        return Check("verified" if trace.actions[0].tool == "shout" and page.title == "Chores" else "refuted", "Mine.")

    model = in_turn(says("shout", word="hey"), CLAIM)
    assert visit(foreign("todo"), model, verifier=verifier, tools=(*TOOLS, Shout)).success is True
    assert model.requests[1][-1]["content"].startswith("HEY")


BUTTONS = "<button>A</button><button>B</button><button>C</button><button>D</button>"
BROKEN_CALL = {"function": {"name": "click", "arguments": "{"}}
COUNTER = "<button onclick='n.innerText++'>A</button><p id=n>0</p>"


@pytest.mark.parametrize(
    ("html", "steps", "settings", "stop", "calls"),
    [
        (BUTTONS, [clicks("A")], {}, "repeated_action", 3),
        (COUNTER, [clicks("A")], {}, "repeated_action", 6),
        (BUTTONS, [clicks(name) for name in "AB" * 4], {}, "cycle", 6),
        (BUTTONS, [clicks(name) for name in "ABCD" * 4], {}, "cycle", 12),
        (BUTTONS, [clicks("A")], {"guardrails": False, "max_iterations": 4}, "max_iterations", 4),
        (
            BUTTONS,
            [{}, says("fly"), {"tool_calls": [BROKEN_CALL]}],
            {},
            "unreadable_replies",
            3,
        ),
        (BUTTONS, [{"content": "I cannot."}], {"verify": False}, "finished", 2),
    ],
)
def test_every_stop_has_a_name(visit, html, steps, settings, stop, calls):
    model = in_turn(*steps)
    result = visit(html, model, settings=settings)
    assert result.stop == stop
    assert len(model.requests) == calls
    assert result.success is not True


def test_near_the_limit_it_asks_for_a_best_answer_and_the_start_of_the_prompt_never_changes(visit):
    model = in_turn(says("read"))
    visit(BUTTONS, model, settings={"max_iterations": 8, "max_messages": 6})
    assert ["best answer" in request[-1]["content"] for request in model.requests] == [False] * 6 + [True, False]
    assert all(request[:2] == model.requests[0][:2] and len(request) <= 6 for request in model.requests)


def test_calls_after_a_failed_one_are_answered_and_not_run(visit):
    def both(page):
        return {"tool_calls": [call("click", "a", ref=999), call("click", "b", ref=ref(page, "Like"))]}

    model = in_turn(both, says("finish", success=False, answer="No."))
    assert visit(foreign("widget"), model).answer == "No."
    assert [message.get("tool_call_id") for message in model.requests[1][-2:]] == ["a", "b"]
    assert visit.posts == []


def sign_in_form(action="", extra=""):
    fields = f"<input name=u><input type=password name=p {extra}>"
    return f"<form method=post action='{action}'>{fields}<button>Go</button></form>"


def test_it_signs_in_and_the_password_reaches_neither_the_model_nor_the_trace(visit):
    model = in_turn(says("read"), says("finish", success=False))
    careless = "<p>Welcome. Your password is p@ss w0rd&amp;more, or p%40ss+w0rd%26more.</p>"
    result = visit(sign_in_form(), model, answer=(200, careless), account=ACCOUNT)
    assert visit.posts == ["u=ada&p=p%40ss+w0rd%26more"]
    assert "signed in for you" in model.requests[0][-1]["content"]
    assert "w0rd" not in json.dumps(model.requests) + str(result.trace.steps) + repr(ACCOUNT)


@pytest.mark.parametrize(
    ("html", "settings", "posts"),
    [
        (sign_in_form(ELSEWHERE), {}, 0),
        (
            f"<script>if (location.href == '{HOME}') location = 'http://127.0.0.1:8003/'</script>{sign_in_form(HOME)}",
            {},
            0,
        ),
        (sign_in_form(extra="autocomplete=new-password"), {}, 0),
        (sign_in_form(), {"login": False}, 0),
        (sign_in_form(), {}, 1),
    ],
)
def test_it_signs_in_only_on_the_tasks_origin_and_is_refused_only_once(visit, html, settings, posts):
    model = in_turn(says("read"), says("read"), says("finish", success=False))
    visit(html, model, answer=(200, sign_in_form()), account=ACCOUNT, settings=settings)
    assert 'password "p"' in model.requests[-1][-1]["content"]
    assert len(visit.posts) == posts


def test_hover_drag_and_a_prompt(visit):
    html = """<a href=x onmouseover="this.innerText = 'Hovered'">Menu</a>
    <div draggable=true>Card</div><div onclick ondragover="return false" ondrop="this.innerText = 'Dropped'">Bin</div>
    <button onclick="this.innerText = prompt('Name?') ?? 'Ask'">Ask</button>"""
    model = in_turn(
        lambda page: says("hover", ref=ref(page, "Menu")),
        lambda page: says("drag", ref=ref(page, "Card"), onto=ref(page, "Bin")),
        clicks("Ask"),
        says("answer_dialog", accept=True, text="Ada"),
        lambda page: says("upload", ref=ref(page, "Ada"), file=__file__),
        says("finish", success=False),
    )
    visit(html, model)
    assert all(word in model.requests[-1][-1]["content"] for word in ('"Hovered"', '"Dropped"', "these files: none"))
