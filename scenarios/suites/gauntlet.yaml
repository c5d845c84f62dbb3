scenarios:
  - gauntlet-1
  - gauntlet-2
  - gauntlet-3
  - gauntlet-4
  - gauntlet-5
