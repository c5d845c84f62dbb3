"""One turn with each provider's own SDK, used as its documentation shows."""

import functools
import json
from dataclasses import dataclass

from tests.support.providers import Turn

KEY = "key-0123456789abcdef"


@dataclass(frozen=True)
class Heard:
    turn: Turn
    history: list
    """The conversation so far, for the next turn."""


@functools.cache
def _client(api):
    if api == "anthropic":
        import anthropic

        return anthropic.Anthropic(api_key=KEY, max_retries=0)
    import openai

    return openai.OpenAI(api_key=KEY, max_retries=0)


@functools.cache
def _http():
    import httpx

    return httpx.Client(trust_env=False)


def ask(api, url, prompt="Go.", *, stream=False, history=(), model="m"):
    return _ASK[api](url, list(history), prompt, stream, model)


def _turn(thoughts, texts, calls):
    return Turn("".join(thoughts), "".join(texts), *(calls[0] if calls else ()))


def _chat(url, history, prompt, stream, model):
    chat = _client("chat").with_options(base_url=url).chat.completions
    messages = [*history, {"role": "user", "content": prompt}]
    if stream:
        with chat.stream(model=model, messages=messages) as parts:
            message = parts.get_final_completion().choices[0].message
    else:
        message = chat.create(model=model, messages=messages).choices[0].message
    calls = [(each.function.name, json.loads(each.function.arguments)) for each in message.tool_calls or ()]
    turn = _turn([message.model_extra.get("reasoning_content") or ""], [message.content or ""], calls)
    return Heard(turn, [*messages, message.model_dump(exclude_none=True)])


def _responses(url, history, prompt, stream, model):
    responses = _client("responses").with_options(base_url=url).responses
    items = [*history, {"role": "user", "content": prompt}]
    if not stream:
        return heard_responses(items, responses.create(model=model, input=items))
    with responses.stream(model=model, input=items) as parts:
        return heard_responses(items, None, list(parts))


def heard_responses(items, response, events=None):
    """From a stream, the texts are put together from their pieces, and have to agree with every whole copy."""
    response = response or events[-1].response
    thoughts = [part.text for item in response.output if item.type == "reasoning" for part in item.summary]
    calls = [(item.name, json.loads(item.arguments)) for item in response.output if item.type == "function_call"]

    def joined(kind, read=lambda event: event.delta):
        return "".join(read(event) for event in events if event.type == f"response.{kind}")

    if events:
        assert joined("output_text.delta") == response.output_text
        assert joined("function_call_arguments.delta") == "".join(json.dumps(each) for _, each in calls)
        assert joined("reasoning_summary_text.delta") == "".join(thoughts)
        assert joined("reasoning_summary_text.done", lambda event: event.text) == "".join(thoughts)
        assert joined("reasoning_summary_part.done", lambda event: event.part.text) == "".join(thoughts)
    output = (
        [event.item for event in events if event.type == "response.output_item.done"] if events else response.output
    )
    return Heard(_turn(thoughts, [response.output_text], calls), [*items, *(item.to_dict() for item in output)])


def _anthropic(url, history, prompt, stream, model):
    messages = _client("anthropic").with_options(base_url=url).messages
    turns = [*history, {"role": "user", "content": prompt}]
    if stream:
        with messages.stream(model=model, max_tokens=99, messages=turns) as parts:
            blocks = parts.get_final_message().content
    else:
        blocks = messages.create(model=model, max_tokens=99, messages=turns).content
    turn = _turn(
        [block.thinking for block in blocks if block.type == "thinking"],
        [block.text for block in blocks if block.type == "text"],
        [(block.name, block.input) for block in blocks if block.type == "tool_use"],
    )
    return Heard(turn, [*turns, {"role": "assistant", "content": blocks}])


def _gemini(url, history, prompt, stream, model):
    from google import genai

    options = {"base_url": url, "api_version": "v1beta", "httpx_client": _http()}
    client = genai.Client(api_key=KEY, vertexai=False, http_options=options)
    contents = [*history, {"role": "user", "parts": [{"text": prompt}]}]
    asked = {"model": model, "contents": contents, "config": {"automatic_function_calling": {"disable": True}}}
    replies = client.models.generate_content_stream(**asked) if stream else [client.models.generate_content(**asked)]
    parts = [part for reply in replies for part in reply.candidates[0].content.parts]
    turn = _turn(
        [part.text for part in parts if part.thought],
        [part.text for part in parts if part.text and not part.thought],
        [(part.function_call.name, part.function_call.args) for part in parts if part.function_call],
    )
    return Heard(turn, [*contents, genai.types.Content(role="model", parts=parts)])


_ASK = {"chat": _chat, "responses": _responses, "anthropic": _anthropic, "gemini": _gemini}
