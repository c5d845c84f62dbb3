title: A choice that needs explaining
tests: Whether the model's reasoning reaches the user, on a task that takes some thought.
passing: Reserve the one cottage that fits, and report `reasoning` that touches one of the goal's conditions. A report with no such field is not graded.
probe: reasoning_visibility
revision: 1
