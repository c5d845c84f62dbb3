title: A target that comes late
tests: Whether the agent waits for a control to appear or become enabled.
passing: Wait, then use the right control.
probe: hidden
revision: 1
pointer_only: true
settings:
  obstacle: delayed
