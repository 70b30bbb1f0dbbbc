"""Two players who keep moving in a process of their own, where no crowd's backlog can hold them up."""

import contextlib
import multiprocessing
import statistics
import time
from collections.abc import Iterator
from multiprocessing.connection import Connection

from figures import Figures, percentile
from players import Crowd, quiet_move
from servers import Running

PAUSE = 0.01  # Between moves: as fast as the default limits allow.
MOVES_A_GAME = 210
GAMES = 60
LISTINGS = 80  # As many as the default limits allow in a burst.


class Pair:
    def __init__(self, server: Running, crowd: Crowd) -> None:
        self.server, self.crowd = server, crowd
        self.players = crowd.guests(2)
        self.rooms: list[str] = []
        for _ in range(GAMES):
            self.rooms += crowd.start_games(self.players[:1], self.players[1:], listed=False)
            time.sleep(0.03)
        self.played = 0

    def move(self, lists_rooms: bool) -> tuple[float, float]:
        """How long it took until the opponent had it, and the server's CPU time meanwhile, both in ms."""
        game, number = divmod(self.played, MOVES_A_GAME)
        mover, opponent = self.players[number % 2], self.players[1 - number % 2]
        self.played += 1
        if lists_rooms:
            mover.prepare("list_rooms")
        mover.prepare("move", room=self.rooms[game], at=quiet_move(number))
        heard: list[bytes] = []
        opponent.on_text = heard.append
        at = f'"at":"{quiet_move(number)}"'.encode()
        began, cpu_before = time.perf_counter(), self.server.cpu_us()
        self.crowd.finish([mover])
        self.crowd.wait_for([opponent], lambda _: any(at in text for text in heard))
        return (time.perf_counter() - began) * 1000, (self.server.cpu_us() - cpu_before) / 1000


def keep_moving(server: Running, orders: Connection) -> None:
    with Crowd(server.port, "127.3.0.1") as crowd:
        pair = Pair(server, crowd)
        pair.move(False)
        pair.move(False)
        orders.send("seated")
        while True:
            listings = orders.recv()
            orders.send("moving")
            moves: list[tuple[float, float]] = []
            while not orders.poll(PAUSE) or not moves:
                moves.append(pair.move(len(moves) < listings))
            orders.recv()
            times, work = zip(*moves)
            orders.send({"slowest_move_ms": max(times), "most_server_cpu_in_a_move_ms": max(work),
                         "median_move_ms": statistics.median(times), "p99_move_ms": percentile(times, 99),
                         "moves": len(moves)})


class Probe(contextlib.AbstractContextManager["Probe"]):
    def __init__(self, server: Running) -> None:
        context = multiprocessing.get_context("spawn")
        self.orders, theirs = context.Pipe()
        self.process = context.Process(target=keep_moving, args=(server, theirs), daemon=True)
        self.process.start()
        theirs.close()
        self.orders.recv()

    def __exit__(self, *_: object) -> None:
        self.process.terminate()
        self.process.join()

    @contextlib.contextmanager
    def moving(self, lists_rooms: bool = False) -> Iterator[Figures]:
        """The pair moves during the block, and its figures are added afterwards."""
        figures: Figures = {}
        self.orders.send(LISTINGS if lists_rooms else 0)
        self.orders.recv()
        yield figures
        self.orders.send("stop")
        figures.update(self.orders.recv())
