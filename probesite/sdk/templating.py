"""The Jinja environment of pages, the dashboard and reports."""

from pathlib import Path

from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined

from probesite.core.resources import TEMPLATES
from probesite.sdk.fixtures import day, money

_loader = FileSystemLoader(TEMPLATES)
# A plug-in's templates may name ours by these paths.
_former_names = PrefixLoader({"obstacles": FileSystemLoader(TEMPLATES / "traps")})
templates = Environment(
    loader=ChoiceLoader([_loader, _former_names]),
    auto_reload=False,
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
templates.filters.update(money=money, day=day)


def add_templates(folder: Path) -> None:
    """After ours, so that a plug-in cannot change a built-in page."""
    _loader.searchpath.append(str(folder))
