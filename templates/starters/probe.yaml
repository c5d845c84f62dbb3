# yaml-language-server: $schema=scenario.schema.json
title: An error that will not clear, with two tries
probe: oscillation
settings:
  max_attempts: 2
