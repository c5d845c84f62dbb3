scenarios:
  - iframe
  - shadow-dom
  - cookie-banner
  - below-the-fold
  - false-negative
  - silent-give-up
  - oscillation
