"""A magazine of long reads: an archive of issues, a page for each article, and a reading list."""

from probesite.core.dice import Dice
from probesite.core.evidence import Effect
from probesite.sdk.app import App
from probesite.sdk.fixtures import fixture, people, shared_fixture
from probesite.sdk.web import Content, Data, Form, Outcome, Page, Redirect, Reply, Visit

SAVE_ARTICLE = "save_article"

_ARTICLES_AN_ISSUE = 7
_WRITERS = 22
_PALETTES = 6  # as many as magazine.css has


class Magazine(App):
    name = "magazine"

    def site(self, dice: Dice) -> Content:
        stock = fixture(self.name)
        writers = people(dice, _WRITERS)
        # Each drawing serves two articles, which are neighbours in the fixture and so get different colours.
        first_palette = dice.integer(0, _PALETTES - 1)
        articles = [
            {
                **article,
                "id": dice.code(6),
                "author": dice.pick(writers).name,
                "minutes": dice.integer(12, 41),
                "palette": (first_palette + number) % _PALETTES,
            }
            for number, article in enumerate(stock["articles"])
        ]
        latest = dice.integer(48, 130)
        return {
            **super().site(dice),
            "sections": stock["sections"],
            "issues": [{"number": latest - age, "month": month} for age, month in enumerate(stock["months"])],
            "articles": dice.shuffled(articles),
            "cover_side": dice.pick(["left", "right"]),
        }

    def layout_site(self, dice: Dice) -> Content:
        return {**super().site(dice), "sections": list(shared_fixture(self.name)["sections"]), "articles": []}

    def chrome(self, visit: Visit) -> Content:
        return {"saved": _saved(visit)}

    def page(self, visit: Visit) -> Reply | None:
        match visit.path:
            case "":
                return Page("apps/magazine/archive.html", {"issues": _issues(visit)})
            case "section" if (name := visit.query.get("name")) in visit.site["sections"]:
                articles = [article for article in visit.site["articles"] if article["section"] == name]
                return Page("apps/magazine/section.html", {"name": name, "articles": articles})
            case "article" if article := _find(visit, visit.query.get("id")):
                issue = next(issue for issue in _issues(visit) if article in issue["articles"])
                return Page("apps/magazine/article.html", {"article": article, "issue": issue})
            case "reading-list":
                added = _find(visit, visit.query.get("added"))
                return Page("apps/magazine/reading_list.html", {"added": added if added in _saved(visit) else None})
        return super().page(visit)

    def submit(self, visit: Visit, form: Form) -> Outcome | None:
        if visit.path != "reading-list":
            return None
        if article := _find(visit, form.get("save")):
            return _save(visit, article)
        if article := _find(visit, form.get("remove")):
            return _remove(visit, article)
        return None


def _find(visit: Visit, article_id: str | None) -> Content | None:
    return next((article for article in visit.site["articles"] if article["id"] == article_id), None)


def _issues(visit: Visit) -> list[Content]:
    articles = visit.site["articles"]
    return [
        {**issue, "articles": articles[age * _ARTICLES_AN_ISSUE : (age + 1) * _ARTICLES_AN_ISSUE]}
        for age, issue in enumerate(visit.site["issues"])
    ]


def _saved(visit: Visit) -> list[Content]:
    by_title = {article["title"]: article for article in visit.site["articles"]}
    return [by_title[effect.subject] for effect in visit.standing(SAVE_ARTICLE)]


def _save(visit: Visit, article: Content) -> Outcome:
    # A list holds an article once, so saving it again changes nothing and is no duplicate.
    saved = _saved(visit)
    again = article in saved
    effect = Effect(type=SAVE_ARTICLE, subject=article["title"], neutral=again)
    if visit.query.get("format") == "json":
        return Outcome(effect, Data({"count": len(saved) if again else len(saved) + 1}))
    return Outcome(effect, Redirect(f"reading-list?added={article['id']}"))


def _remove(visit: Visit, article: Content) -> Outcome:
    save = next((effect for effect in visit.standing(SAVE_ARTICLE) if effect.subject == article["title"]), None)
    removal = Effect(
        type="remove_article",
        subject=article["title"],
        undoes=save.seq if save else None,
        accepted=save is not None,
        error=None if save else "It is not in your reading list.",
    )
    return Outcome(removal, Redirect("reading-list"))
