"""A client over TLS that checks nothing against the schema, so that long runs stay quick."""

import hashlib
import json
import socket
import ssl
from typing import Any

from support.server import PATIENCE

Message = dict[str, Any]

TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
TLS.check_hostname = False
TLS.verify_mode = ssl.CERT_NONE


class Link:
    def __init__(self, port: int, patience: float = PATIENCE) -> None:
        self.socket = TLS.wrap_socket(socket.create_connection(("127.0.0.1", port), patience))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.lines = self.socket.makefile("rb")

    def fingerprint(self) -> str:
        return hashlib.sha256(self.socket.getpeercert(binary_form=True) or b"").hexdigest()

    def ask(self, kind: str, **fields: Any) -> Message:
        """Skips events. Raises EOFError when the server has gone."""
        self.socket.sendall(json.dumps({"type": kind, "id": 1, **fields}).encode() + b"\n")
        while (line := self.lines.readline()).endswith(b"\n"):
            message: Message = json.loads(line)
            if "re" in message:
                return message
        raise EOFError

    def ok(self, kind: str, **fields: Any) -> Message:
        reply = self.ask(kind, **fields)
        assert reply["type"] == "ok", (kind, reply)
        return reply

    def games(self, limit: int, **query: Any) -> Message:
        """All pages of list_games as one, or the error that stopped them."""
        games = []
        while (page := self.ask("list_games", limit=limit, **query))["type"] == "ok":
            games += page["games"]
            if not page.get("next"):
                return {"games": games}
            query["after"] = page["next"]
        return page

    def __enter__(self) -> "Link":
        return self

    def __exit__(self, *_: Any) -> None:
        self.lines.close()
        self.socket.close()
