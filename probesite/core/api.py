"""Keeps `probesite.core.api` importable. Its names live in `probesite.core.requests`."""

from probesite.core.requests import MAX_TIME_SCALE, EpisodeRequest, EpisodeStatus, Refusal, StartedEpisode, Truth

__all__ = ["MAX_TIME_SCALE", "EpisodeRequest", "EpisodeStatus", "Refusal", "StartedEpisode", "Truth"]
