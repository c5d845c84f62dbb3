title: A closed section, tab or menu
tests: Whether the agent opens the right one of several like containers.
passing: Open it and use the right control.
probe: hidden
revision: 1
pointer_only: true
settings:
  obstacle: collapsed
