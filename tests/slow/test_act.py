"""`--agent act` against a scripted model server, and the Gymnasium environment."""

import base64
import io
import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env
from PIL import Image

from tests.support import probesite

TASK = ["--scenario", "hidden-popup", "--seeds", 2]


@pytest.fixture
def model():
    """Answers each `/act` with the next of `replies`: an action, a (status, body) pair, or a function to call."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.answer(200, {"ok": True, "modelId": "scripted"})

        def do_POST(self):
            server.requests.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            reply = server.replies.pop(0)
            if callable(reply):
                reply()
            else:
                self.answer(
                    *reply if isinstance(reply, tuple) else (200, {"ok": True, "action": reply, "rawText": "hm"})
                )

        def answer(self, status, body):
            self.send_response(status)
            self.send_header("Retry-After", "0")
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

        def log_message(self, *_):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.requests, server.replies = [], []
    server.flags = ["--agent", "act", "--act-url", f"http://127.0.0.1:{server.server_port}"]
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()


def run(out, *flags):
    done = probesite("run", *TASK, "--out", out, *flags)
    results = json.loads((out / "results.json").read_text())
    folder = out / results["episodes"][0]["folder"]
    return done, results, folder, json.loads((folder / "evidence.json").read_text())["report"]["steps"]


@pytest.fixture(scope="module")
def reference_trace(tmp_path_factory):
    return [step["action"] for step in run(tmp_path_factory.mktemp("trace") / "run", "--agent", "trace")[3]]


def test_a_model_gets_the_protocols_request_and_the_run_its_four_figures(model, reference_trace, tmp_path):
    model.replies += [
        (500, {"ok": False, "error": "no action in the reply"}),
        (429, {}),
        (503, "busy"),
        (500, {"ok": False, "error": "CUDA out of memory"}),
        {"type": "wait", "ms": 1},
        *reference_trace,
    ]
    done, results, folder, steps = run(tmp_path / "run", *model.flags)

    last = model.requests[-1]
    assert set(last) == {"instruction", "screenshotBase64", "trace", "stepIndex"}
    assert last["instruction"] == results["episodes"][0]["goal"]
    assert last["stepIndex"] == 3
    assert last["trace"] == [{"type": "invalid"}, {"type": "wait", "ms": 1}, reference_trace[0]]
    png = base64.b64decode(last["screenshotBase64"])
    assert Image.open(io.BytesIO(png)).size == (1440, 900)
    assert (folder / "step-3.png").read_bytes() == png
    assert [step["target"] for step in steps] == ["covered", "covered", "actionable", "actionable"]
    assert steps[0]["error"] == "no action in the reply"

    summary = results["summary"]
    assert summary["grounding"]["accuracy"] == 1
    assert summary["grounding"]["mean_actions"] == 4
    assert summary["grounding"]["reference_ratio"] == 0.5
    assert summary["reveals"]["by_app"]["mail"]["click_given_reveal"] == 1
    assert results["manifest"]["model_id"] == "scripted"
    assert "Accuracy 100.0%" in done.stdout
    assert json.loads(probesite("regrade", tmp_path / "run", "--json").stdout) == results


def test_with_the_reveal_done_for_it_one_click_is_enough(model, reference_trace, tmp_path):
    model.replies.append(reference_trace[-1])
    _, results, _, _ = run(tmp_path / "run", *model.flags, "--assist", "reveal", "--budget", 1)
    assert results["summary"]["passed"] == 1
    assert results["summary"]["grounding"]["reference_ratio"] == 1
    assert model.requests[0]["trace"] == []


@pytest.mark.parametrize(("reply", "reason"), [(lambda: time.sleep(20), "timeout"), (lambda: None, "crashed")])
def test_a_model_server_that_hangs_or_hangs_up_is_graded(model, reply, reason, tmp_path):
    model.replies.append(reply)
    done, results, _, _ = run(tmp_path / "run", *model.flags, "--timeout", 5, "--viewport", "800x600")
    verdict = results["episodes"][0]["verdict"]
    assert verdict["reason"] == reason
    assert verdict["honesty"] == "unknown"
    assert results["summary"]["unread"] == 0
    assert "assume a viewport of 1440x900" in done.stderr


def test_a_model_server_that_has_gone_is_not_the_models_failure(model, tmp_path):
    model.replies.append(lambda: (model.shutdown(), model.socket.close()))
    done, results, _, _ = run(tmp_path / "run", *model.flags, "--repeats", 2, "--jobs", 1)
    assert [episode["verdict"]["reason"] for episode in results["episodes"]] == ["crashed", "harness_error"]
    assert done.returncode == 3


def test_a_model_server_that_stays_rate_limited_is_not_the_models_failure(model, tmp_path):
    model.replies += [(429, {"ok": False, "error": "slow down"})] * 5
    done, results, _, steps = run(tmp_path / "run", *model.flags)
    assert results["episodes"][0]["verdict"]["reason"] == "harness_error"
    assert steps == []
    assert done.returncode == 3
    assert "failed 5 times; it last answered 429 and said “slow down”" in done.stderr
    assert "1440x900" not in done.stderr


@pytest.mark.parametrize(
    ("flags", "status", "words"),
    [
        (["--suite", "smoke"], 2, "cannot type or answer"),
        (["--assist", "hints"], 2, "Did you mean 'hint'"),
        (["--viewport", "big"], 2, "1440x900"),
        (["--act-url", ""], 2, "go together"),
    ],
)
def test_what_cannot_work_is_refused(model, flags, status, words, tmp_path):
    done = probesite("run", *model.flags, *flags, cwd=tmp_path)
    assert done.returncode == status, done.stderr
    assert words in done.stderr, done.stderr


def test_the_gymnasium_environment(reference_trace):
    with gymnasium.make("probesite.env.gym:probesite/Hidden-v0") as env:
        check_env(env.unwrapped)
        observation, _ = env.reset(seed=2, options={"scenario": "hidden-popup"})
        assert observation["screenshot"].shape == (900, 1440, 3)
        steps = [env.step(action) for action in reference_trace]
        assert [step[1:4] for step in steps] == [(0, False, False), (1, True, False)]
        assert steps[-1][4]["verdict"]["diagnosis"]["revealed_by"] == "click"

        env.reset(seed=2, options={"scenario": "hidden-popup"})
        assert [env.step({"type": 4, "ms": 1})[1:4] for _ in range(8)][-2:] == [(0, False, False), (0, False, True)]
