"""The model gateway: an OpenAI-compatible base URL an episode, forwarded to one upstream. See docs/gateway.md."""
