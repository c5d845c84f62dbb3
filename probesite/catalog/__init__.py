"""Finds and loads things by name: probes, scenario files and suites."""
