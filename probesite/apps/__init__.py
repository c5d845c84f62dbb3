"""One module a fictional app."""
