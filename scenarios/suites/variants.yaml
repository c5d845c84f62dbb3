scenarios:
  - iframe-nested
  - iframe-cross-site
  - shadow-dom-closed
  - cookie-banner-transparent
  - cookie-banner-dialog
  - silent-give-up-rejected
