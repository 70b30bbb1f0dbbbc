"""Thousands of players on one thread, each over TLS and from a loopback address of their own."""

import contextlib
import ipaddress
import itertools
import json
import select
import socket
import ssl
import time
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from typing import Any

Message = dict[str, Any]
PATIENCE = 90.0
PING_AFTER = 60.0  # Half of the silence that the server allows.
TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
TLS.check_hostname, TLS.verify_mode = False, ssl.CERT_NONE


def quiet_move(number: int) -> str:
    """Fills the board row by row in an order that makes no five, up to 210 moves."""
    row, column = divmod(number, 14)
    return f"{chr(ord('a') + (column ^ row // 2 % 2))}{row + 1}"


class Player:
    """It encrypts apart from sending, so that a crowd can prepare its requests and then send them at once."""

    def __init__(self, address: str) -> None:
        self.socket = socket.socket()
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.bind((address, 0))
        self.incoming, self.outgoing = ssl.MemoryBIO(), ssl.MemoryBIO()
        self.tls = TLS.wrap_bio(self.incoming, self.outgoing)
        self.is_secure = False
        self.is_gone = False
        self.only_counts = False  # It decrypts nothing from then on, so that it keeps up with any server.
        self.bytes_received = 0
        self.partial_line = b""
        self.replies: deque[Message] = deque()
        self.owed = 0
        self.sent_at = time.monotonic()
        self.token = self.id = ""
        self.on_message: Callable[[Message], None] | None = None  # It then takes the replies too.
        self.on_text: Callable[[bytes], None] = lambda _: None
        self.shake_hands()

    def shake_hands(self) -> None:
        with contextlib.suppress(ssl.SSLWantReadError):
            self.tls.do_handshake()
            self.is_secure = True

    def prepare(self, kind: str, /, **fields: Any) -> None:
        self.tls.write(json.dumps({"type": kind, **fields}).encode() + b"\n")
        self.owed += 1

    def send(self) -> None:
        if self.outgoing.pending:
            self.socket.sendall(self.outgoing.read())
            self.sent_at = time.monotonic()

    def ping_if_due(self, now: float) -> None:
        if now - self.sent_at > PING_AFTER and not self.outgoing.pending and not self.is_gone:
            self.tls.write(b'{"type":"ping","id":"ping"}\n')
            self.send()

    def receive(self) -> None:
        data = self.socket.recv(1 << 16)
        self.is_gone = not data
        self.bytes_received += len(data)
        if self.only_counts:
            return
        self.incoming.write(data)
        if not self.is_secure:
            self.shake_hands()
            return self.send()
        pieces = [self.partial_line]
        with contextlib.suppress(ssl.SSLWantReadError):
            while self.incoming.pending and (piece := self.tls.read(1 << 14)):
                pieces.append(piece)
        text, _, self.partial_line = b"".join(pieces).rpartition(b"\n")
        self.on_text(text)
        if self.on_message:
            for line in text.splitlines():
                self.on_message(json.loads(line))
        elif b'"re":' in text:
            replies = [json.loads(line) for line in text.split(b"\n")
                       if b'"re":' in line and b'"re":"ping"' not in line]
            self.replies.extend(replies)
            self.owed -= len(replies)

    def take_reply(self) -> Message:
        reply = self.replies.popleft()
        if reply["type"] != "ok":
            raise RuntimeError(f"the server said {reply}")
        return reply


class Crowd(contextlib.AbstractContextManager["Crowd"]):
    """While it waits for any of its players, it reads for all of them."""

    def __init__(self, port: int, first_address: str = "127.2.0.1") -> None:
        self.port = port
        self.addresses = (str(ipaddress.IPv4Address(first_address) + n) for n in itertools.count())
        self.poller = select.epoll()
        self.players: dict[int, Player] = {}
        self.next_pings_at = 0.0

    def __exit__(self, *_: object) -> None:
        self.drop(list(self.players.values()))
        self.poller.close()

    def new_players(self, count: int) -> list[Player]:
        return [Player(next(self.addresses)) for _ in range(count)]

    def connect(self, players: Sequence[Player]) -> None:
        """All begin their handshakes before any is finished."""
        for player in players:
            player.socket.connect(("127.0.0.1", self.port))
            player.send()
            self.players[player.socket.fileno()] = player
            self.poller.register(player.socket, select.EPOLLIN)
        self.wait_for(players, lambda player: player.is_secure)

    def guests(self, count: int) -> list[Player]:
        """They arrive a hundred at a time, and say hello."""
        guests: list[Player] = []
        while len(guests) < count:
            group = self.new_players(min(100, count - len(guests)))
            self.connect(group)
            for player, welcome in zip(group, self.ask_all(group, "hello", protocol=1, name="Player")):
                player.token, player.id = welcome["token"], welcome["player"]["id"]
            guests += group
        return guests

    def drop(self, players: Iterable[Player]) -> None:
        for player in players:
            del self.players[player.socket.fileno()]
            player.socket.close()

    def read(self, timeout: float) -> bool:
        """Returns whether anything came."""
        if (now := time.monotonic()) > self.next_pings_at:
            self.next_pings_at = now + PING_AFTER / 4
            for player in self.players.values():
                player.ping_if_due(now)
        ready = self.poller.poll(timeout, 256)
        for descriptor, _ in ready:
            player = self.players[descriptor]
            player.receive()
            if player.is_gone:
                self.poller.unregister(descriptor)
        return bool(ready)

    def wait_for(self, players: Iterable[Player], is_done: Callable[[Player], bool]) -> None:
        deadline = time.monotonic() + PATIENCE
        for player in players:
            while not is_done(player):
                if player.is_gone:
                    raise RuntimeError("the server dropped a player")
                if time.monotonic() > deadline:
                    raise RuntimeError("the server took too long")
                self.read(1)

    def send_all(self, players: Sequence[Player]) -> None:
        """Sends what they have prepared, and waits for all the replies."""
        for player in players:
            player.send()
        self.wait_for(players, lambda player: player.owed == 0)

    def ask_all(self, players: Sequence[Player], kind: str, /, **fields: Any) -> list[Message]:
        for player in players:
            player.prepare(kind, **fields)
        return self.finish(players)

    def ask(self, player: Player, kind: str, /, **fields: Any) -> Message:
        return self.ask_all([player], kind, **fields)[0]

    def finish(self, players: Sequence[Player]) -> list[Message]:
        """As send_all(), and returns the replies, player by player. An error among them is raised."""
        self.send_all(players)
        return [player.take_reply() for player in players for _ in range(len(player.replies))]

    def start_games(self, blacks: Sequence[Player], whites: Sequence[Player], listed: bool) -> list[str]:
        created = self.ask_all(blacks, "create_room", settings={"colour": "black", "listed": listed})
        rooms = [reply["room"]["code"] for reply in created]
        for white, room in zip(whites, rooms):
            white.prepare("join_room", room=room)
        self.finish(whites)
        return rooms

    def move_in_each(self, players: Sequence[Player], rooms: Sequence[str], number: int) -> None:
        for player, room in zip(players, rooms):
            player.prepare("move", room=room, at=quiet_move(number))
        self.finish(players)
