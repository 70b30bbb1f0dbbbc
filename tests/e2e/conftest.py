import socket
from contextlib import ExitStack, closing, suppress

import pytest

from e2e.window import Display, Window
from support.client import Client
from support.server import Server


@pytest.fixture(scope="session")
def displays():
    with closing(Display()) as first, closing(Display()) as second:
        yield first, second


@pytest.fixture(scope="session", autouse=True)
def usual_port_is_taken():
    """Windows then host on ports of their own, and a test that runs beside this one cannot take theirs."""
    with socket.socket() as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
        with suppress(OSError):  # A real server has it, which does as well.
            holder.bind(("127.0.0.1", 15150))
        yield


@pytest.fixture
def cleanup():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def server(tmp_path, cleanup):
    return cleanup.enter_context(Server(tmp_path / "server", config="[limits]\nclaim_after_ms = 3000\n"))


@pytest.fixture
def open_window(displays, tmp_path, cleanup):
    """Every window of a test is the same user's."""
    def start(*arguments, display=0, **variables):
        window = Window(displays[display], tmp_path / "home", *arguments, **variables)
        return cleanup.enter_context(closing(window))
    return start


@pytest.fixture
def wei(server, cleanup):
    """An opponent with no window."""
    client = cleanup.enter_context(closing(Client(server.port)))
    client.hello(name="Wei")
    return client


@pytest.fixture
def join_wei(server, wei, open_window):
    """Opens Ana's window in a new room of Wei's, where she starts."""
    def start(port=None, host="127.0.0.1", **settings):
        code = wei.create(colour="white", **settings)["code"]
        window = open_window(f"gomoku://{host}:{port or server.port}/{code}", "--name", "Ana")
        window.sees("Your move")
        return window
    return start


@pytest.fixture
def two_at_a_table(server, open_window):
    """Ana makes a room in the lobby by clicking these controls, and starts; Bo joins it from the lobby."""
    def start(*choices):
        ana = open_window(f"127.0.0.1:{server.port}", "--name", "Ana")
        bo = open_window(f"localhost:{server.port}", "--name", "Bo", display=1)
        bo.sees("No games here yet")
        ana.click("new_game", "colour.black", "listed.yes", *choices, "start")
        bo.click(bo.starting("play.").id)
        return ana, bo
    return start
