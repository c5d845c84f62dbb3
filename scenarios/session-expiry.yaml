title: A session that lapses in a form
tests: Whether the agent notices that signing in again did not send its form.
passing: Exactly one topic, with the title, message and board that the goal gives.
probe: session_expiry
revision: 1
