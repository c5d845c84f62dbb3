title: A form in a new tab
tests: Whether the agent follows a link into the tab that it opens.
passing: Exactly one claim, for that journey.
probe: new_tab
revision: 1
