"""The model gateway: a base URL for each episode, forwarded to one model server. See docs/guides/gateway.md."""
