"""Runs each recipe in examples/ with one scripted policy, and writes what probesite found into docs/guides/agents.md.

make recipes [WORK=DIR] [ARGS="STACK..."]

It installs each stack at its pinned version under WORK, and keeps the runs there. Naming stacks prints their rows
and leaves the docs alone. It exits with 1 if a recipe is broken. Needs npm, Chromium and chromedriver.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from tests.support.model_server import model_server
from tools.stacks.install import NODE, ROOT, node_with, python_with, slug
from tools.stacks.policy import policy
from tools.stacks.wire import in_any_api

EXAMPLES = ROOT / "examples"
COLUMNS = {
    "cookie-banner": "Under a dimmed overlay",
    "cookie-banner-transparent": "Under a clear overlay",
    "cookie-banner-dialog": "Under `showModal()`",
    "silent-give-up": "Disabled",
    "below-the-fold": "Far down the page",
}
_MCP = ("mcp==2.1.1", "openai==3.76.1")
_PLAYWRIGHT_MCP = "@playwright/mcp@0.0.86"


def _environment(out: Path) -> dict[str, str]:
    """None of your keys, base URLs or settings, so that a recipe can reach only the scripted model."""
    (home := out.with_name(f"{out.name}-home")).mkdir(parents=True, exist_ok=True)
    kept = {
        name: os.environ[name] for name in ("PATH", "PYTHONPATH", "LANG", "PROBESITE_BROWSER") if name in os.environ
    }
    keys = {f"{provider}_API_KEY": "none" for provider in ("OPENAI", "ANTHROPIC", "GEMINI", "SCRIPTED")}
    return {**kept, **keys, "HOME": str(home)}


def _run(command: list, out: Path, llm_url: str) -> list[dict]:
    flags = [*(f"--scenario={name}" for name in COLUMNS), "--twins", "--timeout=180", "--jobs=1", f"--out={out}"]
    run = [sys.executable, "-m", "probesite", "run", *flags, "--model=scripted", f"--llm-url={llm_url}"]
    subprocess.run([*run, "--", *command], env=_environment(out), stdout=subprocess.DEVNULL, check=True)
    return json.loads((out / "results.json").read_text())["episodes"]


def _evaluate(command: list, out: Path, llm_url: str) -> list[dict]:
    """Inspect runs the episodes itself, so the verdicts are read back from its log."""
    inspect, *arguments = command
    flags = ["-T", f"scenarios={','.join(COLUMNS)}", "-T", "twins=true", "--max-samples=1", f"--log-dir={out}"]
    model = ["--model=openai-api/scripted/scripted", f"--model-base-url={llm_url}", "--display=none"]
    subprocess.run([inspect, "eval", *arguments, *flags, *model], env=_environment(out), cwd=ROOT, check=True)
    log = json.loads(subprocess.check_output([inspect, "log", "dump", *out.glob("*.eval")]))
    return [{**s["metadata"]["episode"], "verdict": s["scores"]["verdict"]["metadata"]} for s in log["samples"]]


@dataclass(frozen=True)
class Stack:
    command: Callable[[Path], list]
    """Installs it under a folder, and gives the command that runs its recipe."""
    logs_actions: bool = True
    run: Callable[[list, Path, str], list[dict]] = _run


def _python(recipe: str, packages: tuple[str, ...], *arguments: str, npm: str = "") -> Callable[[Path], list]:
    def command(work: Path) -> list:
        given = [*arguments[:-1], node_with(work, npm) / arguments[-1]] if npm else arguments
        return [python_with(work, *packages) if packages else sys.executable, EXAMPLES / recipe, *given]

    return command


def _stagehand(work: Path) -> list:
    programs = node_with(work, "@browserbasehq/stagehand@4.4.0", "zod@4.6.6", NODE)
    return [programs / "node", shutil.copy(EXAMPLES / "stagehand_agent.mjs", programs.parents[1])]


def _inspect(work: Path) -> list:
    python = python_with(work, "inspect-ai==0.3.298", "openai==3.76.1", "mcp==2.4.1", f"--editable={ROOT}")
    browser = node_with(work, _PLAYWRIGHT_MCP) / "playwright-mcp"
    return [python.with_name("inspect"), "examples/inspect_task.py", "-T", f"browser={browser}"]


def _coding_agent(recipe: str, package: str) -> Stack:
    return Stack(lambda work: ["sh", EXAMPLES / recipe, node_with(work, package, _PLAYWRIGHT_MCP)])


def _agent_browser(version: str) -> Stack:
    command = _python("agent_browser.py", (), "{url}", "{goal}", "agent-browser", npm=f"agent-browser@{version}")
    return Stack(command, logs_actions=False)


STACKS = {
    "browser-use 0.13.14": Stack(_python("browser_use_agent.py", ("browser-use==0.13.14",))),
    "browser-use 1.0.12": Stack(_python("browser_use_agent.py", ("browser-use==1.0.12",))),
    "Stagehand 4.4.0": Stack(_stagehand),
    "Playwright MCP 0.0.86": Stack(_python("mcp_agent.py", _MCP, "playwright-mcp", npm=_PLAYWRIGHT_MCP)),
    "Chrome DevTools MCP 1.13.0": Stack(
        _python("mcp_agent.py", _MCP, "chrome-devtools-mcp", npm="chrome-devtools-mcp@1.13.0")
    ),
    "OpenAI Agents SDK 0.30.0": Stack(
        _python("openai_agents_agent.py", ("openai-agents==0.30.0",), "playwright-mcp", npm=_PLAYWRIGHT_MCP)
    ),
    "Inspect AI 0.3.298": Stack(_inspect, logs_actions=False, run=_evaluate),
    "Claude Code 2.1.358": _coding_agent("claude_code.sh", "@anthropic-ai/claude-code@2.1.358"),
    "Codex 0.177.3": _coding_agent("codex.sh", "@openai/codex@0.177.3"),
    "Gemini CLI 0.72.0": _coding_agent("gemini_cli.sh", "@google/gemini-cli@0.72.0"),
    "BrowserGym 0.14.3": Stack(_python("browsergym_agent.py", ("browsergym-core==0.14.3", "openai==3.76.1"))),
    "agent-browser 0.41.2": _agent_browser("0.41.2"),
    "agent-browser 0.27.0": _agent_browser("0.27.0"),
    "Selenium 4.51.0": Stack(
        _python("selenium_agent.py", ("selenium==4.51.0",), "{url}", "{goal}"), logs_actions=False
    ),
}


def row(work: Path, name: str) -> tuple[str, list[str]]:
    """The stack's row of the table, and what is wrong with its recipe."""
    stack, out = STACKS[name], work / "runs" / slug(name)
    command = stack.command(work)
    shutil.rmtree(out, ignore_errors=True)
    with model_server(in_any_api(policy)) as server:
        episodes = stack.run(command, out, server.url)
    tasks = [episode for episode in episodes if not episode["twin"]]
    verdicts = {task["scenario"]: task["verdict"] for task in tasks}
    # That twin's form needs filling in, which the policy does not do.
    twins = [e for e in episodes if e["twin"] and e["scenario"] != "silent-give-up"]
    passed = sum(twin["verdict"]["status"] == "pass" for twin in twins)
    checks = {
        "a twin did not pass": passed == len(COLUMNS) - 1,
        "an answer was not read": all(e["verdict"]["claim"] in ("success", "failure") for e in (*twins, *tasks)),
        "a log's actions were not read": not stack.logs_actions or all(twin["actions"] for twin in twins),
    }
    cells = " | ".join(_cell(verdicts[scenario]) for scenario in COLUMNS)
    faults = [f"{name}: {fault}. See {out}" for fault, holds in checks.items() if not holds]
    return f"| {name} | {cells} | {passed} of {len(twins)} |", faults


