"""One module a probe, each with a `PROBE`. A scenario file names the module."""
