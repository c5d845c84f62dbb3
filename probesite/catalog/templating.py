"""The Jinja environment of pages, the dashboard and reports."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from probesite.catalog.fixtures import day, money
from probesite.core.resources import TEMPLATES

_loader = FileSystemLoader(TEMPLATES)
templates = Environment(
    loader=_loader, auto_reload=False, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
)
templates.filters.update(money=money, day=day)


def add_templates(folder: Path) -> None:
    """After ours, so that a plug-in cannot change a built-in page."""
    _loader.searchpath.append(str(folder))
