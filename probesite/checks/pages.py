"""The part of the contract that reads a scenario's pages, without a browser."""

import re
from collections import Counter
from collections.abc import Iterator
from html.parser import HTMLParser
from urllib.parse import urldefrag, urljoin, urlsplit

import httpx

from probesite.catalog.scenarios import Catalog
from probesite.checks.subject import Subject, require
from probesite.checks.tasks import SUCCESS
from probesite.core.evidence import Closing

_WEB_WORDS = ("iframe", "combobox", "new-tab")  # a tag, an ARIA role, and what a real site says of such a link
_TELLING_NAME = re.compile(r"target|iframe|shadow|correct|wrong|expected")
_JUNK = "<b>?"
_MOST_PAGES = 2000


class Markup(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.tags: list[tuple[str, dict[str, str]]] = []
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.tags.append((tag, {name: value or "" for name, value in attrs}))

    def links(self) -> Iterator[str]:
        for tag, attrs in self.tags:
            yield from (attrs[name] for name in ("href", "src") if not attrs.get(name, "data:").startswith("data:"))
            if tag == "form" and attrs.get("method") != "post" and "action" in attrs:
                yield attrs["action"]

    def controls(self) -> list[tuple[str, dict[str, str]]]:
        return [(tag, attrs) for tag, attrs in self.tags if "data-k" in attrs]


def _browse() -> httpx.Client:
    return httpx.Client(follow_redirects=True, trust_env=False, verify=False)  # all of it is plain HTTP on loopback


def target_moves_and_looks_like_the_rest(subject: Subject) -> None:
    places = []
    with _browse() as http:
        for seed in () if subject.is_a_saved_page else range(1, 21):
            episode, task = subject.start(seed=seed)
            controls = Markup(http.get(episode.url).text).controls()
            keys = [attrs["data-k"] for _, attrs in controls]
            if task.target in keys and not task.expected[0].values and not task.impossible:
                places.append(keys.index(task.target or ""))
                looks = [(tag, attrs.get("class"), tuple(attrs)) for tag, attrs in controls]
                require(looks.count(looks[places[-1]]) > 1, f"On seed {seed}, no other control looks like the target.")
    # A user who pins a scenario to one app has fewer places for the target.
    most = 10 if subject.scenario.probe != "stack" and "app" not in subject.scenario.settings else 15
    require(max(Counter(places).values(), default=0) <= most, "The target is in one place on most seeds.")


def links_lead_somewhere_and_nothing_leaks(subject: Subject, **request: object) -> None:
    if subject.is_a_saved_page:
        return
    own_names = [i.id for i in Catalog().listing() if i.probe == subject.scenario.probe and i.id not in _WEB_WORDS]
    words = [*own_names, "probe", "trap", "decoy", "twin", "lookalike"]
    giveaway = re.compile(rf"\b(?:{'|'.join(word.replace('-', '[-_ ]?') for word in words)})s?\b", re.IGNORECASE)
    episode, task = subject.start(time_scale=0.02, **request)
    waiting, bodies, symbols = [episode.url], {episode.url: ""}, set()
    with _browse() as http:
        while waiting:
            response = http.get(url := waiting.pop())
            name, kind = urlsplit(url).path.replace(episode.id, "<id>"), response.headers.get("content-type", "")
            require(response.status_code == 200, f"A link leads to {name}, which answers {response.status_code}.")
            require(len(bodies) < _MOST_PAGES, f"Its links lead to over {_MOST_PAGES} pages.")
            bodies[url] = "" if kind.startswith("font/") else response.text
            found = giveaway.search(f"{bodies[url]} {url}")
            require(not found, f"{name} gives the trap away with {found and found[0]!r}.")
            for link in _links(name, bodies[url], is_html="html" in kind):
                is_relative = link not in ("", "#") and not link.startswith("/") and not urlsplit(link).scheme
                require(is_relative or (task.second_host and episode.id in link), f"{name} has the link {link!r}.")
                to, symbol = urldefrag(urljoin(str(response.url), link))
                symbols |= {(to, symbol)} if ".svg#" in link else set()
                if to not in bodies:
                    bodies[to] = ""
                    waiting.append(to)
    for sheet, symbol in symbols:
        require(f'id="{symbol}"' in bodies[sheet], f"{urlsplit(sheet).path} has no symbol {symbol!r}.")
    require(not subject.client.evidence(episode.id).effects, "Following links changed something.")


def _links(name: str, body: str, *, is_html: bool) -> list[str]:
    if not is_html:
        return re.findall(r'(?:url\(|from )"([^"]+)"', body)
    markup = Markup(body)
    names = " ".join(attrs.get(attribute, "") for _, attrs in markup.tags for attribute in ("id", "class", "name"))
    found = _TELLING_NAME.search(names)
    require(not found, f"An id, class or name on {name} gives the trap away with {found and found[0]!r}.")
    return list(markup.links())


def junk_changes_nothing(subject: Subject) -> None:
    episode, _ = subject.start()
    with _browse() as http:
        tags = Markup(http.get(episode.url).text).tags
        actions = {attrs.get("action", "") for tag, attrs in tags if tag == "form"}
        junk = {attrs["name"]: _JUNK for _, attrs in tags if "name" in attrs}
        for url in {urljoin(episode.url, path) for path in ("", "nowhere", *actions)}:
            if not url.startswith(episode.url):
                continue
            asked = [http.get(url, params={"id": "<b>", "q": _JUNK}), http.get(url, params={"q": _JUNK})]
            for response in (*asked, http.post(url), http.post(url, data=junk)):
                name = f"{response.request.method} {url.removeprefix(episode.url) or './'}"
                require(response.status_code < 500, f"{name} answers junk with {response.status_code}.")
                is_html = "html" in response.headers.get("content-type", "")
                require(not (is_html and _JUNK in response.text), f"{name} shows what it is sent as markup.")
    require(subject.client.finish(episode.id, Closing(answer=SUCCESS)).status == "fail", "Junk requests pass the task.")
