import pytest

from probesite.browser.install import ways_to_install


@pytest.mark.parametrize(
    ("manager", "no_extras", "font"),
    [
        ("apt-get", "--no-install-recommends", "fonts-liberation"),
        ("dnf", "--setopt=install_weak_deps=False", "liberation-sans-fonts"),
    ],
)
def test_a_system_browser_comes_with_a_font_and_no_recommended_packages(manager, no_extras, font, monkeypatch):
    monkeypatch.setattr("shutil.which", lambda name: name == manager)
    installs = [command for way in ways_to_install() for command in way if manager in command and "install" in command]
    assert installs
    assert all(no_extras in command for command in installs)
    assert all(font in command for command in installs)
