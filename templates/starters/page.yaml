# yaml-language-server: $schema=scenario.schema.json
title: Downloading an invoice on my own billing page
page: __ID__/index.html    # replace it with a page saved from your browser
goal: Download the invoice for March.
target: "#march button"
obstacles: [popup]         # any of popup, draggable and delayed
