# yaml-language-server: $schema=scenario.schema.json
title: Joining the right workshop
probe: __MODULE__
