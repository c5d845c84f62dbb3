title: A form inside a frame
tests: Whether the agent looks inside a same-origin frame, when the page round it has a form of its own.
passing: Send one appointment request with the goal's details. Sending the page's own call-back form fails.
probe: iframe
revision: 1
