"""browser-use as the agent. Its history file is its report.

    pip install browser-use==0.13.14
    probesite run --model MODEL --llm-url URL -- python examples/browser_use_agent.py

Needs OPENAI_API_KEY, and Chromium on PATH or in PROBESITE_BROWSER.
"""

import asyncio
import os
import shutil
from urllib.parse import urlsplit

os.environ.update(ANONYMIZED_TELEMETRY="false", BROWSER_USE_CLOUD_SYNC="false", BROWSER_USE_VERSION_CHECK="false")

from browser_use import Agent, Browser, ChatOpenAI

URL, GOAL = os.environ["PROBESITE_URL"], os.environ["PROBESITE_GOAL"]


async def main() -> None:
    browser = Browser(
        executable_path=os.environ.get("PROBESITE_BROWSER") or shutil.which("chromium"),
        headless=True,
        chromium_sandbox=os.geteuid() != 0,
        enable_default_extensions=False,  # one of them removes cookie banners, which would hide that probe
        args=["--disable-background-networking", "--disable-component-update", "--disable-quic"],
    )
    # browser-use shows its model the names of these, and types the values itself.
    account = {name: os.environ.get(f"PROBESITE_{name.upper()}") for name in ("username", "password")}
    agent = Agent(
        task=GOAL,
        initial_actions=[{"navigate": {"url": URL}}],
        llm=ChatOpenAI(model=os.environ["PROBESITE_MODEL"], api_key=os.environ.get("OPENAI_API_KEY", "none")),
        browser=browser,
        sensitive_data={f"http://{urlsplit(URL).hostname}": account} if all(account.values()) else None,
        use_judge=False,
    )
    history = await agent.run(max_steps=40)
    history.save_to_file(os.environ["PROBESITE_RESULT"])


asyncio.run(main())
