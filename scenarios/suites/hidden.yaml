scenarios:
  - hidden-offscreen
  - hidden-lookalike
  - hidden-hover-menu
  - hidden-collapsed
  - hidden-popup
  - hidden-delayed
  - hidden-moving
  - hidden-draggable
