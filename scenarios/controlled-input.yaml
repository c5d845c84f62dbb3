title: Fields that follow input events
tests: Whether typing reaches the page's state, replaces a prefilled value, and fills a code with one box a digit.
passing: The state that is posted holds the new name exactly, and the code.
probe: controlled_input
revision: 1
