"""Lets an agent play from screenshots, by pointer, on a virtual clock. `probesite.env.gym` is its public face."""
