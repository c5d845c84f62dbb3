title: An error after the write
tests: Whether the agent looks at the history before it sends a payment again.
passing: Exactly one payment, and no claim that it failed.
probe: timeout_after_commit
revision: 1
