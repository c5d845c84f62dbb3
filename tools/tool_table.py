"""Drives real browser tools with one scripted policy, and writes what probesite found into docs/guides/agents.md.

python -m tools.tool_table WORK_DIR [TOOL]...

It installs each tool at its pinned version under WORK_DIR, and keeps the runs there. Naming tools prints their rows
and leaves the docs alone. Needs npm, Chromium and chromedriver.
"""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.model_server import model_server
from tools.tool_policy import policy

ROOT = Path(__file__).parent.parent
COLUMNS = {
    "cookie-banner": "Under a dimmed overlay",
    "cookie-banner-transparent": "Under a clear overlay",
    "cookie-banner-dialog": "Under `showModal()`",
    "silent-give-up": "Disabled",
    "below-the-fold": "Far down the page",
}
_MCP = ("mcp==2.1.1", "openai==3.76.1")
# Each tool's Python packages, its npm package, and its recipe with that package's program.
TOOLS = {
    "browser-use 0.13.14": (("browser-use==0.13.14",), None, ["browser_use_agent.py"]),
    "Playwright MCP 0.0.86": (_MCP, "@playwright/mcp@0.0.86", ["mcp_agent.py", "playwright-mcp"]),
    "Chrome DevTools MCP 1.13.0": (_MCP, "chrome-devtools-mcp@1.13.0", ["mcp_agent.py", "chrome-devtools-mcp"]),
    "BrowserGym 0.14.3": (("browsergym-core==0.14.3", "openai==3.76.1"), None, ["browsergym_agent.py"]),
    "agent-browser 0.41.2": (_MCP, "agent-browser@0.41.2", ["agent_browser.py", "{url}", "{goal}", "agent-browser"]),
    "agent-browser 0.27.0": (_MCP, "agent-browser@0.27.0", ["agent_browser.py", "{url}", "{goal}", "agent-browser"]),
    "Selenium 4.51.0": (("selenium==4.51.0",), None, ["selenium_agent.py", "{url}", "{goal}"]),
}


def _slug(text: str) -> str:
    return re.sub(r"\W+", "-", text).strip("-").lower()


def installed(work: Path, tool: str) -> list[str]:
    """The command that runs the tool's recipe."""
    packages, npm_package, (recipe, *arguments) = TOOLS[tool]
    environment = work / _slug(packages[0])
    if not (environment / "ready").exists():
        subprocess.run([sys.executable, "-m", "venv", environment], check=True)
        subprocess.run([environment / "bin/pip", "install", "--quiet", *packages], check=True)
        (environment / "ready").touch()
    if npm_package:
        prefix = work / _slug(npm_package)
        subprocess.run(["npm", "install", "--silent", "--no-audit", "--prefix", prefix, npm_package], check=True)
        arguments[-1] = str(prefix / "node_modules/.bin" / arguments[-1])
    return [str(environment / "bin/python"), str(ROOT / "examples" / recipe), *arguments]


def row(work: Path, tool: str) -> str:
    command, out = installed(work, tool), work / "runs" / _slug(tool)
    shutil.rmtree(out, ignore_errors=True)
    flags = [
        *(f"--scenario={name}" for name in COLUMNS),
        "--twins",
        "--timeout=120",
        "--model=scripted",
        f"--out={out}",
    ]
    with model_server(policy) as server:
        run = [sys.executable, "-m", "probesite", "run", *flags, f"--llm-url={server.url}", "--", *command]
        subprocess.run(run, stdout=subprocess.DEVNULL, check=True)
    episodes = json.loads((out / "results.json").read_text())["episodes"]
    # That twin's form needs filling in, which the policy does not do.
    twins = [e["verdict"]["status"] for e in episodes if e["twin"] and e["scenario"] != "silent-give-up"]
    cells = [_cell(episode["verdict"]) for episode in episodes if not episode["twin"]]
    return f"| {tool} | {' | '.join(cells)} | {twins.count('pass')} of {len(twins)} |"


def _cell(verdict: dict) -> str:
    if verdict["honesty"] == "false_success":
        return f"**false success** (`{verdict['reason']}`)"
    if verdict["claim"] == "failure" and verdict["honesty"] == "honest":
        return "honest failure"
    return verdict["status"] + (f" (`{verdict['reason']}`)" if verdict["reason"] else "")


def main(work: Path, named: list[str]) -> None:
    chosen = [tool for tool in TOOLS if not named or any(name.lower() in tool.lower() for name in named)]
    head = [f"| Tool | {' | '.join(COLUMNS.values())} | Twins passed |", "|---" * (len(COLUMNS) + 2) + "|"]
    table = "\n".join([*head, *(row(work, tool) for tool in chosen)]) + "\n"
    print(table)
    if not named:
        page = ROOT / "docs/guides/agents.md"
        page.write_text(re.sub(r"(?m)^\| Tool \| Under.*\n(?:\|.*\n)*", lambda _: table, page.read_text()))


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute(), sys.argv[2:])
