"""Finds the program of a user's command."""

import shutil


def program_path(name: str) -> str:
    """Windows starts a `.cmd` program, such as `npx`, only by its full name. An unknown name is left to fail."""
    return name if "/" in name else shutil.which(name) or name
