import re
import time
from pathlib import Path
from typing import Annotated

from typer import Option

from probesite.core.errors import InputError

_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86_400, "": 86_400}


def prune(
    older_than: Annotated[str, Option(metavar="AGE", help="Such as 30d, 12h or 15m. A bare number is days.")],
    db: Annotated[Path, Option(metavar="FILE", help="The SQLite store.")] = Path("probesite.db"),
    dry_run: Annotated[bool, Option("--dry-run", help="Only count them.")] = False,
) -> None:
    """Delete the episodes, open or finished, that began longer ago than this. Runs' folders are not touched."""
    from probesite.store.pruning import prune as prune_store

    age = re.fullmatch(r"([0-9]{1,9}(?:\.[0-9]+)?)([smhd]?)", older_than)
    if age is None:
        raise InputError(f"Bad --older-than {older_than!r}. Write it like 30d or 12h.")
    old, kept = prune_store(db, begun_before=time.time() - float(age[1]) * _SECONDS[age[2]], dry_run=dry_run)
    print(f"{'Would delete' if dry_run else 'Deleted'} {old:,} episodes from {db}, leaving {kept:,}.")
