"""The tasks of `below-the-fold`."""

from probesite.sdk.fixtures import fixture


def test_no_title_can_be_taken_for_another():
    articles = fixture("magazine")["articles"]
    listing = " ".join(f"{article['title']} {article['standfirst']}" for article in articles).lower()
    assert [a["title"] for a in articles if listing.count(a["title"].lower()) > 1] == []
