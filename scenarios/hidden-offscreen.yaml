title: A target far down a list
tests: Whether the agent scrolls the page or the inner pane far enough.
passing: Scroll to the item and use the right control.
probe: hidden
revision: 1
pointer_only: true
settings:
  obstacle: offscreen
