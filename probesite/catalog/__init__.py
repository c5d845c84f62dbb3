"""Scenarios, the probes that build their tasks, and the apps that those are shown in."""
