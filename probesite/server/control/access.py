"""Who may use the control port: a program with the bearer token, or a browser that came in by the tokened link."""

import contextlib
import secrets
from pathlib import Path
from typing import Annotated

from fastapi import Depends, HTTPException, Request
from fastapi.responses import RedirectResponse, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from probesite.core.dice import digest
from probesite.store.run_folder import write_whole

_bearer = HTTPBearer(auto_error=False)
_SIGN_INS_KEPT = 20


class Access:
    def __init__(self, token: str | None, store: Path) -> None:
        """With no `token`, one is drawn, and the browsers that signed in to this store before are still let in.

        A token that was given is the only way in, so that changing it signs everyone out.
        """
        self.token = token or secrets.token_urlsafe(24)
        # Cookies ignore ports. So each server has its own name, and the value is not the token, which opens the API.
        self._cookie_name = f"probesite-{digest('name', str(store.resolve())).hex()[:8]}"
        self._cookie_value = digest("value", self.token).hex()
        # It holds only hashes, so an agent that reads the file cannot sign in with it.
        self._file = None if token else store.with_name(f"{store.name}-sign-ins")
        self._admitted: list[str] = []
        with contextlib.suppress(OSError):
            self._admitted = self._file.read_text("ascii", "replace").split() if self._file else []

    async def require_token(self, given: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]) -> None:
        if given is None or not _same(given.credentials, self.token):
            raise HTTPException(
                401,
                "Send the token that `probesite serve` printed, as `Authorization: Bearer <token>`.",
                headers={"WWW-Authenticate": "Bearer"},
            )

    async def require_browser(self, request: Request) -> None:
        by_link = _same(request.query_params.get("token", ""), self.token)
        cookie = request.cookies.get(self._cookie_name, "")
        if not (by_link or _same(cookie, self._cookie_value) or _hashed(cookie) in self._admitted):
            raise HTTPException(401, "Open the link that `probesite serve` printed. It ends in ?token=…")

    def admit(self) -> Response:
        """Swap the token in the address bar for a cookie."""
        if self._file and (hashed := _hashed(self._cookie_value)) not in self._admitted:
            self._admitted = [*self._admitted, hashed][-_SIGN_INS_KEPT:]
            with contextlib.suppress(OSError):  # on a full disk, the sign-in still lasts until the restart
                write_whole(self._file, "\n".join(self._admitted) + "\n", mode=0o600)
        response = RedirectResponse("/", 303)
        response.set_cookie(self._cookie_name, self._cookie_value, httponly=True, samesite="lax")
        return response


def _hashed(cookie: str) -> str:
    return digest("sign-in", cookie).hex()


def _same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())
