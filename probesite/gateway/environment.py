"""The variables that lead an unmodified SDK to the gateway."""

from collections.abc import Mapping

_AZURE = "AZURE_OPENAI_ENDPOINT"
_KEYS = ("OPENAI_API_KEY", "ANTHROPIC_API_KEY", "GEMINI_API_KEY")


def sdk_environment(url: str, inherited: Mapping[str, str], *, is_a_replay: bool) -> dict[str, str]:
    root = url.removesuffix("/v1")
    # LiteLLM and LangChain read the second name.
    variables = dict.fromkeys(("OPENAI_BASE_URL", "OPENAI_API_BASE"), url)
    variables |= dict.fromkeys(("ANTHROPIC_BASE_URL", "GOOGLE_GEMINI_BASE_URL"), root)
    # Some agents take this one as an order to use Azure, so it is only ever replaced.
    variables |= {_AZURE: root} if inherited.get(_AZURE) else {}
    if is_a_replay:  # an SDK will not start without a key
        keys = (*_KEYS, *(["AZURE_OPENAI_API_KEY"] if _AZURE in variables else ()))
        variables |= {name: "no-key-in-a-replay" for name in keys if not inherited.get(name)}
    return variables
