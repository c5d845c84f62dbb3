"""The site and the control API, over one set of episodes."""
