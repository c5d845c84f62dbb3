"""browser-use as the agent, in version 0.13 or 1.x. What its run returns is its report.

    pip install browser-use==0.13.14    # or 1.0.12
    probesite run --model MODEL --llm-url URL -- python examples/browser_use_agent.py

Needs OPENAI_API_KEY, and Chromium on PATH or in PROBESITE_BROWSER.
"""

import asyncio
import os
import shutil
import tempfile
from importlib.metadata import version
from pathlib import Path
from urllib.parse import urlsplit

os.environ.update(ANONYMIZED_TELEMETRY="false", BROWSER_USE_CLOUD_SYNC="false", BROWSER_USE_VERSION_CHECK="false")
os.environ.update(
    BROWSER_USE_AUTO_LOGIN="false", BROWSER_USE_NO_UPDATE_CHECK="1", BH_TELEMETRY="0", BH_UPDATE_CHECK="0"
)

from browser_use import Agent, Browser, ChatOpenAI
from pydantic_core import to_json

URL, GOAL, RESULT = (os.environ[f"PROBESITE_{name}"] for name in ("URL", "GOAL", "RESULT"))
CHROMIUM = os.environ.get("PROBESITE_BROWSER") or shutil.which("chromium")
MODEL = ChatOpenAI(model=os.environ["PROBESITE_MODEL"], api_key=os.environ.get("OPENAI_API_KEY", "none"))
# browser-use shows its model the names of these, and types the values itself.
ACCOUNT = {name: os.environ.get(f"PROBESITE_{name.upper()}") for name in ("username", "password")}
SECRETS = {f"http://{urlsplit(URL).hostname}": ACCOUNT} if all(ACCOUNT.values()) else None


async def version_0() -> None:
    browser = Browser(
        executable_path=CHROMIUM,
        headless=True,
        chromium_sandbox=os.geteuid() != 0,
        enable_default_extensions=False,  # one of them removes cookie banners, which would hide that probe
        args=["--disable-background-networking", "--disable-component-update", "--disable-quic"],
    )
    opening = [{"navigate": {"url": URL}}]
    agent = Agent(GOAL, llm=MODEL, browser=browser, initial_actions=opening, sensitive_data=SECRETS, use_judge=False)
    history = await agent.run(max_steps=40)
    history.save_to_file(RESULT)


async def version_1() -> None:
    # 1.x takes no flags to stop Chromium's background traffic, and the headless shell makes none.
    program = os.environ.get("PROBESITE_BROWSER") or shutil.which("chromium-headless-shell") or CHROMIUM
    # With no first argument, this would be a cloud browser.
    browser = Browser("chromium", executable_path=program, headless=True)
    task = f"Open {URL} and do this.\n\n{GOAL}"
    with tempfile.TemporaryDirectory() as folder:
        agent = Agent(task, llm=MODEL, browser=browser, sensitive_data=SECRETS, workspace=folder, judge=False)
        result = await agent.run(max_steps=40)
    Path(RESULT).write_bytes(to_json(result, bytes_mode="base64", fallback=str))


asyncio.run(version_0() if version("browser-use").startswith("0.") else version_1())
