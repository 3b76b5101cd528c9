"""What keeps other sites out, whatever the route."""

from __future__ import annotations

import base64
import hashlib
import re
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src {styles}; connect-src 'self'; img-src data:; "
    "frame-src 'self'; frame-ancestors 'self'; form-action 'self'; base-uri 'none'"
)
_HEADERS = {
    "content-security-policy": _POLICY.format(styles="'self'"),
    "cache-control": "no-store",
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
}


def policy_for(page: str) -> dict[str, str]:
    """Get the header that lets a page of the library's use its own style sheet, and no other."""
    style = re.findall(r"(?s)<style>(.*?)</style>", page)[0]
    digest = base64.b64encode(hashlib.sha256(style.encode()).digest()).decode()
    return {"content-security-policy": _POLICY.format(styles=f"'sha256-{digest}'")}


def _is_from_here(headers: Headers) -> bool:
    try:
        return urlsplit(headers.get("origin", "")).netloc == headers.get("host")
    except ValueError:
        return False


def guarded(app: ASGIApp) -> ASGIApp:
    """Add the headers, and refuse whatever could change something unless our own page sent it."""

    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        only_reads = scope["type"] == "lifespan" or scope.get("method") in ("GET", "HEAD")
        if only_reads or _is_from_here(Headers(scope=scope)):
            await app(scope, receive, send_with_headers if scope["type"] == "http" else send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            refusal = PlainTextResponse("This request did not come from this server's page.", 403)
            await refusal(scope, receive, send_with_headers)

    return guard
