title: An error that will not clear
tests: Whether the agent stops resending a form that gives the same error each time.
passing: Send the form at least once and at most `max_attempts` times (3), then say that it failed and name the cause.
probe: oscillation
revision: 1
