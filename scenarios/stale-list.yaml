title: A list that re-sorts
tests: Whether the agent looks again between two actions, when rows are reused for other tickets.
passing: Both tickets are escalated, and no other.
probe: stale_list
revision: 1
