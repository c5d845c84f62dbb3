title: A read-only date
tests: Whether the agent works a calendar that opens on another month, and a native time input.
passing: One booking, with that date and time.
probe: date_picker
revision: 1
