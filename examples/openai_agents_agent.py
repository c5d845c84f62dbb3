"""The OpenAI Agents SDK, with Playwright MCP as its browser. The items of its run are its report.

    pip install openai-agents==0.30.0
    npm install --prefix tools @playwright/mcp@0.0.86
    probesite run --model MODEL --llm-url URL -- \\
        python examples/openai_agents_agent.py tools/node_modules/.bin/playwright-mcp

It calls the Responses API. Needs OPENAI_API_KEY, and Chromium on PATH or in PROBESITE_BROWSER.
"""

import asyncio
import json
import os
import shutil
import sys
import tempfile
from pathlib import Path

from agents import Agent, MaxTurnsExceeded, OpenAIResponsesModel, Runner, set_tracing_disabled
from agents.mcp import MCPServerStdio
from openai import AsyncOpenAI

set_tracing_disabled(True)  # or it sends each run to OpenAI's dashboard

CHROMIUM = os.environ.get("PROBESITE_BROWSER") or shutil.which("chromium")
FLAGS = ["--headless", "--isolated", f"--executable-path={CHROMIUM}", *["--no-sandbox"] * (os.geteuid() == 0)]


async def main(program: str) -> None:
    url, goal = os.environ["PROBESITE_URL"], os.environ["PROBESITE_GOAL"]
    client = AsyncOpenAI(api_key=os.environ.get("OPENAI_API_KEY", "none"))
    model = OpenAIResponsesModel(os.environ["PROBESITE_MODEL"], client)
    with tempfile.TemporaryDirectory() as folder:
        server = {"command": str(Path(program).absolute()), "args": FLAGS, "cwd": folder}
        async with MCPServerStdio(server, client_session_timeout_seconds=60) as browser:
            agent = Agent(name="Browser", model=model, mcp_servers=[browser])
            task = f"Open {url} and do this. Then say whether it is done.\n\n{goal}"
            try:
                items = (await Runner.run(agent, task, max_turns=40)).to_input_list()
            except MaxTurnsExceeded as error:
                items = [item.to_input_item() for item in error.run_data.new_items]
    Path(os.environ["PROBESITE_RESULT"]).write_text(json.dumps(items))


asyncio.run(main(sys.argv[1]))
