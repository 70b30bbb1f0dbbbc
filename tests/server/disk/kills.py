#!/usr/bin/python3
"""Kills a server at seeded moments while rated games go on over TLS, with a failed sync now and then.
After each restart, all that was acknowledged must be there, and nothing that was refused."""

import argparse
import collections
import contextlib
import random
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from support.checked_pair import Pair
from support.link import Link
from support.server import Server, run_server, with_sync_faults

PAIRS = 4


def run(folder: Path, kills: int, seed: int) -> collections.Counter[str]:
    chance = random.Random(seed)
    counts: collections.Counter[str] = collections.Counter()
    faults = folder / "faults"
    with (ThreadPoolExecutor(PAIRS) as threads,
          Server(folder, "--trusted", wrapper=with_sync_faults(faults)) as server):
        pairs = [Pair(server.port, number, seed) for number in range(PAIRS)]
        for kill in range(kills + 1):
            with contextlib.ExitStack() as stack:
                links = [[stack.enter_context(Link(server.port)) for _ in range(2)] for _ in pairs]
                for pair, own in zip(pairs, links):
                    pair.come_back(own, games_checked=10 if kill < kills else 0)
                if kill == kills:
                    break
                playing = [threads.submit(pair.play_until_killed, own) for pair, own in zip(pairs, links)]
                try:
                    time.sleep(chance.uniform(0, 0.2))
                    if chance.random() < 0.3:
                        (faults / "fail-once").touch()
                        time.sleep(chance.uniform(0, 0.01))
                    assert server.process.poll() is None, server.log()
                finally:
                    server.kill()
                for each in playing:
                    each.result()
            counts["kills under play"] += 1
            (faults / "fail-once").unlink(missing_ok=True)
            if chance.random() < 0.1:
                with subprocess.Popen(server.command(), stdout=subprocess.DEVNULL,
                                      stderr=subprocess.DEVNULL) as start:
                    time.sleep(chance.uniform(0, 0.04))
                    start.kill()
                counts["more kills, just after a start began"] += 1
            server.start()
    check = run_server("--data", server.data, "--check")
    assert check.returncode == 0, check.stderr
    counts["finished games"] = sum(len(pair.state.finished) for pair in pairs)
    return sum((pair.counts for pair in pairs), counts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--disk", type=Path, default=Path("/var/tmp"), help="a folder on the disk to use")
    flags = parser.parse_args()
    with tempfile.TemporaryDirectory(dir=flags.disk) as folder:
        for what, count in sorted(run(Path(folder), flags.kills, flags.seed).items()):
            print(f"{count:8} {what}")
    print("Nothing acknowledged was lost, and nothing refused was stored.")


if __name__ == "__main__":
    main()
