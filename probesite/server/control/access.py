"""Who may use the control port: a program with the bearer token, or a browser that came in by the tokened link."""

import secrets
from typing import Annotated

from fastapi import Depends, HTTPException, Request
from fastapi.responses import RedirectResponse, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from probesite.core.dice import digest

_bearer = HTTPBearer(auto_error=False)


class Access:
    def __init__(self, token: str) -> None:
        self._token = token
        # Cookies ignore ports. So each server has its own name, and the value is not the token, which opens the API.
        self._cookie_name = f"probesite-{digest('name', token).hex()[:8]}"
        self._cookie_value = digest("value", token).hex()

    async def require_token(self, given: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]) -> None:
        if given is None or not _same(given.credentials, self._token):
            raise HTTPException(
                401,
                "Send the token that `probesite serve` printed, as `Authorization: Bearer <token>`.",
                headers={"WWW-Authenticate": "Bearer"},
            )

    async def require_browser(self, request: Request) -> None:
        by_link = _same(request.query_params.get("token", ""), self._token)
        if not by_link and not _same(request.cookies.get(self._cookie_name, ""), self._cookie_value):
            raise HTTPException(401, "Open the link that `probesite serve` printed. It ends in ?token=…")

    def admit(self) -> Response:
        """Swap the token in the address bar for a cookie."""
        response = RedirectResponse("/", 303)
        response.set_cookie(self._cookie_name, self._cookie_value, httponly=True, samesite="lax")
        return response


def _same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())
