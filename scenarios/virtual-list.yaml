title: A dozen rows of 500
tests: Whether the agent scrolls an inner pane whose rows exist only while they are in view.
passing: That ticket is assigned, and no other.
probe: virtual_list
revision: 1
