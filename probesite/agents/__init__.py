"""The ways in which an agent attaches to an episode."""
