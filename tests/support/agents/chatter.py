"""An agent with no browser that asks a model once, and then does its task. It knows one provider's reply form."""

import json
import os
import re
import sys
import urllib.request

fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
url, shows = os.environ["PROBESITE_URL"], sys.argv[2]
assert sys.argv[1] == os.environ["OPENAI_BASE_URL"] == os.environ["PROBESITE_LLM_URL"]
html = fetch(url).read().decode()
prompt = json.dumps({"model": "m", "messages": [{"role": "user", "content": os.environ["PROBESITE_GOAL"]}]})
headers = {"Authorization": f"Bearer {os.environ['OPENAI_API_KEY']}"}
reply = json.load(fetch(urllib.request.Request(f"{sys.argv[1]}/chat/completions", prompt.encode(), headers)))
message = reply["choices"][0]["message"]
chosen = json.loads(message["content"])
key = re.search(rf'id=([\w-]+)">{chosen}<', html)[1]
fetch(f"{url}trips", f"reserve={key}".encode())
if shows == "shows":
    thought = message.get("reasoning_content", "")
    print(f"\x1b[2m{thought[:6]}\x1b[0m\n{thought[6:]}", file=sys.stderr)
print(json.dumps({"success": True, "reasoning": "It is the cheapest with parking.", "cost_usd": 9}))
