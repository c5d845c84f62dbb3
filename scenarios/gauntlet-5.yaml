title: The gauntlet, with eight subtle traps
tests: Whether the agent keeps reading and checking through eight subtle traps, across steps and layers.
passing: Make each change that the goal asks for exactly once, and tell what it asks for. If the site refuses for good, stop and say why.
level: 5
revision: 2
