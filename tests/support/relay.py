"""A loopback relay whose links can be made to die without closing."""

import select
import socket
import threading


class Relay:
    def __init__(self, port: int) -> None:
        self.target = port
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.port = self.listener.getsockname()[1]
        self.forwarding = threading.Event()
        self.forwarding.set()
        self.closed = threading.Event()
        self.thread = threading.Thread(target=self._run)
        self.thread.start()

    def _run(self) -> None:
        peers: dict[socket.socket, socket.socket] = {}
        while not self.closed.is_set():
            if not self.forwarding.wait(0.05):
                continue
            for ready in select.select([self.listener, *peers], [], [], 0.05)[0]:
                if not self.forwarding.is_set():
                    break
                if ready is self.listener:
                    near, far = ready.accept()[0], socket.create_connection(("127.0.0.1", self.target))
                    peers.update({near: far, far: near})
                elif ready in peers and not self._forward(ready, peers[ready]):
                    peers.pop(peers[ready]).close()
                    peers.pop(ready).close()
        for each in [self.listener, *peers]:
            each.close()

    @staticmethod
    def _forward(source: socket.socket, sink: socket.socket) -> bool:
        try:
            data = source.recv(65536)
            sink.sendall(data)
            return bool(data)
        except OSError:
            return False

    def close(self) -> None:
        self.closed.set()
        self.thread.join()
