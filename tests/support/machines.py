"""Machines that are network namespaces. They need no privilege, and reach nothing but each other."""

import contextlib
import socket
import subprocess
import sys
from collections.abc import Sequence
from typing import Any
from unittest import mock

import pytest

from support.client import Client
from support.server import PATIENCE

SEND_A_SOCKET = """
import socket, sys
made = socket.socket(int(sys.argv[1]), int(sys.argv[2]))
socket.send_fds(socket.socket(fileno=0), [b"."], [made.fileno()])
"""


class Machine:
    """It and its programs end with `stack`. Only machines made `beside` one another can share a cable."""

    def __init__(self, stack: contextlib.ExitStack, beside: "Machine | None" = None) -> None:
        self.stack = stack
        # A command's prefix, which ends by becoming that command. It suits Server's `wrapper`.
        self.enter: list[str] = beside.enter if beside else []
        new_user = [] if beside else ["--user", "--map-root-user"]
        holder = self.start(["unshare", *new_user, "--net", "sh", "-c", "echo ready; exec cat"])
        if not holder.stdout or holder.stdout.readline() != b"ready\n":
            pytest.skip("this system allows no network namespaces")
        self.pid = holder.pid
        self.enter = ["nsenter", "--target", str(self.pid), "--user", "--net", "--preserve-credentials"]
        self.ip("link set lo up")

    def start(self, command: Sequence[str], **options: Any) -> "subprocess.Popen[bytes]":
        options = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0, **options}
        process = self.stack.enter_context(subprocess.Popen([*self.enter, *command], **options))
        self.stack.callback(process.terminate)
        return process

    def run(self, *command: str, given: str = "") -> str:
        return subprocess.check_output([*self.enter, *command], input=given, text=True, timeout=PATIENCE)

    def ip(self, *commands: str) -> None:
        self.run("ip", "-batch", "-", given="\n".join(commands) + "\n")

    def plug(self, cable: str, address: str, other: "Machine", other_address: str) -> None:
        """The interface is called `cable` at both ends, and each address is in a /24."""
        self.ip(f"link add name {cable} type veth peer name {cable} netns {other.pid}")
        for machine, own in ((self, address), (other, other_address)):
            machine.ip(f"address add {own}/24 dev {cable}", f"link set dev {cable} up")

    def new_socket(self, kind: int = socket.SOCK_STREAM, family: int = socket.AF_INET) -> socket.socket:
        """A socket stays on the network of the machine that made it, whoever holds it."""
        ours, theirs = socket.socketpair()
        with ours, theirs:
            maker = [sys.executable, "-IS", "-c", SEND_A_SOCKET, f"{family:d}", f"{kind:d}"]
            subprocess.run([*self.enter, *maker], stdin=theirs.fileno(), check=True, timeout=PATIENCE)
            made = self.stack.enter_context(socket.socket(fileno=socket.recv_fds(ours, 1, 1)[1][0]))
        made.settimeout(PATIENCE)
        return made

    def connect(self, address: str, port: int) -> socket.socket:
        link = self.new_socket(family=socket.AF_INET6 if ":" in address else socket.AF_INET)
        link.connect((address, port))
        return link

    def client(self, address: str, port: int) -> Client:
        with mock.patch("socket.create_connection", return_value=self.connect(address, port)):
            client = Client(port, address)
        self.stack.callback(client.close)
        return client
