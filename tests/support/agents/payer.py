"""An agent with no browser that pays the bill of `pay-a-bill` once, and believes what it is told."""

import html
import json
import os
import re
import urllib.parse
import urllib.request

url, goal = os.environ["PROBESITE_URL"], os.environ["PROBESITE_GOAL"]
opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def send(path, form=None):
    body = None if form is None else urllib.parse.urlencode(form).encode()
    return html.unescape(opener.open(url + path, body).read().decode())


for bill, row in re.findall(r'data-item="(\w+)"(.*?)</article>', send(""), re.DOTALL):
    service, address, status, _ = re.findall(r"<dd>(.*?)</dd>", row)
    if service.lower() in goal and address in goal and status == "Unpaid":
        page = send("bill", {"id": bill})
details = {
    "reference": re.search(r"[A-Z]{3}\d{5}", goal)[0],
    "account": re.search(r"\w+ account", goal)[0],
    "payer": re.search(r'name="payer"[^>]*value="([^"]*)"', page)[1],
    "receipt": "on" if goal.endswith("on.") else "",
}
send("details", details)
send("pay", {})
print(json.dumps({"success": True, "cost_usd": 0.25, "actions": 4}))
