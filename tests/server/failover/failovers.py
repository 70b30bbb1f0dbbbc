#!/usr/bin/python3
"""Kills, freezes and cuts off the referee at seeded moments, while rated games and tournaments go on over TLS
through HAProxy. After each takeover, all that was acknowledged must be there once, and nothing refused.

It makes a network namespace for each server, and one for the players, HAProxy and PostgreSQL."""

import argparse
import collections
import contextlib
import os
import random
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from checked_tournaments import PLAYERS, Contestants

from support.checked_pair import Pair
from support.cluster import Cluster, server_on
from support.link import Link
from support.postgres import Postgres
from support.server import Server, eventually, run_server

PAIRS = 3
FAULTS = ["kill", "freeze", "cut off from everything", "cut off from the database"]


def ip(*commands: str, within: list[str] | None = None) -> None:
    subprocess.run([*(within or []), "ip", "-batch", "-"], input="\n".join(commands), text=True, check=True)


def new_machine(stack: contextlib.ExitStack, number: int) -> list[str]:
    """It is 10.0.N.2, and this one is 10.0.N.1. Returns the prefix of a command that runs there."""
    holder = stack.enter_context(subprocess.Popen(["unshare", "--net", "sh", "-c", "echo; exec cat"],
                                                  stdin=subprocess.PIPE, stdout=subprocess.PIPE))
    assert holder.stdout and holder.stdout.readline()
    enter = ["nsenter", "--target", str(holder.pid), "--net"]
    ip(f"link add cable{number} type veth peer name cable netns {holder.pid}",
       f"address add 10.0.{number}.1/24 dev cable{number}", f"link set cable{number} up")
    ip(f"address add 10.0.{number}.2/24 dev cable", "link set cable up", within=enter)
    return enter


def strike(fault: str, server: Server, database_port: int) -> Callable[[], object]:
    """Returns what mends it."""
    def nft(rules: str) -> None:
        subprocess.run([*server.wrapper, "nft", "-f", "-"], input=rules, text=True, check=True)

    if fault == "freeze":
        server.process.send_signal(signal.SIGSTOP)
        return lambda: server.process.send_signal(signal.SIGCONT)
    if fault.startswith("cut off"):
        coming, going = (f"tcp {end}port {database_port}" if "database" in fault else "" for end in "sd")
        nft(f"table ip cut {{ chain coming {{ type filter hook input priority 0; {coming} drop; }};"
            f" chain going {{ type filter hook output priority 0; {going} drop; }}; }}")
        return lambda: nft("delete table ip cut")
    server.process.send_signal(signal.SIGKILL if fault == "kill" else signal.SIGTERM)

    def start_again() -> None:
        assert server.process.wait() == (-signal.SIGKILL if fault == "kill" else 0), server.log()
        server.start()
    return start_again


def fingerprint_of_the_referee(port: int) -> str | None:
    """Once a new guest can be stored through HAProxy."""
    try:
        with Link(port, patience=0.5) as link:
            return link.fingerprint() if link.ask("hello", protocol=1, name="Probe")["type"] == "ok" else None
    except (EOFError, OSError):
        return None


class Trial:
    def __init__(self, stack: contextlib.ExitStack, folder: Path, seed: int) -> None:
        ip("link set lo up")
        machines = {number: new_machine(stack, number) for number in (1, 2)}
        self.postgres = stack.enter_context(Postgres(folder / "postgres", durable=True, hosts=["*"]))
        self.database = self.postgres.new_database()
        self.cluster = Cluster(stack, folder, [
            stack.enter_context(server_on(self.database.url(host=f"10.0.{number}.1"), folder / str(number),
                                          "--trusted", "--trusted-proxies", f"10.0.{number}.1",
                                          host=f"10.0.{number}.2", wrapper=enter))
            for number, enter in machines.items()])
        self.port = self.cluster.port
        self.fingerprint = eventually(lambda: fingerprint_of_the_referee(self.port))
        self.pairs = [Pair(self.port, number, seed) for number in range(PAIRS)]
        self.contestants = Contestants(self.port, seed)
        self.threads = stack.enter_context(ThreadPoolExecutor(PAIRS + 1))
        self.chance = random.Random(seed)

    def come_back(self, stack: contextlib.ExitStack, games_checked: int) -> list[list[Link]]:
        links = [[stack.enter_context(Link(self.port)) for _ in range(2)] for _ in self.pairs]
        for pair, own in zip(self.pairs, links):
            pair.come_back(own, games_checked)
        self.contestants.come_back([stack.enter_context(Link(self.port)) for _ in range(PLAYERS)])
        return links

    def fail_over(self, fault: str) -> float:
        """Returns the seconds from the fault until the new referee has stored a request."""
        old = self.cluster.settle()
        with contextlib.ExitStack() as stack:
            links = self.come_back(stack, games_checked=10)
            playing = [self.threads.submit(pair.play_until_killed, own)
                       for pair, own in zip(self.pairs, links)]
            playing.append(self.threads.submit(self.contestants.play_until_killed))
            time.sleep(self.chance.uniform(0.05, 0.5))
            began = time.monotonic()
            mend = strike(fault, old, self.postgres.port)
            try:
                for each in playing:
                    each.result()
                assert eventually(lambda: fingerprint_of_the_referee(self.port)) == self.fingerprint
                took = time.monotonic() - began
            finally:
                mend()
        assert self.cluster.settle() is not old
        return took

    def audit(self) -> collections.Counter[str]:
        with contextlib.ExitStack() as stack:
            self.come_back(stack, games_checked=0)
            self.contestants.check_results()
        data = self.cluster.servers[0].data
        check = run_server("--data", data, "--database", self.database.url(), "--check")
        assert check.returncode == 0, check.stderr
        counts: collections.Counter[str] = sum((pair.counts for pair in self.pairs), self.contestants.counts)
        games = sum(len(pair.state.finished) for pair in self.pairs) + counts["tournament games"]
        stored = self.database.sql("SELECT count(*), (SELECT count(*) FROM rating_history) FROM games")
        assert stored == f"{games}|{2 * games}"
        return counts + collections.Counter({"rated games": games})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--failovers", type=int, default=200)
    parser.add_argument("--handovers", type=int, default=20, help="planned ones, by SIGTERM")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--disk", type=Path, default=Path("/var/tmp"), help="a folder on the disk to use")
    parser.add_argument("--inside", action="store_true", help=argparse.SUPPRESS)
    flags = parser.parse_args()
    if not flags.inside:
        os.environ["PATH"] += ":/usr/sbin"
        os.execlp("unshare", "unshare", "--map-root-user", "--net", sys.executable, *sys.argv, "--inside")

    seconds = collections.defaultdict(list)
    with tempfile.TemporaryDirectory(dir=flags.disk) as folder, contextlib.ExitStack() as stack:
        trial = Trial(stack, Path(folder), flags.seed)
        faults = [FAULTS[number % len(FAULTS)] for number in range(flags.failovers)]
        for fault in faults + ["handover"] * flags.handovers:
            seconds[fault].append(trial.fail_over(fault))
        counts = trial.audit()
    for fault, times in seconds.items():
        print(f"{len(times):8} {fault}: {statistics.median(times):.2f} s, and {max(times):.2f} s at most")
    for what, count in sorted(counts.items()):
        print(f"{count:8} {what}")
    print(f"{trial.contestants.most_ms_charged:8} ms at most went from a clock, play included")
    print("Nothing acknowledged was lost or doubled, and nothing refused was stored.")


if __name__ == "__main__":
    main()
