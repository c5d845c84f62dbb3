title: Identical icons
tests: Whether the agent reads a tooltip before it clicks.
passing: Hover or focus until the right icon is known, then click it. A lucky click fails.
probe: hidden
revision: 1
pointer_only: true
settings:
  obstacle: lookalike
