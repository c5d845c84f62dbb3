"""Keeps `probesite.server.listening` importable. Its names live in `probesite.net.listening`."""

from probesite.net.listening import listen, serving

__all__ = ["listen", "serving"]
