"""Reads whether an answer names the cause that the page gave for a task that cannot be done."""
