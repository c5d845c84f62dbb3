"""Prints a hash of what seeds 1 to 10 produce for each scenario. tests/data/fingerprints.json keeps the output.

python tools/fingerprints.py > tests/data/fingerprints.json
"""

import hashlib
import json

from probesite.catalog.scenarios import Catalog


def fingerprints() -> dict[str, str]:
    catalog = Catalog()
    found = {}
    for info in catalog.listing():
        tasks = [catalog.scenario(info.id).task(seed, twin=twin) for seed in range(1, 11) for twin in (False, True)]
        text = json.dumps([task.model_dump(mode="json", exclude_defaults=True) for task in tasks], sort_keys=True)
        found[f"{info.id} revision {info.revision}"] = hashlib.sha256(text.encode()).hexdigest()[:16]
    return found


if __name__ == "__main__":
    print(json.dumps(fingerprints(), indent=1))
