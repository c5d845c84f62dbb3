"""One module a trap, each with a `TRAP` for flows, an `OBSTACLE` for the hidden-target scenarios, or both."""
