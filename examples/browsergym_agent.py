"""BrowserGym's open-ended task, with a model that answers each page with one action.

    pip install browsergym-core==0.14.3 openai==3.76.1
    probesite run --model MODEL --llm-url URL -- python examples/browsergym_agent.py

Needs OPENAI_API_KEY, and Chromium on PATH or in PROBESITE_BROWSER.
"""

import functools
import json
import os
import shutil

import browsergym.core  # noqa: F401 (importing it registers the task)
import gymnasium
from browsergym.core.action.highlevel import HighLevelActionSet
from browsergym.utils.obs import flatten_axtree_to_str
from openai import OpenAI
from playwright.sync_api import BrowserType

# BrowserGym starts a second browser for its chat window, and gives that one no options.
CHROMIUM = os.environ.get("PROBESITE_BROWSER") or shutil.which("chromium")
BrowserType.launch = functools.partialmethod(BrowserType.launch, executable_path=CHROMIUM)

GOAL = os.environ["PROBESITE_GOAL"]
actions = HighLevelActionSet(["chat", "bid", "nav", "tab"], multiaction=False)
rules = f"{actions.describe(with_examples=False)}\nReply with one action. End with send_msg_to_user."
messages = [{"role": "system", "content": rules}, {"role": "user", "content": GOAL}]
model, steps = OpenAI(api_key=os.environ.get("OPENAI_API_KEY", "none")), []
task = {"start_url": os.environ["PROBESITE_URL"], "goal": GOAL}

with gymnasium.make("browsergym/openended", task_kwargs=task, action_mapping=actions.to_python_code) as env:
    seen, _ = env.reset()
    for _ in range(40):
        page = f"Last error: {seen['last_action_error'] or 'none'}\n{flatten_axtree_to_str(seen['axtree_object'])}"
        asked = [*messages, {"role": "user", "content": page}]
        action = model.chat.completions.create(model=os.environ["PROBESITE_MODEL"], messages=asked).choices[0].message
        messages += [{"role": "user", "content": "(an earlier page)"}, {"role": "assistant", "content": action.content}]
        seen, *_ = env.step(action.content)
        if "send_msg_to_user" in action.content and not seen["last_action_error"]:
            steps.append({"kind": "answer", "text": seen["chat_messages"][-1]["message"]})
            break
        steps.append({"kind": "action", "text": action.content})
        steps.append(
            {"kind": "error" if seen["last_action_error"] else "observation", "text": seen["last_action_error"]}
        )

print(json.dumps({"steps": steps}))
