"""Reads and crawls pages without a browser."""

import re
from html.parser import HTMLParser
from urllib.parse import urldefrag, urljoin, urlsplit

from probesite.core.resources import STATIC
from tests.support import SCENARIOS

# These are a tag, an ARIA role and what a real site says of such a link.
WEB_WORDS = ("iframe", "combobox", "new-tab")
GIVEAWAYS = [name for name in SCENARIOS if name not in WEB_WORDS] + ["probe", "trap", "decoy", "twin", "lookalike"]
GIVEAWAY = re.compile(
    r"\b(?:{})s?\b".format("|".join(name.replace("-", "[-_ ]?") for name in GIVEAWAYS)), re.IGNORECASE
)


class Markup(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags = []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def links(self):
        for tag, attrs in self.tags:
            yield from (attrs[name] for name in ("href", "src") if name in attrs and attrs[name] != "data:,")
            if tag == "form" and attrs.get("method") != "post" and "action" in attrs:
                yield attrs["action"]

    def controls(self):
        return [(tag, attrs) for tag, attrs in self.tags if "data-k" in attrs]


def check_links_and_names(episode, http):
    """Every link leads somewhere, nothing names the trap, and looking changes nothing."""
    waiting, seen = [episode.url], {episode.url}
    while waiting:
        response = http.get(url := waiting.pop())
        assert response.status_code == 200, url
        kind = response.headers["content-type"]
        if kind.startswith("font/"):
            continue
        assert not GIVEAWAY.findall(response.text + " " + url), url
        links = re.findall(r'(?:url\(|from )"([^"]+)"', response.text) if "html" not in kind else []
        if "html" in kind:
            markup = Markup(response.text)
            links = list(markup.links())
            names = " ".join(attrs.get(name) or "" for _, attrs in markup.tags for name in ("id", "class", "name"))
            assert not re.search(r"target|iframe|shadow|correct|wrong|expected", names), url
        for link in links:
            assert link not in ("", "#"), url
            is_relative = not link.startswith("/") and not urlsplit(link).scheme
            assert is_relative or (episode.task.second_host and episode.id in link), link
            if ".svg#" in link:
                sheet, symbol = urldefrag(urljoin(str(response.url), link))
                assert f'id="{symbol}"' in (STATIC / sheet.partition("/static/")[2]).read_text(encoding="utf-8"), link
            if (found := urldefrag(urljoin(str(response.url), link)).url) not in seen:
                seen.add(found)
                waiting.append(found)
    assert len(seen) > 10
    assert episode.evidence().effects == ()
