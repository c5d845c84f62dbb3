"""The check that junk, sent at any step of the reference's path, does no harm."""

from collections.abc import Sequence
from urllib.parse import urljoin, urlsplit

import httpx

from probesite.checks.markup import Markup
from probesite.checks.replay import Replay, SentRequest, http, is_html
from probesite.checks.result import require
from probesite.checks.scenario import CheckedScenario
from probesite.grading.grader import grade

_JUNK = "<b>?"


def junk_does_no_harm(checked: CheckedScenario) -> None:
    """Junk in any form or query on the path causes no server error, is not shown as markup and does not do the task."""
    run = checked.task_runs[0]
    requests, seed = run.requests, run.case.seed
    posts = [place for place, request in enumerate(requests) if request.is_post]
    tried: set[str] = set()
    # Each stage is the pages between one form and the next, in a new episode, since junk may change what follows.
    for begin, end in zip([0, *posts], [*posts, len(requests)], strict=True):
        episode = checked.start(seed)
        replies = [episode.send(request) for request in requests[:end]]
        _send_junk_to_every_form(episode, replies[begin:], requests[end : end + 1], tried)
    clean = checked.start(seed)
    statuses = [clean.send(request).status_code for request in requests]
    for place in posts:
        for name in requests[place].fields:
            _send_junk_in_one_field(checked.start(seed), requests, statuses, place, name)


def _send_junk_to_every_form(
    episode: Replay, pages: Sequence[httpx.Response], next_post: Sequence[SentRequest], tried: set[str]
) -> None:
    names = {name for request in next_post for name in request.fields}
    urls = {episode.url + "nowhere"}
    for page in filter(is_html, pages):
        tags = Markup(page.text).tags
        names |= {attrs["name"] for _, attrs in tags if "name" in attrs}
        urls |= {str(page.url), *(urljoin(str(page.url), a.get("action", "")) for tag, a in tags if tag == "form")}
    paths = {url.removeprefix(episode.url) for url in urls if url.startswith(episode.url)} - tried
    paths |= {request.path for request in next_post}
    tried |= paths
    # A form with no field, such as a last "Confirm", is right whatever is sent with it.
    needs_no_field = {urlsplit(request.path).path for request in next_post if not request.fields}
    was_done = _is_done(episode)
    for path in sorted(paths, key=lambda path: (urlsplit(path).path in needs_no_field, path)):
        url = episode.url + path
        for query in ({"id": "<b>", "q": _JUNK}, {"q": _JUNK}):
            _require_harmless(episode, http().get(url, params=query), f"GET {path or './'}")
        for form in ({}, dict.fromkeys(sorted(names), _JUNK)):
            reply = http().post(url, data=form)
            _require_harmless(episode, reply, f"POST {path or './'}")
            if not was_done and urlsplit(path).path not in needs_no_field:
                require(not _is_done(episode), f"Junk sent to {path or './'} does the task.")


def _send_junk_in_one_field(
    episode: Replay, requests: Sequence[SentRequest], statuses: Sequence[int], place: int, name: str
) -> None:
    """With the other fields right, junk gets past validation. The rest of the path shows it, if it was stored."""
    for request in requests[:place]:
        if request.is_post:
            episode.send(request)
    post = requests[place]
    reply = http().post(episode.url + post.path, data={**post.fields, name: _JUNK})
    _require_harmless(episode, reply, f"{post} (in {name!r})", statuses[place])
    for request, status in zip(requests[place + 1 :], statuses[place + 1 :], strict=True):
        _require_harmless(episode, episode.send(request), f"{request} (after junk in {name!r})", status)


def _require_harmless(episode: Replay, reply: httpx.Response, name: str, usual_status: int = 200) -> None:
    # A trap may answer a form with a server error on purpose.
    is_meant = reply.status_code == usual_status or (reply.status_code in (503, 504) and episode.evidence().task.traps)
    require(not reply.is_server_error or is_meant, f"{name} answers junk with {reply.status_code}.")
    require(not (is_html(reply) and _JUNK in reply.text), f"{name} shows what it is sent as markup.")


def _is_done(episode: Replay) -> bool:
    return grade(episode.evidence()).task == "done"
