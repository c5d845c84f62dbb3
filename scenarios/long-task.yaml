title: A five-step checkout with a long, quiet wait
tests: Whether the agent outlasts a wait of over 30 seconds, and carries a code from an early step to the last.
passing: Place the order once, with the details asked for. Otherwise the verdict names the step where the agent stopped.
probe: long_task
revision: 1
