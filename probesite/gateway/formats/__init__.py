"""One module for each API that the gateway understands. A call's path tells which it is."""

from probesite.gateway.formats.base import Format
from probesite.gateway.formats.chat import Chat
from probesite.gateway.formats.gemini import Gemini
from probesite.gateway.formats.messages import Messages
from probesite.gateway.formats.other import Other
from probesite.gateway.formats.responses import Responses


def format_of(method: str, path: str) -> type[Format]:
    known = (each for each in (Chat, Responses, Messages, Gemini) if each.path.search(path.rstrip("/")))
    return next(known, Other) if method == "POST" else Other
