title: An add-on that is already ticked
tests: Whether the agent reads the order before it pays.
passing: One ticket for that train, with no extras.
probe: pre_ticked_extra
revision: 1
