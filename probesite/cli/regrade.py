import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option


def regrade(
    folder: Annotated[Path, Argument(metavar="DIR", help="A run's folder.")],
    as_json: Annotated[bool, Option("--json", help="Print the new results.json and nothing else.")] = False,
) -> None:
    """Grade a run's saved evidence again. No file is changed."""
    from probesite.reports.regrade import regrade as grade_again
    from probesite.reports.terminal import console, show_run
    from probesite.store.run_folder import RunFolder

    run = RunFolder.open(folder)
    saved = run.read_results()
    results = grade_again(run, saved)
    if as_json:
        print(json.dumps(results.model_dump(mode="json"), indent=1))
        return
    show_run(results, console())
    changed = [new for old, new in zip(saved.episodes, results.episodes, strict=True) if old.verdict != new.verdict]
    print(f"{len(changed)} of {len(results.episodes)} verdicts differ from the saved ones.")
    for episode in changed:
        print(f"  {episode.folder}")
