"""Hosts and a player on a cable between two network namespaces, which reach nothing else."""

import contextlib
import select

import pytest

from support.machines import Machine
from support.server import PATIENCE, program


class Machines:
    def __init__(self, folder, stack):
        self.folder = folder
        self.hosts = Machine(stack)
        self.players = Machine(stack, beside=self.hosts)
        self.hosts.plug("cable", "10.7.0.1", self.players, "10.7.0.2")

    def host(self, name, port, settings=""):
        config = self.folder / f"{port}.toml"
        config.write_text(f'name = "{name}"\nport = {port}\ndata = "{port}"\n{settings}\n')
        server = self.hosts.start([program("gomoku-server"), "--config", str(config)])
        assert server.stdout.readline().startswith(b"listening on")

    def datagrams_from_hosts(self):
        counters = self.hosts.run("cat", "/proc/net/snmp")
        udp = dict(zip(*(line.split() for line in counters.splitlines() if line.startswith("Udp:"))))
        return int(udp["OutDatagrams"])

    def find(self, count):
        search = self.players.start([program("gomoku-find-hosts")])
        found = set()
        while len(found) < count and select.select([search.stdout], [], [], PATIENCE)[0]:
            found.add(search.stdout.readline().decode().strip())
        return found


@pytest.fixture
def machines(tmp_path):
    with contextlib.ExitStack() as stack:
        yield Machines(tmp_path, stack)


def test_each_host_that_the_player_can_reach_answers_once_and_only_when_asked(machines):
    machines.host("Hidden", 2001, "discoverable = false")
    machines.host("Loopback", 2002, 'host = "127.0.0.1"')
    machines.host("Ana", 15150)
    machines.host("Wei 伟", 2003, 'host = "10.7.0.1"')
    assert machines.datagrams_from_hosts() == 0
    assert machines.find(2) == {"10.7.0.1:15150 Ana", "10.7.0.1:2003 Wei 伟"}
    assert machines.datagrams_from_hosts() == 2
