"""Hosts and a player on a cable between two network namespaces, which reach nothing else."""

import contextlib
import select
import subprocess

import pytest

from support.server import PATIENCE, program


class Machines:
    def __init__(self, folder, stack):
        self.folder, self.stack = folder, stack
        self.hosts = self.new_machine(["unshare", "--user", "--map-root-user"])
        self.players = self.new_machine([*self.enter(self.hosts), "unshare"])
        self.ip(self.hosts, f"link add name cable type veth peer name cable netns {self.players}")
        for machine, address in ((self.hosts, "10.7.0.1"), (self.players, "10.7.0.2")):
            for command in (f"address add {address}/24 dev cable", "link set dev cable up", "link set lo up"):
                self.ip(machine, command)

    def start(self, command):
        process = self.stack.enter_context(
            subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0))
        self.stack.callback(process.terminate)
        return process

    def new_machine(self, unshare):
        holder = self.start([*unshare, "--net", "sh", "-c", "echo ready; exec cat"])
        if holder.stdout.readline() != b"ready\n":
            pytest.skip("this system allows no network namespaces")
        return holder.pid

    @staticmethod
    def enter(machine):
        return ["nsenter", "--target", str(machine), "--user", "--net", "--preserve-credentials"]

    def ip(self, machine, command):
        subprocess.run([*self.enter(machine), "ip", *command.split()], check=True)

    def host(self, name, port, settings=""):
        config = self.folder / f"{port}.toml"
        config.write_text(f'name = "{name}"\nport = {port}\ndata = "{port}"\n{settings}\n')
        server = self.start([*self.enter(self.hosts), program("gomoku-server"), "--config", str(config)])
        assert server.stdout.readline().startswith(b"listening on")

    def datagrams_from_hosts(self):
        counters = subprocess.check_output([*self.enter(self.hosts), "cat", "/proc/net/snmp"], text=True)
        udp = dict(zip(*(line.split() for line in counters.splitlines() if line.startswith("Udp:"))))
        return int(udp["OutDatagrams"])

    def find(self, count):
        search = self.start([*self.enter(self.players), program("gomoku-find-hosts")])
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
