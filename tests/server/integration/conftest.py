import contextlib
import mmap
import struct

import pytest

from support.client import PASSWORD, Client
from support.server import Server, with_shifted_clocks
from support.websocket_client import WebSocketClient


class Club:
    """Starts servers and clients for one test, and ends them after it."""

    def __init__(self, folder, stack):
        self.folder, self.stack, self.started = folder, stack, 0
        self.server = None

    def serve(self, *flags, folder=None, **options):
        self.started += 1
        folder = folder or self.folder / f"server{self.started}"
        self.server = self.stack.enter_context(Server(folder, *flags, **options))
        return self.server

    def connect(self, websocket=False, **options):
        client = (WebSocketClient if websocket else Client)((self.server or self.serve()).port, **options)
        self.stack.callback(client.close)
        return client

    def guest(self, name="Ana", **options):
        client = self.connect(**options)
        client.hello(name=name)
        return client

    def member(self, name="Ana"):
        client = self.guest(name)
        client.player = client.ok("register", password=PASSWORD)["player"]
        return client

    def host_key(self):
        return (self.server.data / "host.key").read_text().strip()

    def host(self):
        client = self.guest("Host")
        client.ok("become_host", host_key=self.host_key())
        return client

    def again(self, old):
        """The same player on a new connection, back in their room."""
        client = self.connect()
        assert old.room in client.hello(token=old.token)["rooms"]
        client.join(old.room)
        return client

    def game(self, moves="", **settings):
        """Two players, the one who starts first, after alternating moves."""
        first, second = map(self.member if settings.get("rated") else self.guest, ("Ana", "Wei"))
        second.join(first.create(colour="black", **settings)["code"])
        for number, at in enumerate(moves.split()):
            assert (first, second)[number % 2].do("move", at=at) == "ok"
        return first, second


@pytest.fixture
def club(tmp_path):
    with contextlib.ExitStack() as stack:
        yield Club(tmp_path, stack)


@pytest.fixture
def shift(club, tmp_path):
    """Starts the server, and gives the function that sets its clocks ahead."""
    file = tmp_path / "shifts"
    file.write_bytes(bytes(16))
    with file.open("r+b") as opened, mmap.mmap(opened.fileno(), 16) as shifts:
        club.serve("--metrics-port", "0", wrapper=with_shifted_clocks(file))
        yield lambda date=0, steady=0: struct.pack_into("qq", shifts, 0, date, steady)
