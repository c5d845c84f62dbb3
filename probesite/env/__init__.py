"""The screenshot environment: pixels in, five actions out, on a virtual clock."""
