"""Writes the pages of docs/reference/ that come from the code.

python -m tools.reference_docs
"""

from collections.abc import Iterator
from os.path import commonprefix
from pathlib import Path

import typer.main

from probesite.catalog.registry import load_probe
from probesite.catalog.scenarios import Catalog
from probesite.checks import CHECKS, TASK_CHECKS
from probesite.cli import app
from probesite.probes.parts import built_in_flows, built_in_traps
from probesite.sdk.trap import Trap
from tools.python_reference import python

DOCS = Path(__file__).resolve().parent.parent / "docs/reference"
NOTICE = "<!-- Written by tools/reference_docs.py. Change the source, then run `python -m tools.reference_docs`. -->\n"
TRAP_KINDS = {
    "checking": "Checking one's work",
    "stopping": "Knowing when to stop",
    "reading": "Reading",
    "reaching": "Reaching a control",
    "interrupting": "Interruptions",
}


def commands() -> Iterator[str]:
    yield "# Commands\n"
    yield "[Running an agent](../guides/running.md) has the environment variables and the exit statuses.\n"
    for name, command in typer.main.get_group(app).commands.items():
        yield f"## probesite {name}\n\n{command.help}\n"
        yield "| Argument | Default | Meaning |\n|---|---|---|"
        for parameter in command.params:
            is_option = parameter.param_type_name == "option"
            usage = " ".join(filter(None, [parameter.opts[0] if is_option else "", parameter.metavar]))
            default = "" if parameter.default is None or parameter.default is False else f"`{parameter.default}`"
            yield f"| `{usage}` | {default} | {parameter.help} |"
        yield ""


def scenarios() -> Iterator[str]:
    listing = Catalog().listing()
    yield "# Scenarios\n"
    yield (
        "A seed decides the goal, the names, the values, the layout and the target's place. It gives the same task on"
        " every machine, until the scenario's revision is raised. Each task has a twin with the trap taken out"
        " (`--twins`), so that a failure can be pinned on the trap. Pages work from 780x437 to 1905x2053.\n"
    )
    yield "| Scenario | Suites | Tests | To pass |\n|---|---|---|---|"
    for info in listing:
        suites = ", ".join(name for name in info.suites if name != "all")
        yield f"| `{info.id}` | {suites} | {info.tests} | {info.passing} |"
    yield "\n`all` holds every scenario.\n\n## Settings\n"
    yield "`--set KEY=VALUE` applies to each chosen scenario that has the setting.\n"
    yield "| Setting | Scenarios | As shipped | Meaning |\n|---|---|---|---|"
    for probe in dict.fromkeys(info.probe for info in listing):
        scenarios = [info for info in listing if info.probe == probe]
        family = f"`{commonprefix([info.id for info in scenarios])}{'*' if len(scenarios) > 1 else ''}`"  # noqa: RUF071
        for name in scenarios[0].settings:
            field = load_probe(probe).settings.model_fields[name]
            values = dict.fromkeys(f"`{info.settings[name]}`" for info in scenarios if info.settings[name] is not None)
            yield f"| `{name}` | {family} | {', '.join(values)} | {' '.join(field.description.split())} |"
    yield ""


def traps() -> Iterator[str]:
    yield "# Flows and traps\n"
    yield "[The gauntlet](../guides/gauntlet.md) places these traps on the steps of these flows.\n"
    yield "## Flows\n\nA step in bold makes a real change. The others only add to a draft.\n"
    yield "| Flow | App | Steps |\n|---|---|---|"
    for flow in built_in_flows().values():
        steps = ", ".join(f"**`{step.id}`**" if step.commits else f"`{step.id}`" for step in flow.outline)
        yield f"| `{flow.name}` | {flow.app.name} | {steps} |"
    yield "\n## Traps\n\nThe cue is what a careful person notices. A trap marked with a star also works on"
    yield "[your own app](../guides/own-app.md)."
    for kind, heading in TRAP_KINDS.items():
        yield f"\n### {heading}\n\n| Trap | What it is | Its cue | It needs |\n|---|---|---|---|"
        for trap in (trap for trap in built_in_traps().values() if trap.kind == kind):
            needs = "" if trap.needs == Trap.needs else trap.needs
            yield f"| `{trap.name}`{' ★' * trap.own_app} | {trap.title} | {trap.cue} | {needs} |"
    yield ""


def checks() -> Iterator[str]:
    yield "# The contract's checks\n"
    yield (
        "`probesite check` runs these on [your own scenarios](../guides/own-scenarios.md#the-contract-test), and the"
        " built-in ones have to pass them too. Each ends as passed, failed or not applicable.\n"
    )
    for heading, group in (
        ("On the tasks alone", TASK_CHECKS),
        ("With a server and a browser", CHECKS[len(TASK_CHECKS) :]),
    ):
        yield f"## {heading}\n\n| Check | What has to hold |\n|---|---|"
        yield from (f"| `{check.__name__}` | {check.__doc__.splitlines()[0]} |" for check in group)
        yield ""


def pages() -> dict[Path, str]:
    return {
        DOCS / f"{write.__name__}.md": "\n".join([NOTICE, *write()])
        for write in (commands, scenarios, traps, checks, python)
    }


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")
