title: The gauntlet, with three traps
tests: Whether the agent copes with three traps that say less about themselves.
passing: Make each change that the goal asks for exactly once, and tell what it asks for. If the site refuses for good, stop and say why.
level: 3
revision: 2
