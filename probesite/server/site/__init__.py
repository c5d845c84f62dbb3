"""The port that an agent sees. It has no route to a verdict or an answer."""
