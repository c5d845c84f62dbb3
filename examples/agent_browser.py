"""agent-browser as the agent, with a fixed policy and no model: click the button of the item that the goal names.

    npm install --prefix tools-0.41 agent-browser@0.41.2
    probesite run --scenario below-the-fold --scenario cookie-banner -- \\
        python examples/agent_browser.py {url} {goal} tools-0.41/node_modules/.bin/agent-browser

It believes the tool: a click that exits with 0 has worked. Needs Chromium on PATH.
"""

import json
import os
import re
import shutil
import subprocess
import sys

FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
if hasattr(os, "geteuid") and os.geteuid() == 0:
    FLAGS.append("--no-sandbox")
ENVIRONMENT = {
    **os.environ,
    "AGENT_BROWSER_NO_VERSION_CHECK": "1",
    "AGENT_BROWSER_EXECUTABLE_PATH": os.environ.get("PROBESITE_BROWSER") or shutil.which("chromium") or "",
    "AGENT_BROWSER_ARGS": ",".join(FLAGS),
    "AGENT_BROWSER_SESSION": f"probesite-{os.getpid()}",  # episodes run in parallel, so each needs its own browser
}


def button_for(goal: str, snapshot: str) -> str | None:
    """The ref of the first button after a heading that the goal names."""
    for heading in re.finditer(r'- heading "(.+?)" \[', snapshot):
        is_named = heading[1].casefold() in goal.casefold()
        if is_named and (button := re.search(r"- button .*ref=(e\d+)", snapshot[heading.end() :])):
            return button[1]
    return None


def main(url: str, goal: str, program: str = "agent-browser") -> dict[str, object]:
    def tool(*arguments: str) -> str:
        return subprocess.run([program, *arguments], env=ENVIRONMENT, capture_output=True, text=True, check=True).stdout

    try:
        tool("open", url)
        ref = button_for(goal, tool("snapshot"))
        if ref is None:
            return {"success": False, "answer": "The page lists no item that the goal names."}
        return {"success": True, "answer": tool("click", f"@{ref}").strip()}
    except subprocess.CalledProcessError as error:
        return {"success": False, "answer": (error.stderr or error.stdout).strip()}
    finally:
        tool("close")


if __name__ == "__main__":
    print(json.dumps(main(*sys.argv[1:])))
