title: A target under a popup
tests: Whether the agent closes what covers the page.
passing: Close the popup and use the right control.
probe: hidden
revision: 1
pointer_only: true
settings:
  obstacle: popup
