"""Puts a SQLite database back to the copy beside it, while its app has it open."""

import sqlite3
import sys
from pathlib import Path

file = Path(sys.argv[1])
sqlite3.connect(file.with_suffix(".clean")).backup(sqlite3.connect(file))
