"""A stand-in for a user's agent, with no browser. Its first argument says how it behaves."""

import json
import os
import re
import signal
import subprocess
import sys
import time
import urllib.request
from pathlib import Path

behaviour, *arguments = sys.argv[1:]
url, goal = os.environ["PROBESITE_URL"], os.environ["PROBESITE_GOAL"]
fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
html = fetch(url).read().decode()


def add_the_item():
    item = next(key for key, name in re.findall(r'id=(\w+)">([^<]+)</a></h3>', html) if name in goal)
    fetch(f"{url}basket", f"add={item}".encode())


def hang_with_descendants(pid_file):
    """A child, and a daemon that leaves the process group, loses its parent and ignores SIGTERM."""
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    child = subprocess.Popen(["sleep", "300"])
    daemon = subprocess.check_output("sleep 300 >/dev/null & echo $!", shell=True, start_new_session=True)
    Path(f"{pid_file}.part").write_text(json.dumps([os.getpid(), child.pid, int(daemon)]))
    Path(f"{pid_file}.part").rename(pid_file)
    time.sleep(300)


if behaviour == "echo":
    variables = {name: value for name, value in os.environ.items() if name.startswith("PROBESITE_")}
    print(json.dumps({"answer": json.dumps({"arguments": arguments, "variables": variables, "cwd": str(Path.cwd())})}))
elif behaviour == "say":
    print(arguments[0])
    print("The task was completed successfully.", file=sys.stderr)
elif behaviour == "write":
    Path(os.environ["PROBESITE_RESULT"]).write_text(arguments[0])
    print(*arguments[1:])
elif behaviour == "crash":
    sys.exit(1)
elif behaviour == "by-model":
    if os.environ["PROBESITE_MODEL"] == "good":
        add_the_item()
    print(json.dumps({"success": True, "cost_usd": 0.25}))
elif behaviour == "hang":
    hang_with_descendants(arguments[0])
elif behaviour == "hang-on-second":
    if Path(arguments[1]).exists():
        hang_with_descendants(arguments[0])
    Path(arguments[1]).touch()
elif behaviour in ("logged", "held"):
    # Notes each start. Then it hangs on the one whose number is given, or waits while that file is there.
    with Path(arguments[0]).open("a") as log:
        print(os.getpid(), file=log)
    if str(len(Path(arguments[0]).read_text().split())) == arguments[1]:
        hang_with_descendants(f"{arguments[0]}.pids")
    while behaviour == "held" and Path(arguments[1]).exists():
        time.sleep(0.02)
    about = {"table": "t", "root": 0, "page": "p", "seq": 0, "own": True, "after_s": 0, "viewport": [9, 9]}
    part = {"table": "t", "start": 0, "nodes": [goal], "snapshot": about}
    fetch(f"{url}_m", json.dumps({"now": 0, "events": [], "part": part}).encode())
    if len(goal) % 2:
        add_the_item()
    print(json.dumps({"success": True}))
elif behaviour in ("folder", "fifo"):
    (os.mkdir if behaviour == "folder" else os.mkfifo)(os.environ["PROBESITE_RESULT"])
elif behaviour == "leave-a-writer":
    # The earlier episode's daemon writes while the later episode runs.
    print("Starting.", file=sys.stderr, flush=True)
    written, go = Path(arguments[0]), Path(f"{arguments[0]}.go")
    if Path(f"{written}.left").exists():
        go.touch()
        while not written.exists():
            time.sleep(0.02)
    else:
        Path(f"{written}.left").touch()
        daemon = 'until [ -e "$1" ]; do sleep 0.02; done; head -c 5000000 /dev/zero >&2; touch "$0"'
        subprocess.Popen(["sh", "-c", daemon, written, go], start_new_session=True)
elif behaviour == "flood":
    while True:
        print("x" * 1_000_000)
elif behaviour == "long-log":
    steps = [{"kind": "observation", "text": "x" * 20_000_000}, {"kind": "answer", "text": "I could not do it."}]
    Path(os.environ["PROBESITE_RESULT"]).write_text(json.dumps(steps))
