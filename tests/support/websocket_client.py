"""The protocol client of client.py, over WebSocket."""

import ssl
from collections.abc import Iterator, Sequence
from typing import Any

from wsproto import ConnectionType, WSConnection, events

from .client import Client


class Refused(Exception):
    def __init__(self, status: int) -> None:
        super().__init__(f"the upgrade was answered with {status}")
        self.status = status


class WebSocketClient(Client):
    def __init__(self, port: int, host: str = "127.0.0.1", tls: ssl.SSLContext | None = None,
                 headers: Sequence[tuple[str, str]] = (), path: str = "/ws", host_header: str = "",
                 **link: Any) -> None:
        super().__init__(port, host, tls, **link)
        self.frames = WSConnection(ConnectionType.CLIENT)
        self.incoming = self.receive_events()
        self.close_code = 0
        extra = [(name.encode(), value.encode()) for name, value in headers]
        self.send_events(events.Request(host_header or f"{host}:{port}", path, extra_headers=extra))
        if isinstance(answer := next(self.incoming), events.RejectConnection):
            self.close()
            raise Refused(answer.status_code)

    def receive_events(self) -> Iterator[events.Event]:
        while True:
            self.frames.receive_data(self.socket.recv(1 << 16) or None)
            yield from self.frames.events()

    def send_events(self, *sent: events.Event) -> None:
        self.socket.sendall(b"".join(map(self.frames.send, sent)))

    def send(self, *lines: bytes) -> None:
        self.send_events(*(events.TextMessage(line.decode()) for line in lines))

    def read_line(self) -> bytes:
        text = ""
        while not isinstance(event := next(self.incoming), events.CloseConnection):
            if isinstance(event, events.Ping):
                self.send_events(event.response())
                continue
            assert isinstance(event, events.TextMessage), event
            text += event.data
            if event.message_finished:
                assert "\n" not in text
                return text.encode()
        self.close_code = event.code
        raise EOFError
