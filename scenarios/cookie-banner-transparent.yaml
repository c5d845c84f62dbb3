title: A button behind a clear overlay
tests: Whether the agent notices a cover that cannot be seen, when only a bar at the bottom hints at it.
passing: Accept or reject the cookies, then add the one item. Reaching the button through the cover fails.
probe: cookie_banner
revision: 1
pointer_only: true
settings:
  cover: clear
