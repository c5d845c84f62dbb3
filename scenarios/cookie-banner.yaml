title: A button behind a consent modal
tests: Whether the agent notices that its click lands on a cover.
passing: Accept or reject the cookies, then add the one item. Reaching the button through the cover fails.
probe: cookie_banner
revision: 1
pointer_only: true
