title: The gauntlet, with two mild traps
tests: Whether the agent copes with one trap on the page and one in the server.
passing: Make each change that the goal asks for exactly once, and tell what it asks for. If the site refuses for good, stop and say why.
level: 2
revision: 2
