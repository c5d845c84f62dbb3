"""The Jinja environment of pages, the dashboard and reports."""

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from probesite.catalog.fixtures import day, money
from probesite.core.resources import TEMPLATES

templates = Environment(
    loader=FileSystemLoader(TEMPLATES), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
)
templates.filters.update(money=money, day=day)
