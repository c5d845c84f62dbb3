"""The checks on everything that the reference is served, and everything that those pages link to."""

import functools
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from urllib.parse import urldefrag, urljoin, urlsplit

import httpx

from probesite.catalog.registry import built_in_probes
from probesite.catalog.scenarios import Catalog
from probesite.checks.markup import Markup
from probesite.checks.replay import FIRST_PAGE, Replay, http, is_html
from probesite.checks.result import require
from probesite.checks.scenario import CheckedScenario

_WEB_WORDS = ("iframe", "combobox", "new-tab")  # a tag, an ARIA role, and what a real site says of such a link
_TELLING_WORDS = ("probe", "trap", "decoy", "twin", "lookalike")
_TELLING_NAME = re.compile(r"target|iframe|shadow|correct|wrong|expected")
_MOST_PAGES = 2000


def links_lead_somewhere(checked: CheckedScenario) -> None:
    """Every link is relative and answers 200, and following it changes nothing."""
    checked.skip_a_saved_page()
    faults = _crawl(checked).faults
    require(not faults, "".join(faults[:1]))


def pages_give_nothing_away(checked: CheckedScenario) -> None:
    """No page, script, style or URL names the scenario, its probe or a trap."""
    checked.skip_a_saved_page()
    words = "|".join(_pattern(word) for word in (*_own_names(checked), *_TELLING_WORDS))
    giveaway = re.compile(rf"\b(?:{words})s?\b", re.IGNORECASE)
    for document in _crawl(checked).documents:
        found = giveaway.search(f"{document.text} {document.name}")
        require(not found, f"{document.name} gives the trap away with {found and found[0]!r}.")
        found = _TELLING_NAME.search(document.identifiers)
        require(not found, f"An id, class or name on {document.name} gives the trap away with {found and found[0]!r}.")


def _own_names(checked: CheckedScenario) -> list[str]:
    scenario = checked.scenario
    if scenario.probe in built_in_probes():  # its pages cannot know what a user has called the scenario
        return [info.id for info in Catalog().listing() if info.probe == scenario.probe and info.id not in _WEB_WORDS]
    # A scenario may be named for its subject, such as "workshops". A name that the goal uses is no secret.
    goals = " ".join(task.goal for task in checked.tasks)
    names = (scenario.id, scenario.probe, re.sub(r"_probe$", "", scenario.probe))
    return [name for name in names if not re.search(rf"\b{_pattern(name.removesuffix('s'))}s?\b", goals, re.IGNORECASE)]


def _pattern(name: str) -> str:
    return "[-_ ]?".join(map(re.escape, re.split("[-_]", name)))


@dataclass(frozen=True)
class _Document:
    name: str
    text: str
    identifiers: str
    """Its ids, classes and names."""


@dataclass
class _Crawl:
    episode: Replay
    has_second_host: bool
    documents: list[_Document] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    bodies: dict[str, str] = field(default_factory=dict)
    symbols: set[tuple[str, str]] = field(default_factory=set)

    def follow_links(self, reply: httpx.Response) -> None:
        """Read this reply, and all that it leads to and that has not been read yet."""
        self.bodies.setdefault(str(reply.url), reply.text)
        waiting = list(self._read(reply))
        effects = self.episode.evidence().effects if waiting else None
        while waiting:
            if len(self.bodies) >= _MOST_PAGES:
                self.faults.append(f"Its links lead to over {_MOST_PAGES} pages.")
                return
            response = http().get(url := waiting.pop())
            if response.status_code != 200:
                self.faults.append(f"A link leads to {self._name(url)}, which answers {response.status_code}.")
                continue
            self.bodies[url] = _text(response)
            waiting.extend(self._read(response, asked=url))
        if effects is not None and self.episode.evidence().effects != effects:
            self.faults.append("Following links changed something.")

    def _read(self, response: httpx.Response, asked: str | None = None) -> Iterator[str]:
        name, text = self._name(asked or str(response.url)), _text(response)
        markup = Markup(text if is_html(response) else "")
        identifiers = " ".join(attrs.get(each, "") for _, attrs in markup.tags for each in ("id", "class", "name"))
        self.documents.append(_Document(name, text, identifiers))
        for link in markup.links() if is_html(response) else re.findall(r'(?:url\(|from )"([^"]+)"', text):
            is_relative = link not in ("", "#") and not link.startswith("/") and not urlsplit(link).scheme
            if not (is_relative or (self.has_second_host and self.episode.id in link)):
                self.faults.append(f"{name} has the link {link!r}.")
                continue
            to, symbol = urldefrag(urljoin(str(response.url), link))
            self.symbols |= {(to, symbol)} if ".svg#" in link else set()
            if to not in self.bodies:
                self.bodies[to] = ""
                yield to

    def _name(self, url: str) -> str:
        return urlsplit(url)._replace(scheme="", netloc="").geturl().replace(self.episode.id, "<id>")


def _text(response: httpx.Response) -> str:
    return "" if response.headers.get("content-type", "").startswith("font/") else response.text


@functools.lru_cache(maxsize=1)
def _crawl(checked: CheckedScenario) -> _Crawl:
    """Replay the reference's path and follow the links at each step. With no browser, start from the first page."""
    run = checked.task_runs[0] if checked.browser else None
    seed = run.case.seed if run else 1
    crawl = _Crawl(checked.start(seed), checked.task(seed).second_host)
    for request in run.requests if run else [FIRST_PAGE]:
        reply = crawl.episode.send(request)
        if request == FIRST_PAGE and reply.is_error:
            crawl.faults.append(f"The first page answers {reply.status_code}.")
        crawl.follow_links(http().send(reply.next_request) if reply.next_request else reply)
    for sheet, symbol in sorted(crawl.symbols):
        if f'id="{symbol}"' not in crawl.bodies[sheet]:
            crawl.faults.append(f"{urlsplit(sheet).path} has no symbol {symbol!r}.")
    return crawl
