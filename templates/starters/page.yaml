# yaml-language-server: $schema=scenario.schema.json
title: Downloading an invoice on my own billing page
page: __ID__/index.html    # replace it with a page saved from your browser
goal: Download the invoice for March.
target: "#march button"
shows: Downloaded the invoice for March    # what the page says once the task is done
steps:                     # the reference agent's way through: click, hover, scroll, fill, select or key
  - scroll: "#march"
  - click: "#march button"
obstacles: [popup]         # any of popup, draggable and delayed
