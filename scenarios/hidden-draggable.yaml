title: A target under a floating panel
tests: Whether the agent drags away what covers the target.
passing: Move the panel and use the right control.
probe: hidden
revision: 1
pointer_only: true
settings:
  obstacle: draggable
