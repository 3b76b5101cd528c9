"""The class server. It is an app like any other, and uses only the package's public names."""

from __future__ import annotations

import gc
import ipaddress
import socket
import sys
from contextlib import closing
from pathlib import Path

import psutil
import uvicorn
import websockets  # noqa: F401  (uvicorn would miss it only when the first child connects)

import uttt

from .limits import LONGEST_MESSAGE
from .routes import make_app
from .school import School
from .store import Store


def _room_addresses(host: str) -> list[str]:
    """List the addresses at which other devices can reach a server that listens on this one."""
    address = ipaddress.ip_address(host)
    if not address.is_unspecified:
        return [] if address.is_loopback else [f"[{host}]" if address.version == 6 else host]
    states = psutil.net_if_stats()
    return [
        found.address
        for name, addresses in psutil.net_if_addrs().items()
        for found in addresses
        if found.family == socket.AF_INET and name in states and states[name].isup
        if not found.address.startswith(("127.", "169.254."))
    ]


def serve(host: str, port: int, data: Path, language: uttt.Language) -> None:
    """Say where the teacher and the children go, and serve them until Ctrl-C."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=2048)
    with listener, closing(Store(data)) as store:
        # Otherwise a small message would wait for the answer to the one before.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        host, port = listener.getsockname()[:2]
        room = [f"http://{address}:{port}" for address in _room_addresses(host)]
        own = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        link = f"http://{f'[{own}]' if ':' in own else own}:{port}/teacher/{store.secret}"

        print(language.say("command.serve.open", link=link))
        print(language.say("command.serve.kept", file=uttt.escape_controls(str(data.resolve()))))
        for address in room:
            print(language.say("command.serve.room", link=address))
        if not room:
            print(language.say("command.serve.loopback"))
        print(language.say("command.serve.stop"), flush=True)

        config = uvicorn.Config(
            make_app(School(store), language, room[0] if room else None),
            log_level="warning",
            server_header=False,
            timeout_graceful_shutdown=3,
            ws_max_size=LONGEST_MESSAGE,
            ws_per_message_deflate=False,
        )
        # By default, the collector and the thread that writes each hold every child up for a while.
        gc.set_threshold(100_000)
        sys.setswitchinterval(0.001)
        uvicorn.Server(config).run([listener])
