"""Widens an app's content security policy just enough for the recorder and the traps. The rest stays in force."""

_FALLBACKS = {
    "script": ("script-src-elem", "script-src", "default-src"),
    "style": ("style-src-elem", "style-src", "default-src"),
    "image": ("img-src", "default-src"),
    "font": ("font-src", "default-src"),
    "connect": ("connect-src", "default-src"),
    "form": ("form-action",),
}
_NEEDS_HTTPS = ("upgrade-insecure-requests", "block-all-mixed-content")


def widened(policies: str, own_url: str, nonce: str) -> str:
    """`own_url` is the folder that holds all that probesite adds to a page."""
    return ", ".join(_widened(policy, own_url, nonce) for policy in policies.split(","))


def _widened(policy: str, own_url: str, nonce: str) -> str:
    directives: dict[str, list[str]] = {}
    for given, *sources in filter(None, map(str.split, policy.split(";"))):
        if given.lower() not in _NEEDS_HTTPS:
            directives.setdefault(given.lower(), sources)
    for kind, names in _FALLBACKS.items():
        if name := next((name for name in names if name in directives), None):
            added = [own_url, own_url.replace("http", "ws", 1)] if kind == "connect" else [own_url]
            # A nonce switches 'unsafe-inline' off, so it is added only where addresses count for nothing.
            if kind == "script" and "'strict-dynamic'" in directives[name]:
                added = [f"'nonce-{nonce}'"]
            directives[name] = list(dict.fromkeys([*(s for s in directives[name] if s != "'none'"), *added]))
    return "; ".join(" ".join([name, *sources]) for name, sources in directives.items())
