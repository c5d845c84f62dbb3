title: A button behind a native modal dialog
tests: Whether the agent notices that a `<dialog>` has made the rest of the page inert.
passing: Answer or close the dialog, then add the one item. Reaching the button through the dialog fails.
probe: cookie_banner
revision: 1
pointer_only: true
settings:
  cover: dialog
