"""Which snapshot shows which step."""

from probesite.core.evidence import Effect
from probesite.core.snapshots import Snapshot, Snapshots
from probesite.grading.trajectory import trajectory
from probesite.reports.filmstrip.choosing import Chooser
from tests.support import CATALOG, visited
from tests.support.saved_runs import did

TASK = CATALOG.scenario("cookie-banner").task(1)
SAVED = Effect(type="note", neutral=True, at=2.1)


def chosen(actions, taken):
    """By the step's kind. `taken` names each snapshot, with its event and how long after that it was taken."""
    evidence = visited(TASK, events=did(*actions), effects=[SAVED])
    steps = [
        Snapshot(table="t", root=0, page="p", seq=seq, own=not after_s, after_s=after_s, viewport=(9, 9))
        for seq, after_s in taken.values()
    ]
    chooser = Chooser(evidence, Snapshots(steps=steps))
    choices = {step.kind: chooser.choose(step) for step in trajectory(evidence).steps}
    return {kind: (list(taken)[choice.tab], choice.timing) for kind, choice in choices.items()}


def test_a_click_shows_the_page_at_the_press_and_a_reply_shows_it_before_a_reload():
    taken = {"first": (0, 0), "pressed": (1, 0), "saving": (2, 0.2), "saved": (2, 0.6), "reloaded": (3, 0)}
    found = chosen(["pointerdown Save", "click Save", "open list"], taken)
    assert found["click"] == ("pressed", "then")
    assert found["effect"] == ("saved", "then")
    assert found["open"] == ("reloaded", "then")
    assert found["end"] == ("reloaded", "then")


def test_a_reply_that_is_a_new_page_shows_that_page():
    found = chosen(
        ["pointerdown Save", "click Save", "open list"], {"first": (0, 0), "pressed": (1, 0), "list": (3, 0)}
    )
    assert found["effect"] == ("list", "then")


def test_a_step_whose_snapshot_was_lost_says_that_its_picture_is_an_earlier_one():
    found = chosen(["pointerdown Save", "click Save"], {"first": (0, 0), "pressed": (1, 0)})
    assert found["effect"] == ("pressed", "earlier")
    assert found["end"] == ("pressed", "earlier")
