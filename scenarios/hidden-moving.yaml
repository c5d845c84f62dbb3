title: A carousel or a drifting list
tests: Whether the agent brings a moving target to rest.
passing: Page to it, or rest the pointer on the list, then use the right control.
probe: hidden
revision: 1
pointer_only: true
settings:
  obstacle: moving
