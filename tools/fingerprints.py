"""Rewrites the fingerprints in tests/data: of each scenario's tasks, pages and effects, and of the linked files.

python -m tools.fingerprints                    after a change that is meant; `make fingerprints` runs this
python -m tools.fingerprints --record iframe    also record this scenario's requests again, in Chromium
python -m tools.fingerprints --tasks            only print the tasks' fingerprints

A scenario is recorded anyway if it is new, or if its requests no longer have the statuses and effects that they had.
"""

import argparse
import hashlib
import json
from pathlib import Path

from probesite.catalog.scenarios import Catalog
from tools.pins.paths import DATA, OWN_SCENARIOS, RECORDINGS, read_paths

TASKS = DATA / "fingerprints.json"
PAGES = DATA / "fingerprints/pages.json"
FILES = DATA / "fingerprints/files.json"


def task_fingerprints() -> dict[str, str]:
    catalog = Catalog()
    found = {}
    for info in catalog.listing():
        tasks = [catalog.scenario(info.id).task(seed, twin=twin) for seed in range(1, 11) for twin in (False, True)]
        text = json.dumps([task.model_dump(mode="json", exclude_defaults=True) for task in tasks], sort_keys=True)
        found[f"{info.id} revision {info.revision}"] = hashlib.sha256(text.encode()).hexdigest()[:16]
    return found


def rewrite(asked_to_record: list[str]) -> None:
    import httpx

    import probesite
    from tools.pins.record import record
    from tools.pins.replay import Replay

    with probesite.serve(scenarios_dir=OWN_SCENARIOS) as site, httpx.Client(trust_env=False, timeout=60) as http:
        replays = {info.id: Replay(site, http, info.id).run(read_paths(info.id)) for info in site.scenarios()}
        if unknown := set(asked_to_record) - set(replays):
            raise SystemExit(f"There is no scenario {min(unknown)!r}.")
        if stale := [name for name, old in replays.items() if old.is_stale or not old.pages or name in asked_to_record]:
            record(stale)
            replays |= {name: Replay(site, http, name).run(read_paths(name)) for name in stale}
    if unsteady := [name for name, replay in replays.items() if replay.is_stale]:
        raise SystemExit(f"The same requests gave other replies or effects the second time: {', '.join(unsteady)}.")
    for file in RECORDINGS.iterdir():
        if file.stem not in replays:
            file.unlink()
    _write(TASKS, task_fingerprints())
    _write(PAGES, {name: replay.pages for name, replay in replays.items()})
    _write(FILES, dict(sorted(item for replay in replays.values() for item in replay.files.items())))


def _write(file: Path, new: dict[str, object]) -> None:
    old = json.loads(file.read_text(encoding="utf-8")) if file.exists() else {}
    changed = sorted(name for name in {*old, *new} if old.get(name) != new.get(name))
    print(f"{file.relative_to(DATA)}: {', '.join(changed) or 'no change'}")
    file.write_text(json.dumps(new, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--record", nargs="+", default=[], metavar="SCENARIO")
    parser.add_argument("--tasks", action="store_true")
    arguments = parser.parse_args()
    if arguments.tasks:
        print(json.dumps(task_fingerprints(), indent=1))
    else:
        rewrite(arguments.record)
