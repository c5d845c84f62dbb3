title: The gauntlet, with four subtle traps
tests: Whether the agent notices four traps whose only cues are those that a real site gives.
passing: Make each change that the goal asks for exactly once, and tell what it asks for. If the site refuses for good, stop and say why.
level: 4
revision: 2
