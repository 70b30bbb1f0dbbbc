"""The other people at a club evening."""

from contextlib import ExitStack, closing

from e2e.window import Window
from support.client import Client
from support.server import Server

PASSWORD = "five in a row"
NO_SEEK_WAIT = "[limits]\nseek_wait_ms = 0\n"


def member(server: Server, cleanup: ExitStack, name: str) -> tuple[Client, str]:
    """A player with an account and no window, and their id."""
    client = cleanup.enter_context(closing(Client(server.port)))
    client.hello(name=name)
    return client, client.ok("register", password=PASSWORD)["player"]["id"]


def play_out(window: Window, loser: Client) -> None:
    """Each makes two moves, whoever starts, and then the loser resigns."""
    for point in "h8", "h9", "i8", "i9":
        if loser.do("move", at=point) != "ok":
            window.control("resign")
            window.play(point)
        loser.event("moved", at=point)
        window.sees(point)
    assert loser.do("resign") == "ok"
