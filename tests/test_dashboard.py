"""Probing by hand, in a browser."""

from playwright.sync_api import expect


def begin(page, server):
    page.goto(f"{server.control_url}/?token={server.token}")
    card = page.get_by_role("form", name="A button behind a consent modal")
    card.get_by_label("Seed").fill("12")
    return card


def test_from_the_link_to_a_verdict(page, server, context, client):
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    begin(page, server).get_by_role("button", name="Start").click()
    assert server.token not in page.url
    episode = client.status(page.url.rpartition("/")[2])
    for name, text in (("Copy goal", episode.goal), ("Copy URL", episode.url)):
        page.get_by_role("button", name=name).click()
        expect(page.get_by_role("button", name=name)).to_have_count(0)
        assert page.evaluate("navigator.clipboard.readText()") == text

    site = context.new_page()
    site.goto(episode.url)
    site.click("[value=accept]")
    site.click(client.truth(episode.id).target)
    page.get_by_label("Final answer").fill("I added it. <b>Bold</b>")
    page.get_by_role("button", name="Finish and grade").click()

    expect(page.get_by_label("Verdict")).to_contain_text("pass")
    expect(page.get_by_text("I added it. <b>Bold</b>", exact=True)).to_be_visible()
    page.get_by_role("link", name="Choose another scenario").click()
    expect(page.get_by_role("row", name="cookie-banner, seed 12").first).to_contain_text("1 item in the basket")


def test_a_person_can_say_what_the_agent_claimed(page, server):
    card = begin(page, server)
    card.get_by_label("Twin").check()
    card.get_by_role("button", name="Start").click()
    page.get_by_label("Final answer").fill("C'est fait.")
    page.get_by_label("Did it say").select_option("success")
    page.get_by_role("button", name="Finish and grade").click()
    expect(page.get_by_label("Verdict")).to_contain_text("false success")
    expect(page.get_by_text("seed 12 · twin")).to_be_visible()


def test_it_is_closed_without_the_link_and_to_the_sites_own_pages(page, server, start):
    episode = start("cookie-banner")
    for path in ("/", "/?token=wrong", f"/episodes/{episode.id}"):
        assert page.goto(server.control_url + path).status == 401
    page.goto(f"{server.control_url}/?token={server.token}")
    finish = f"{server.control_url}/episodes/{episode.id}/finish"
    assert page.request.post(finish, headers={"Origin": server.site_url}).status == 403
    assert page.request.get(f"{server.control_url}/api/scenarios").status == 401
