"""Keeps `probesite.env.play` importable. Its names live in `probesite.env.episode`."""

from probesite.env.episode import DEFAULT_BUDGET, Assist
from probesite.env.episode import EnvEpisode as Play

__all__ = ["DEFAULT_BUDGET", "Assist", "Play"]
