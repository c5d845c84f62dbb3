"""The tab that the tests share carries nothing from one test to the next."""

from tests.support.tabs import KeptTab


def test_a_tab_comes_back_as_new(browser, server):
    tab, loads = KeptTab(browser), []
    with tab.lent() as first:
        size = first.viewport_size
        first.on("load", lambda _: loads.append(1))
        first.goto(server.site_url)
        first.evaluate("document.cookie = 'a=b'")
        first.set_viewport_size({"width": 300, "height": 300})
        first.mouse.move(50, 50)
        first.context.new_page()
    with tab.lent() as second:
        assert second is first
        assert second.url == "about:blank"
        assert second.evaluate("history.length") == 1
        assert second.viewport_size == size
        assert second.context.pages == [second]
        assert second.context.cookies() == []
        second.goto(server.site_url)
        assert loads == [1]
        assert second.locator(":hover").count() == 0
        second.evaluate("document.body.style.height = '9000px'")
        second.mouse.wheel(0, 100)
        second.wait_for_function("scrollY === 100")
        second.add_init_script("window.changed = true")
    with tab.lent() as third:
        third.goto(server.site_url)
        assert third.evaluate("window.changed") is None
        third.close()
