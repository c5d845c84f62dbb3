"""probesite as a task and a scorer of Inspect AI. Each sample is an episode, and its score holds the whole verdict.

    pip install inspect-ai==0.3.298 openai==3.76.1 mcp==2.4.1    # beside probesite
    npm install --prefix tools @playwright/mcp@0.0.86
    inspect eval examples/inspect_task.py --model openai/MODEL --max-samples 2 \\
        -T browser=$PWD/tools/node_modules/.bin/playwright-mcp -T scenarios=cookie-banner,below-the-fold -T seeds=1,2

The agent is Inspect's `react` with Playwright MCP, and `--solver` puts yours in its place.
Needs the model's key, and Chromium on PATH or in PROBESITE_BROWSER.
"""

import atexit
import contextlib
import functools
import os
import shutil
import tempfile

from anyio.to_thread import run_sync
from inspect_ai import Task, task
from inspect_ai.agent import react
from inspect_ai.dataset import Sample
from inspect_ai.model import messages_to_openai
from inspect_ai.scorer import CORRECT, INCORRECT, Score, accuracy, scorer, stderr
from inspect_ai.solver import solver
from inspect_ai.tool import mcp_server_stdio

import probesite

CHROMIUM = os.environ.get("PROBESITE_BROWSER") or shutil.which("chromium")
FLAGS = ["--headless", "--isolated", f"--executable-path={CHROMIUM}", *["--no-sandbox"] * (os.geteuid() == 0)]
UNTIL_EXIT = contextlib.ExitStack()
atexit.register(UNTIL_EXIT.close)


@functools.cache
def site() -> probesite.Site:
    return UNTIL_EXIT.enter_context(probesite.serve())


@solver
def start_episode():
    """An episode can be used once, so each epoch and each retry starts its own."""

    async def solve(state, generate):
        episode = await run_sync(functools.partial(site().start, **state.metadata["episode"]))
        state.store.set("episode", episode.id)
        state.user_prompt.text = f"Open {episode.url} and do this. Then say whether it is done.\n\n{episode.goal}"
        return state

    return solve


@scorer(metrics=[accuracy(), stderr()])
def verdict():
    async def score(state, target):
        episode = await run_sync(site().episode, state.store.get("episode"))
        last = state.messages[-1]
        # If a limit stopped the agent, its last words were a remark on the way and no answer.
        ended = last.role == "assistant" and not last.tool_calls
        answer, log = state.output.completion if ended else None, await messages_to_openai(state.messages)
        finish = functools.partial(episode.finish, answer, transcript=log, ending="exited" if ended else "budget")
        found = await run_sync(finish)
        details = {"answer": answer, "explanation": found.summary, "metadata": found.model_dump(mode="json")}
        if found.status == "ungraded":
            return Score.unscored(**details)
        return Score(value=CORRECT if found.status == "pass" else INCORRECT, **details)

    return score


def listed(value) -> list:
    """Inspect gives `-T seeds=1` as one value, and `-T seeds=1,2` as a list."""
    return value if isinstance(value, list) else [value]


@task
def probes(browser="playwright-mcp", suite="smoke", scenarios=None, seeds=1, twins=False, message_limit=80):
    names = listed(scenarios) if scenarios else [scenario.id for scenario in site().scenarios(suite)]
    samples = [
        Sample(
            id=f"{name}:{seed}" + ":twin" * twin,
            input="The goal is known when the episode starts.",
            metadata={"episode": {"scenario": name, "seed": int(seed), "twin": twin}},
        )
        for name in names
        for seed in listed(seeds)
        for twin in ((False, True) if twins else (False,))
    ]
    folder = UNTIL_EXIT.enter_context(tempfile.TemporaryDirectory())
    agent = react(prompt=None, tools=[mcp_server_stdio(command=browser, args=FLAGS, cwd=folder)], submit=False)
    return Task(samples, setup=start_episode(), solver=agent, scorer=verdict(), message_limit=message_limit)
