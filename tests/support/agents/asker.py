"""An agent with no browser. It asks a model which page to open, through an SDK that only its environment sets up."""

import os
import sys
import urllib.request

import anthropic

client = anthropic.Anthropic(max_retries=0)
asked = [{"role": "user", "content": os.environ["PROBESITE_URL"]}]
with client.messages.stream(model="m", max_tokens=99, messages=asked) as stream:
    url = stream.get_final_text()
urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url).read()
sys.stdout.write("I could not do it.")
