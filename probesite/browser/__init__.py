"""Finding and starting Chromium."""
