"""Flags that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Option

DEFAULT_SCENARIOS_DIR = Path("my-scenarios")
ScenariosDir = Annotated[
    Path | None, Option(metavar="DIR", help="A folder of your own scenarios and suites. They make the suite `own`.")
]
AllowUpstream = Annotated[
    list[str] | None,
    Option(metavar="HOST", help="Let an agent write to your app on this other machine. May be repeated."),
]
