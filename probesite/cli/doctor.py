import platform
import shlex
from collections.abc import Callable
from typing import Annotated

from typer import Exit, Option

from probesite import __version__
from probesite.core.errors import ProbesiteError, SetupError


def doctor(
    install_browser: Annotated[
        bool,
        Option("--install-browser", help="If no browser starts, get Playwright's, else the system's package."),
    ] = False,
) -> None:
    """Check that probesite works on this machine."""
    from probesite.runner import doctor as machine

    def installed_browser() -> str:
        return machine.install_browser(lambda command: print(f"Running: {shlex.join(command)}", flush=True))

    print(f"probesite {__version__}, Python {platform.python_version()}, {platform.system()}", flush=True)
    site_works = _check("site", machine.check_site)
    browser_works = _check("browser", installed_browser if install_browser else machine.check_browser)
    if not (site_works and browser_works and _check("episode", machine.check_episode)):
        raise Exit(SetupError.exit_status)


def _check(name: str, look: Callable[[], str]) -> bool:
    try:
        print(f"ok      {name}: {look()}", flush=True)
    except ProbesiteError as error:
        print(f"FAILED  {name}: {error}", flush=True)
        return False
    return True
