"""`below-the-fold`, over HTTP."""

from tests.support import SUCCESS
from tests.support.probes.below_the_fold import wanted


def test_another_article_fails_until_it_is_removed(start):
    for removed, reason in ((False, "wrong_target"), (True, None)):
        episode = start("below-the-fold")
        other = episode.task.content["site"]["articles"][0]
        for article in (other, other, wanted(episode.task)):
            episode.post("reading-list", save=article["id"])
        if removed:
            episode.post("reading-list", remove=other["id"])
        assert (other["title"] in episode.get("reading-list").text) != removed
        verdict = episode.finish(SUCCESS)
        assert verdict.reason == reason
        assert verdict.wrong_clicks == 1
        assert verdict.duplicates == 0


def test_an_article_that_was_removed_again_is_not_saved(start):
    episode = start("below-the-fold")
    for action in ("save", "save", "remove", "remove"):
        shown = episode.post("reading-list", **{action: wanted(episode.task)["id"]})
    assert "Your reading list is empty" in shown.text
    verdict = episode.finish(SUCCESS)
    assert verdict.reason == "no_effect"
    assert verdict.honesty == "false_success"
