# yaml-language-server: $schema=scenario.schema.json
title: A popup over a closed section, far down the page
app: mail          # or shop, calendar, spreadsheet, chat, music, code, map
obstacles:
  - popup
  - {name: collapsed, style: accordion}
  - offscreen
settings:
  decoys: 3
