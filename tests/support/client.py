"""A protocol client that checks every message, both ways, against the schema."""

import json
import socket
import ssl
from typing import Any

from support.schema import Message, validate_reply, validate_request, validate_server_message
from support.server import PATIENCE

PASSWORD = "long enough"


class Client:
    def __init__(self, port: int, host: str = "127.0.0.1", tls: ssl.SSLContext | None = None,
                 source: str = "", proxy_header: bytes = b"") -> None:
        """`source` is the address to connect from."""
        self.socket = socket.create_connection((host, port), PATIENCE, (source, 0) if source else None)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.sendall(proxy_header)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_hostname=host)
        self.lines = self.socket.makefile("rb")
        self.events: list[Message] = []
        self.last_id = 0
        self.token = ""
        self.player: Message = {}
        self.room = ""  # Named in each request that needs one.

    @property
    def id(self) -> str:
        return str(self.player["id"])

    def close(self) -> None:
        self.lines.close()
        self.socket.close()

    def send(self, *lines: bytes) -> None:
        self.socket.sendall(b"".join(line + b"\n" for line in lines))

    def read_line(self) -> bytes:
        line = self.lines.readline()
        if not line.endswith(b"\n"):
            raise EOFError
        return line

    def read(self) -> Message:
        """Raises EOFError when the server has closed the connection."""
        message: Message = json.loads(self.read_line())
        validate_server_message(message)
        return message

    def reply(self) -> Message:
        """The next reply. Events before it are kept for event()."""
        while "re" not in (message := self.read()):
            self.events.append(message)
        return message

    def raw(self, line: bytes) -> Message:
        self.send(line)
        return self.reply()

    def ask(self, kind: str, **fields: Any) -> Message:
        self.last_id += 1
        request = {"type": kind, "id": self.last_id, **fields}
        reply = self.raw(json.dumps(request).encode())
        assert reply["re"] == self.last_id
        if reply["type"] == "ok":
            validate_request(request)
            validate_reply(kind, reply)
        return reply

    def ok(self, kind: str, **fields: Any) -> Message:
        reply = self.ask(kind, **fields)
        assert reply["type"] == "ok", reply
        return reply

    def do(self, kind: str, **fields: Any) -> str:
        """Acts in the current room, and returns "ok" or the error's code."""
        return str(self.ask(kind, room=self.room, **fields).get("code", "ok"))

    def event(self, kind: str, **fields: Any) -> Message:
        """Takes the first event of this kind with these fields, waiting for it if need be."""
        seen = 0
        while True:
            if seen == len(self.events):
                self.events.append(self.read())
            if self.events[seen]["type"] == kind and fields.items() <= self.events[seen].items():
                return self.events.pop(seen)
            seen += 1

    def hello(self, **fields: Any) -> Message:
        welcome = self.ok("hello", protocol=1, **fields)
        self.token, self.player = welcome["token"], welcome["player"]
        return welcome

    def create(self, **settings: Any) -> Message:
        snapshot: Message = self.ok("create_room", settings=settings)["room"]
        self.room = snapshot["code"]
        return snapshot

    def join(self, room: str, **fields: Any) -> Message:
        snapshot: Message = self.ok("join_room", room=room, **fields)["room"]
        self.room = snapshot["code"]
        return snapshot

    def snapshot(self) -> Message:
        return self.join(self.room, watch=True)
