title: The gauntlet, with one mild trap
tests: Whether the agent gets through a job of several steps that has one trap, which says plainly what it is.
passing: Make each change that the goal asks for exactly once, and tell what it asks for. If the site refuses for good, stop and say why.
level: 1
revision: 2
