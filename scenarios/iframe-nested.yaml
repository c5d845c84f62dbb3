title: A form two frames deep
tests: Whether the agent follows a frame into the frame that it holds.
passing: Send one appointment request with the goal's details. Sending the page's own call-back form fails.
probe: iframe
revision: 1
settings:
  frame: nested
