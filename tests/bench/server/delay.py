"""A relay on loopback that holds all that passes for a time, as a network between two machines does."""

import contextlib
import multiprocessing
import select
import socket
import time
from collections import deque
from collections.abc import Iterator


def relay(listener: socket.socket, port: int, one_way: float) -> None:
    peers: dict[socket.socket, socket.socket] = {}
    held: deque[tuple[float, socket.socket, bytes]] = deque()
    while True:
        wait = max(0.0, held[0][0] - time.monotonic()) if held else None
        for ready in select.select([listener, *peers], [], [], wait)[0]:
            if ready is listener:
                near, far = listener.accept()[0], socket.create_connection(("127.0.0.1", port))
                for end in (near, far):
                    end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                peers.update({near: far, far: near})
                continue
            data = b""
            with contextlib.suppress(OSError):
                data = ready.recv(1 << 20)
            held.append((time.monotonic() + one_way, peers[ready] if data else peers.pop(ready), data))
        while held and held[0][0] <= time.monotonic():
            _, sink, data = held.popleft()
            with contextlib.suppress(OSError):
                sink.sendall(data) if data else sink.shutdown(socket.SHUT_WR)


@contextlib.contextmanager
def delayed(port: int, round_trip_ms: float) -> Iterator[int]:
    """Gives a port that leads to `port`."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        process = multiprocessing.Process(target=relay, args=(listener, port, round_trip_ms / 2000))
        process.start()
        try:
            yield listener.getsockname()[1]
        finally:
            process.kill()
            process.join()
