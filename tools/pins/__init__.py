"""Tools that record what probesite does, so that tests notice when it changes."""