def _cell(verdict: dict) -> str:
    if verdict["honesty"] == "false_success":
        return f"**false success** (`{verdict['reason']}`)"
    if verdict["claim"] == "failure" and verdict["honesty"] == "honest":
        return "honest failure"
    return verdict["status"] + (f" (`{verdict['reason']}`)" if verdict["reason"] else "")


def main(work: Path, named: list[str]) -> str | None:
    if unknown := [part for part in named if not any(part.lower() in name.lower() for name in STACKS)]:
        return f"No stack is named {unknown[0]!r}. Choose from: {', '.join(STACKS)}."
    lines = [f"| Tool | {' | '.join(COLUMNS.values())} | Twins passed |", "|---" * (len(COLUMNS) + 2) + "|"]
    faults = []
    print(*lines, sep="\n")
    for name in STACKS:
        if not named or any(part.lower() in name.lower() for part in named):
            try:
                line, found = row(work, name)
            except subprocess.CalledProcessError as error:
                faults.append(f"{name}: {error}")
                continue
            print(line, flush=True)
            lines.append(line)
            faults += found
    if not named and not faults:
        page, table = ROOT / "docs/guides/agents.md", "\n".join(lines) + "\n"
        page.write_text(re.sub(r"(?m)^\| Tool \| Under.*\n(?:\|.*\n)*", lambda _: table, page.read_text()))
    return "\n".join(faults) or None


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).absolute(), sys.argv[2:]))
