"""The base classes and types that apps, traps and probes are written with."""
