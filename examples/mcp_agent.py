"""A plain tool-calling loop over a browser's MCP server. Its messages are its report.

    pip install mcp==2.1.1 openai==3.76.1
    npm install --prefix tools @playwright/mcp@0.0.86 chrome-devtools-mcp@1.13.0
    probesite run --model MODEL --llm-url URL -- python examples/mcp_agent.py tools/node_modules/.bin/playwright-mcp

The other server is tools/node_modules/.bin/chrome-devtools-mcp.
Needs OPENAI_API_KEY, and Chromium on PATH or in PROBESITE_BROWSER.
"""

import asyncio
import json
import os
import shutil
import sys
import tempfile
from pathlib import Path

from mcp import ClientSession, StdioServerParameters, stdio_client
from openai import AsyncOpenAI

CHROMIUM = os.environ.get("PROBESITE_BROWSER") or shutil.which("chromium")
IS_ROOT = os.geteuid() == 0


def server(program: str, folder: str) -> StdioServerParameters:
    if "playwright" in Path(program).name:
        flags = [f"--executable-path={CHROMIUM}", *["--no-sandbox"] * IS_ROOT]
    else:
        flags = [f"--executablePath={CHROMIUM}", "--no-usage-statistics", "--no-performance-crux"]
        flags += ["--chromeArg=--no-sandbox"] * IS_ROOT
    quiet = {**os.environ, "CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS": "1"}
    command = str(Path(program).absolute())
    return StdioServerParameters(command=command, args=["--headless", "--isolated", *flags], env=quiet, cwd=folder)


async def work(browser: ClientSession, messages: list[dict]) -> None:
    model = AsyncOpenAI(api_key=os.environ.get("OPENAI_API_KEY", "none"))
    tools = [
        {"type": "function", "function": {"name": t.name, "description": t.description, "parameters": t.input_schema}}
        for t in (await browser.list_tools()).tools
    ]
    for _ in range(40):
        reply = await model.chat.completions.create(model=os.environ["PROBESITE_MODEL"], messages=messages, tools=tools)
        message = reply.choices[0].message
        messages.append(message.model_dump(exclude_none=True))
        if not message.tool_calls:
            return
        for call in message.tool_calls:
            result = await browser.call_tool(call.function.name, json.loads(call.function.arguments))
            text = "\n".join(getattr(part, "text", "") for part in result.content)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": text})


async def main(program: str) -> None:
    url, goal = os.environ["PROBESITE_URL"], os.environ["PROBESITE_GOAL"]
    task = f"Open {url} and do this. Then say whether it is done.\n\n{goal}"
    messages = [{"role": "user", "content": task}]
    with tempfile.TemporaryDirectory() as folder:
        async with stdio_client(server(program, folder)) as streams, ClientSession(*streams) as browser:
            await browser.initialize()
            await work(browser, messages)
    Path(os.environ["PROBESITE_RESULT"]).write_text(json.dumps(messages))


asyncio.run(main(sys.argv[1]))
