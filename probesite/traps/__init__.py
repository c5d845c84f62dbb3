"""One module a way of hiding a target, each with an `OBSTACLE`."""
