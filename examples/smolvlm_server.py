"""Serves a small vision-language model to `--agent act`. It shows the protocol; do not expect it to pass much.

pip install torch torchvision transformers pillow
python examples/smolvlm_server.py --port 8012
probesite run --agent act --act-url http://127.0.0.1:8012 --suite hidden --jobs 1
"""

import argparse
import base64
import io
import json
import re
from http.server import BaseHTTPRequestHandler, HTTPServer

import torch
from PIL import Image
from transformers import AutoModelForImageTextToText, AutoProcessor

PROMPT = """This is a screenshot of a web page, {width} pixels wide and {height} high.
Task: {instruction}
Actions so far: {trace}
Where should the next click be? Answer as JSON, with x and y in pixels."""
# Its reply is begun for it, so that it has only a point to choose.
BEGINNING = '{"type": "click", "x":'


class Model:
    def __init__(self, name: str, longest_edge: int) -> None:
        self.name = name
        self._processor = AutoProcessor.from_pretrained(name, size={"longest_edge": longest_edge})
        self._model = AutoModelForImageTextToText.from_pretrained(name, dtype=torch.float32).eval()

    def act(self, request: dict) -> dict:
        image = Image.open(io.BytesIO(base64.b64decode(request["screenshotBase64"]))).convert("RGB")
        words = PROMPT.format(
            width=image.width,
            height=image.height,
            instruction=request["instruction"],
            trace=json.dumps(request["trace"]),
        )
        messages = [{"role": "user", "content": [{"type": "image"}, {"type": "text", "text": words}]}]
        prompt = f"{self._processor.apply_chat_template(messages, add_generation_prompt=True)} {BEGINNING}"
        inputs = self._processor(text=prompt, images=[image], return_tensors="pt")
        with torch.inference_mode():
            tokens = self._model.generate(**inputs, max_new_tokens=16, do_sample=False)
        text = BEGINNING + self._processor.decode(tokens[0, inputs["input_ids"].shape[1] :], skip_special_tokens=True)
        # A reply with no action is the model's miss and costs it a step. Only a fault of the server is a 5xx.
        if not (point := re.search(r'"x":\s*(\d+)[\d.]*,\s*"y":\s*(\d+)', text)):
            return {"ok": False, "error": "no action in the reply", "rawText": text}
        return {"ok": True, "action": {"type": "click", "x": int(point[1]), "y": int(point[2])}, "rawText": text}


def serve(model: Model, port: int) -> None:
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            self.answer({"ok": True, "modelId": model.name})

        def do_POST(self) -> None:
            self.answer(model.act(json.loads(self.rfile.read(int(self.headers["Content-Length"])))))

        def answer(self, body: dict) -> None:
            self.send_response(200)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

    with HTTPServer(("127.0.0.1", port), Handler) as server:
        print(f"Serving {model.name} at http://127.0.0.1:{server.server_port}", flush=True)
        server.serve_forever()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--model", default="HuggingFaceTB/SmolVLM-256M-Instruct")
    parser.add_argument("--port", type=int, default=8012)
    parser.add_argument(
        "--longest-edge", type=int, default=512, help="The screenshot is shrunk to this. More is slower."
    )
    args = parser.parse_args()
    serve(Model(args.model, args.longest_edge), args.port)
